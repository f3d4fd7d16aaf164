import type { Account, Address } from '@solana/kit';
import { chainTime } from '../accounts';
import type { Trine } from '../client';
import type { ListingEntry } from '../indexed/trading';
import type { Nft } from '../nfts';
import { cardListing } from './card-venue';
import { counterItems, creatureItems, planetItems } from './items';
import { nftListing } from './nft-venue';
import { planetListing } from './planet-venue';
import type { ItemKind, Listing } from './types';

function isOf<K extends ItemKind>(entry: ListingEntry, ...kinds: K[]): entry is ListingEntry<K> {
  return kinds.some((kind) => kind === entry.kind);
}

function nftOf<T extends object>(entry: { state: Account<T>; asset: Address }): Nft<T> {
  return { ...entry.state, mint: entry.asset };
}

/** A page of the index's listings, in the same order, as `findListings` would give them. */
export async function listingsFrom(
  trine: Trine,
  entries: readonly ListingEntry[],
): Promise<Listing[]> {
  const [creatures, counters, now] = await Promise.all([
    creatureItems(trine, entries.filter((it) => isOf(it, 'dragon', 'egg')).map(nftOf)),
    counterItems(trine, entries.filter((it) => isOf(it, 'counter')).map(nftOf)),
    chainTime(trine),
  ]);
  const items = new Map([...creatures, ...counters].map((item) => [item.id, item]));
  return entries.flatMap((entry) => {
    const { asset, listing, token } = entry;
    if (isOf(entry, 'card')) return cardListing(entry.state, token);
    if (isOf(entry, 'planet'))
      return planetItems([entry.state]).map((it) => planetListing(it, token));
    const item = items.get(asset);
    return listing && item ? nftListing(listing, item, token, now) : [];
  });
}
