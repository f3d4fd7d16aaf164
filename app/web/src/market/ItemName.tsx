import type { Address } from '@solana/kit';
import { nftPagePath } from '@trine/sdk';
import { fetchItem } from '@trine/sdk/market';
import type { ReactNode } from 'react';
import { Link } from 'wouter';
import { useQuote } from '../chain';
import { shortAddress } from '../kit';
import type { Ware } from './ware';

/** A link to an item's page, for a record that holds only its address. */
export function ItemName({ ware, id }: { ware: Ware; id: Address }): ReactNode {
  const { kind, game, noun } = ware;
  const { value } = useQuote(['market/name', id], (trine) => fetchItem(trine, { kind, id }), {
    every: false,
  });
  return <Link href={nftPagePath(game, id)}>{value?.name ?? `${noun} ${shortAddress(id)}`}</Link>;
}
