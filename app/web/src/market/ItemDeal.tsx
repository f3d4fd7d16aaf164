import type { Address } from '@solana/kit';
import { type Trine, findNftHolder } from '@trine/sdk';
import * as market from '@trine/sdk/market';
import { type ComponentProps, type ReactNode, useState } from 'react';
import { useChain } from '../chain';
import { SLOWLY, useTill } from './data';
import { Deal } from './Deal';
import type { Ware } from './ware';

type Standing = Pick<ComponentProps<typeof Deal>, 'item' | 'listing' | 'owner'>;

async function readStanding(trine: Trine, ware: Ware, id: Address): Promise<Standing> {
  const { kind } = ware;
  const item = await market.fetchItem(trine, { kind, id });
  // An egg stays listed after it hatches, until its seller delists it.
  const kinds = market
    .tradedKinds(trine.deployment)
    .filter((it) => it === kind || (it === 'egg' && kind === 'dragon'));
  const listings = await Promise.all(kinds.map((it) => market.findListings(trine, it, { id })));
  const [listing] = listings.flat();
  const owner = listing?.seller ?? ware.keptFor(item) ?? (await findNftHolder(trine, id));
  const waits =
    market.hasMarket(trine.deployment) && owner === (await market.marketConfigAddress(trine));
  return { item, listing, owner: waits ? 'market' : (owner ?? undefined) };
}

/** A `Deal` that reads its own item, listing and owner. */
export function ItemDeal({ ware, id }: { ware: Ware; id: Address }): ReactNode {
  const standing = useChain(
    ['market/item', ware.kind, id],
    (trine) => readStanding(trine, ware, id),
    SLOWLY,
  );
  const [seen] = useState(standing.listing);
  return <Deal {...standing} ware={ware} seen={seen} till={useTill(ware)} />;
}
