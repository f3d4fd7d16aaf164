// A market's front page: the same listings with an index or without.

import type { Address } from '@solana/kit';
import { chainTime } from '../accounts';
import type { Trine } from '../client';
import { listingsFrom } from '../market/entries';
import { findListings } from '../market/trade';
import { meets } from '../market/traits';
import type { Item, ItemKind, Listing, Wanted } from '../market/types';
import { dragonOf, QUALITIES } from '../modragon/creatures';
import { fieldsFor } from '../zodiac/arena';
import type { FieldKind } from '../zodiac/generated';
import { ifIndexed } from './query';
import { fetchListingPage, type ListingSearch, type TraitFilter } from './trading';

/** Power is attack, ability or size, value is power over price, and rarity is a sign or a quality. */
export type BrowsingOrder = 'price' | '-price' | '-power' | '-value' | '-rarity';

export interface Browsing {
  /** The kind of item, and the traits that it must have. */
  readonly wanted: Wanted;
  /** By default, the cheapest first. */
  readonly order?: BrowsingOrder;
  readonly notSeller?: Address;
  /** Only cards whose first field is this one. */
  readonly band?: FieldKind;
  /** Only planets of which another player's mark takes a share, or only those of which none does. */
  readonly marked?: boolean;
}

export interface Browsed {
  readonly items: Listing[];
  /** Whether more match. */
  readonly more: boolean;
}

/** One more than a screen shows tells whether there are more. */
const PAGE = 21;
const FLOOR_PAGE = 4;
/** Signs count from 1. */
const SIGNS = Array.from({ length: 12 }, (_, at) => at + 1);

/** The first `count` listings that match and can be bought. Without an index it reads them all. */
export async function browseListings(trine: Trine, search: Browsing, count = 20): Promise<Browsed> {
  const now = await chainTime(trine);
  const passes = (listing: Listing): boolean => matches(listing, search, now);
  const { items, more } = (await ifIndexed(trine, () =>
    readPages(trine, search, passes, count),
  )) ?? {
    items: (await findListings(trine, search.wanted.kind)).filter(passes),
    more: false,
  };
  // On a live page, a price can be newer than the index's order.
  items.sort(inOrder(search.order));
  return { items: items.slice(0, count), more: more || items.length > count };
}

function matches({ item, seller, blocked }: Listing, search: Browsing, now: bigint): boolean {
  const { wanted, notSeller, band, marked } = search;
  if (blocked || seller === notSeller || !meets(item, wanted, now)) return false;
  if (item.kind === 'planet')
    return marked === undefined || marked === item.planet.markerShare > 0n;
  return item.kind !== 'card' || band === undefined || band === fieldsFor(powerOf(item))[0];
}

function powerOf(item: Item): bigint {
  if (item.kind === 'card') return item.nft.data.state.stats.attackMilli;
  if (item.kind === 'dragon') return BigInt(dragonOf(item.nft.data).ability);
  if (item.kind === 'counter') return item.nft.data.state.size;
  return item.kind === 'planet' ? item.planet.size : 0n;
}

function rarityOf(item: Item): number {
  if (item.kind === 'card') return item.nft.data.state.stats.sign;
  return item.kind === 'dragon' || item.kind === 'egg' ? item.nft.data.egg.quality : 0;
}

const LEADS: Readonly<Record<BrowsingOrder, (a: Listing, b: Listing) => bigint | number>> = {
  price: (a, b) => a.price - b.price,
  '-price': (a, b) => b.price - a.price,
  '-power': (a, b) => powerOf(b.item) - powerOf(a.item),
  '-value': (a, b) => powerOf(b.item) * a.price - powerOf(a.item) * b.price,
  '-rarity': (a, b) => rarityOf(b.item) - rarityOf(a.item) || a.price - b.price,
};

function inOrder(order: BrowsingOrder = 'price'): (a: Listing, b: Listing) => number {
  return (a, b) => Number(LEADS[order](a, b)) || (a.item.id < b.item.id ? -1 : 1);
}

type Traits = Record<string, TraitFilter | undefined>;

const atLeast = (min: number | undefined): TraitFilter | undefined => (min ? { min } : undefined);

/** As much of a search as the index can test. The rules decide the rest. */
function narrowing({ wanted, band, marked }: Browsing): { traits: Traits; minPower?: bigint } {
  switch (wanted.kind) {
    case 'card': {
      const { sign, grade, minLevel, minAttackMilli: minPower } = wanted;
      return { traits: { sign, grade, band, level: atLeast(minLevel) }, minPower };
    }
    case 'dragon': {
      const { quality, main, elements, minAbility, maxBreedings: max } = wanted;
      const traits = {
        ...{ quality, main, elements: elements?.[0], potential: atLeast(wanted.minPotential) },
        ...{ star: atLeast(wanted.minStar), level: atLeast(wanted.minLevel) },
        breedings: max === undefined ? undefined : { max },
      };
      return { traits, minPower: minAbility ? BigInt(minAbility) : undefined };
    }
    case 'egg':
      return { traits: { quality: wanted.quality, elements: wanted.elements?.[0] } };
    case 'counter': {
      const { element, role } = wanted;
      const traits = {
        ...{ element, role, level: atLeast(wanted.minLevel), move: atLeast(wanted.minMovePoints) },
        ...{ defence: atLeast(wanted.minDefence), luck: atLeast(wanted.minLuck) },
        attack: atLeast(wanted.minAttack),
      };
      return { traits };
    }
    case 'planet':
      return { traits: { element: wanted.element, marked: marked ? 1 : undefined } };
  }
}

/** The index has no order by rarity, so that takes a search for each sign or quality. */
function searchesFor(search: Browsing): ListingSearch[] {
  const { wanted, order: sort = 'price', notSeller } = search;
  const { kind } = wanted;
  const base = { kind, notSeller, limit: PAGE, ...narrowing(search) };
  if (sort !== '-rarity') return [{ ...base, sort }];
  const trait = kind === 'card' ? 'sign' : 'quality';
  if (kind === 'counter' || kind === 'planet' || base.traits[trait] !== undefined) return [base];
  return [...(kind === 'card' ? SIGNS : QUALITIES)]
    .sort((a, b) => b - a)
    .map((rarity) => ({ ...base, traits: { ...base.traits, [trait]: rarity } }));
}

/** At least `count` that pass, if there are so many. */
async function readPages(
  trine: Trine,
  search: Browsing,
  passes: (listing: Listing) => boolean,
  count: number,
): Promise<Browsed> {
  // Pages that were read at different times may overlap.
  const found = new Map<Address, Listing>();
  // What has left a kept page is replaced when that page is read again, not from the next one.
  let gone = 0;
  for (const part of searchesFor(search)) {
    for (let after: string | undefined | null; after !== null;) {
      const page = await fetchListingPage(trine, { ...part, after });
      const listings = await listingsFrom(trine, page.items);
      for (const listing of listings.filter(passes)) found.set(listing.item.id, listing);
      after = page.next;
      if (after !== null) gone += PAGE - page.items.length;
      if (found.size + gone > count) return { items: [...found.values()], more: true };
    }
  }
  return { items: [...found.values()], more: false };
}

export interface Supply {
  /** How many are for sale. An index counts up to 1,000. */
  readonly listed: number;
  /** The two cheapest, so that a seller can look past their own. */
  readonly cheapest: Listing[];
}

/** What a market has of one kind of item. */
export async function fetchSupply(trine: Trine, kind: ItemKind): Promise<Supply> {
  const page = await ifIndexed(trine, () => fetchListingPage(trine, { kind, limit: FLOOR_PAGE }));
  const listings = await (page ? listingsFrom(trine, page.items) : findListings(trine, kind));
  const open = listings.filter(({ blocked }) => !blocked).sort(inOrder());
  // A page that is kept can hold eggs whose trading has ended since it was read.
  const listed = (page?.total ?? listings.length) - (listings.length - open.length);
  const hidden = open.length < 2 && page?.next;
  const cheapest = hidden ? (await browseListings(trine, { wanted: { kind } }, 2)).items : open;
  return { listed, cheapest: cheapest.slice(0, 2) };
}
