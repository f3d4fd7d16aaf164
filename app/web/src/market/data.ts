import type { Address } from '@solana/kit';
import type { Trine } from '@trine/sdk';
import { type Supply, fetchSupply } from '@trine/sdk/indexed';
import * as market from '@trine/sdk/market';
import { useMemo } from 'react';
import { useChain, useNow } from '../chain';
import { useMine } from '../wallet';
import type { Till, Ware } from './ware';

/** For lists of what everyone is selling, which can be long. */
export const SLOWLY = { every: 15_000 };

/** A slow clock for matching long lists, since each match runs the rules. The action checks again. */
export function useMinute(): bigint {
  return (useNow() / 60n) * 60n;
}

export function useTerms(kind: market.ItemKind): market.Terms {
  return useChain(['market/terms', kind], (trine) => market.fetchTerms(trine, kind), SLOWLY);
}

export function useSupply(kind: market.ItemKind): Supply {
  return useChain(['market/supply', kind], (trine) => fetchSupply(trine, kind), SLOWLY);
}

/** The connected wallet's own, cheapest first. */
export function useOwnListings(kind: market.ItemKind): market.Listing[] {
  const read = (trine: Trine, seller: Address): Promise<market.Listing[]> =>
    market.findListings(trine, kind, { seller });
  return useMine(['market/own-listings', kind], read, SLOWLY);
}

/** Those that have not expired, highest first. */
export function useOffers(kind: market.ItemKind): market.Offer[] {
  const now = useNow();
  const all = useChain(['market/offers', kind], (trine) => market.findOffers(trine, kind), SLOWLY);
  return all.filter(({ expiresAt }) => now < expiresAt);
}

/** The connected wallet's items that it could list. */
export function useSellable(kind: market.ItemKind): market.Item[] {
  const now = useMinute();
  const held = useMine(['market/sellable', kind], (trine, wallet) =>
    market.fetchSellable(trine, wallet, kind),
  );
  return useMemo(() => held.filter((item) => !market.whyUntradable(item, now)), [held, now]);
}

export function usePosition(): market.Position {
  return useMine('market/position', market.fetchPosition, SLOWLY);
}

const PLAIN_TILL: Till = {
  bill: (listing) => ({
    amount: listing.price,
    token: listing.token,
    pay: (trine, signer) => market.buyItem(trine, { signer, listing }),
  }),
};

/** The caller must be keyed by the ware's kind, as must any other that calls a ware's hooks. */
export function useTill(ware: Ware): Till {
  return ware.useTill?.() ?? PLAIN_TILL;
}
