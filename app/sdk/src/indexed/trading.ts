// Listings, offers and past sales, a page at a time.

import type { Account, Address, Signature } from '@solana/kit';
import type { Trine } from '../client';
import type { Token } from '../deployment';
import type { AccountKind } from '../kinds';
import type * as market from '../market/generated';
import { accounts as marketAccounts } from '../market/generated/catalog';
import type { Creature } from '../modragon/generated';
import { accounts as modragon } from '../modragon/generated/catalog';
import type { Cell, Counter, PlanetOffer } from '../stargrid/generated';
import { accounts as stargrid } from '../stargrid/generated/catalog';
import { fetchToken } from '../tokens';
import type { Card } from '../zodiac/generated';
import { accounts as zodiac } from '../zodiac/generated/catalog';
import type { ASSET_TRAITS, AssetKind, ListingSort } from './api';
import { type Past, pastOf, type Sum, sumOf } from './history';
import { accountsOf, brief, type Paged, type PageOptions, queryIndex } from './query';
import type { Depends } from './source';

/** The account that describes each kind of asset. */
export interface AssetStates {
  card: Card;
  dragon: Creature;
  egg: Creature;
  counter: Counter;
  planet: Cell;
}

const STATES: { readonly [K in AssetKind]: AccountKind<AssetStates[K]> } = {
  card: zodiac.card,
  dragon: modragon.creature,
  egg: modragon.creature,
  counter: stargrid.counter,
  planet: stargrid.cell,
};

/** Cards and planets are listed in their own games' accounts. */
function isListedInGame(kind: AssetKind): kind is 'card' | 'planet' {
  return kind === 'card' || kind === 'planet';
}

/** What a listing, a reprice or a sale changes. */
function listed(kind: AssetKind): Depends {
  return isListedInGame(kind)
    ? { topics: [`listed-${kind}`] }
    : { kinds: [marketAccounts.listing] };
}

/** What a sale changes. An accepted offer sells an NFT that was never listed. */
function sold(kind: AssetKind): Depends {
  return isListedInGame(kind)
    ? { topics: [`sold-${kind}`], kinds: [marketAccounts.offer] }
    : { kinds: [marketAccounts.listing, marketAccounts.offer] };
}

type Asking = Pick<ListingEntry, 'seller' | 'price'>;

/** By the account that holds the price, which on a live page can be newer than the list. */
function askingOf({ data }: Account<Card | Cell | market.Listing>): Asking | false {
  if ('seller' in data) return !data.state.sold && { seller: data.seller, price: data.state.price };
  if ('listed' in data) return data.listed && { seller: data.owner, price: data.price };
  const { place } = data.state;
  return place.__kind === 'Market' && { seller: data.owner, price: place.listing.price };
}

/** A value, or a range of which either end may be left out. */
export type TraitFilter = number | { readonly min?: number; readonly max?: number };

export interface ListingSearch<K extends AssetKind = AssetKind> extends PageOptions {
  readonly kind: K;
  /** By default, the cheapest first. */
  readonly sort?: ListingSort;
  readonly seller?: Address;
  readonly notSeller?: Address;
  readonly asset?: Address;
  readonly minPrice?: bigint;
  readonly maxPrice?: bigint;
  readonly minPower?: bigint;
  readonly traits?: Partial<Record<(typeof ASSET_TRAITS)[K][number], TraitFilter>>;
}

export interface ListingEntry<K extends AssetKind = AssetKind> {
  readonly kind: K;
  /** An NFT's mint, or a planet's cell. */
  readonly asset: Address;
  readonly seller: Address;
  readonly price: bigint;
  readonly token: Token;
  readonly state: Account<AssetStates[K]>;
  /** The market program's account. A card's or a planet's price is in its `state`. */
  readonly listing: Account<market.Listing> | null;
}

export interface Counted<Item> extends Paged<Item> {
  /** How many match in all, counted up to 1,000. */
  readonly total: number;
}

function traitText([name, filter]: [string, TraitFilter | undefined]): string[] {
  if (filter === undefined) return [];
  if (typeof filter === 'number') return [`${name}:${filter}`];
  return [`${name}:${filter.min ?? ''}..${filter.max ?? ''}`];
}

/** One page of what is for sale, filtered and sorted by the index. */
export async function fetchListingPage<K extends AssetKind>(
  trine: Trine,
  { minPrice, maxPrice, minPower, traits = {}, ...search }: ListingSearch<K>,
): Promise<Counted<ListingEntry<K>>> {
  const { kind } = search;
  const params = {
    ...search,
    minPrice: minPrice?.toString(),
    maxPrice: maxPrice?.toString(),
    minPower: minPower?.toString(),
    traits: Object.entries<TraitFilter | undefined>(traits).flatMap(traitText),
    brief: brief(trine),
  };
  const page = await queryIndex(trine, 'listings', params, listed(kind));
  const held = page.items.flatMap(({ account, listing }) => (listing === account ? [] : [listing]));
  const named = page.items.map(({ account }) => account);
  const [states, listings] = await Promise.all([
    accountsOf<AssetStates[K]>(trine, STATES[kind], page, named),
    accountsOf(trine, marketAccounts.listing, page, held),
  ]);
  const items = page.items.map(async ({ asset, token }, at) => {
    const [state, listing = null] = [states[at], listings[at]];
    const priced = isListedInGame(kind) ? (state as Account<Card | Cell> | null) : listing;
    const asking = priced && askingOf(priced);
    if (!state || !asking) return [];
    return [{ kind, asset, ...asking, token: await fetchToken(trine, token), state, listing }];
  });
  return { items: (await Promise.all(items)).flat(), next: page.next, total: page.total };
}

export interface OfferSearch extends PageOptions {
  readonly kind?: AssetKind;
  /** Those on this asset, and those on any of its kind. */
  readonly asset?: Address;
  readonly buyer?: Address;
  readonly expired?: boolean;
}

export interface OfferEntry {
  readonly kind: AssetKind;
  readonly buyer: Address;
  /** `null` for an offer on any that meets its traits. */
  readonly asset: Address | null;
  readonly price: bigint;
  readonly token: Token;
  readonly expiresAt: bigint;
  readonly offer: Account<market.Offer> | Account<PlanetOffer>;
}

/** One page of offers, highest first. */
export async function fetchOfferPage(
  trine: Trine,
  search: OfferSearch = {},
): Promise<Paged<OfferEntry>> {
  const kinds = [marketAccounts.offer, stargrid.planetOffer];
  const page = await queryIndex(trine, 'offers', { ...search, brief: brief(trine) }, { kinds });
  const named = (planets: boolean): Address[] =>
    page.items.flatMap(({ kind, account }) => ((kind === 'planet') === planets ? [account] : []));
  const found = await Promise.all([
    accountsOf(trine, marketAccounts.offer, page, named(false)),
    accountsOf(trine, stargrid.planetOffer, page, named(true)),
  ]);
  const items = page.items.map(async ({ account, price, token, expiresAt, ...rest }) => {
    const offer = found.flat().find((it) => it?.address === account);
    const terms = { price: BigInt(price), expiresAt: BigInt(expiresAt) };
    return offer ? [{ ...rest, ...terms, token: await fetchToken(trine, token), offer }] : [];
  });
  return { items: (await Promise.all(items)).flat(), next: page.next };
}

export interface PastSale {
  readonly id: string;
  readonly signature: Signature;
  readonly time: bigint;
  readonly kind: AssetKind;
  readonly asset: Address;
  readonly seller: Address;
  readonly buyer: Address;
  /** What the buyer paid, with the fee. */
  readonly price: bigint;
  readonly fee: bigint;
  readonly token: Token;
}

/** The sales of one kind of asset, or of one asset. */
export async function fetchSalePage(
  trine: Trine,
  search: PageOptions & { readonly kind: AssetKind; readonly asset?: Address },
): Promise<Past<PastSale>> {
  const depends = search.asset ? { addresses: [search.asset] } : sold(search.kind);
  const page = await queryIndex(trine, 'sales', search, depends);
  const sales = page.items.map(async ({ id, signature, kind, asset, seller, buyer, ...sale }) => ({
    ...{ id, signature, time: BigInt(sale.time), kind, asset, seller, buyer },
    price: BigInt(sale.price),
    fee: BigInt(sale.fee),
    token: await fetchToken(trine, sale.token),
  }));
  return pastOf(page, await Promise.all(sales));
}

export interface TradingDay {
  /** In UTC, such as `2026-03-01`. */
  readonly day: string;
  readonly token: Token;
  readonly sales: number;
  readonly volume: bigint;
  readonly low: bigint;
  readonly high: bigint;
}

export interface TradingFigures {
  readonly kind: AssetKind;
  readonly listed: number;
  /** The cheapest listing now. */
  readonly floor: Sum | null;
  /** Oldest first, without the days on which nothing sold. */
  readonly days: TradingDay[];
}

/** The floor, and each day's volume, of one kind of asset. */
export async function fetchTradingFigures(
  trine: Trine,
  kind: AssetKind,
  days?: number,
): Promise<TradingFigures> {
  const { kinds, topics = [] } = sold(kind);
  const depends = { kinds, topics: [...topics, ...(listed(kind).topics ?? [])] };
  const figures = await queryIndex(trine, 'market', { kind, days }, depends);
  const series = figures.days.map(async ({ day, sales, token, volume, low, high }) => ({
    ...{ day, sales, token: await fetchToken(trine, token) },
    ...{ volume: BigInt(volume), low: BigInt(low), high: BigInt(high) },
  }));
  const [floor, all] = await Promise.all([
    figures.floor && sumOf(trine, figures.floor),
    Promise.all(series),
  ]);
  return { kind, listed: figures.listed, floor, days: all };
}
