import type { Address } from '@solana/kit';
import { findNftHolder } from '@trine/sdk';
import * as market from '@trine/sdk/market';
import { type ReactNode, useState } from 'react';
import { useChain } from '../chain';
import { SLOWLY, useTill } from './data';
import { Deal } from './Deal';
import type { Ware } from './ware';

/** A `Deal` that reads its own item, listing and owner. */
export function ItemDeal({ ware, id }: { ware: Ware; id: Address }): ReactNode {
  const { kind } = ware;
  const { item, listing, owner } = useChain(
    ['market/item', kind, id],
    async (trine) => {
      const item = await market.fetchItem(trine, { kind, id });
      const traded = market.tradedKinds(trine.deployment).includes(kind);
      const [listing] = traded ? await market.findListings(trine, kind, { id }) : [];
      const owner = listing?.seller ?? ware.keptFor(item) ?? (await findNftHolder(trine, id));
      return { item, listing, owner: owner ?? undefined };
    },
    SLOWLY,
  );
  const [seen] = useState(listing);
  return <Deal {...{ ware, item, listing, owner, seen }} till={useTill(ware)} />;
}
