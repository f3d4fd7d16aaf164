// Reading and trading any kind of item, wherever it is sold.

import type { Address } from '@solana/kit';
import { chainTime } from '../accounts';
import type { Trine } from '../client';
import { InputError, TrineError } from '../errors';
import type { Action, Signed } from '../send/action';
import { cardVenue } from './card-venue';
import { describeWanted } from './describe';
import { tradedKinds } from './kinds';
import { nftVenue } from './nft-venue';
import { claimNft } from './offers';
import { planetVenue, quotePlanet } from './planet-venue';
import * as rules from './rules';
import { meets, wantedAsSeen, whyUntradable } from './traits';
import type * as view from './types';
import type { ListingSearch, OfferAction, Venue } from './venue';

const VENUES: Readonly<Record<view.ItemKind, Venue>> = {
  dragon: nftVenue,
  egg: nftVenue,
  counter: nftVenue,
  card: cardVenue,
  planet: planetVenue,
};

type OnListing = Signed & { readonly listing: view.Listing };
type OnOffer = Signed & { readonly offer: view.Offer };
interface Priced {
  /** In base units of the kind's token. */
  readonly price: bigint;
}

function byAddress(a: { address: Address }, b: { address: Address }): number {
  return a.address < b.address ? -1 : 1;
}

export function fetchTerms(trine: Trine, kind: view.ItemKind): Promise<view.Terms> {
  return VENUES[kind].terms(trine, kind);
}

/** How `price` would divide today. Throws for a price of 0. */
export function quoteSale({ kind, royaltyBps }: view.Terms, price: bigint): view.SaleQuote {
  return kind === 'planet' ? quotePlanet(price) : rules.saleAt(price, royaltyBps);
}

/** Cheapest first, with those that are `blocked`. */
export async function findListings(
  trine: Trine,
  kind: view.ItemKind,
  search: ListingSearch = {},
): Promise<view.Listing[]> {
  const listings = await VENUES[kind].listings(trine, kind, search);
  return listings.sort((a, b) => Number(a.price - b.price) || byAddress(a, b));
}

/** Highest first, with expired ones. `id` keeps those on that item, and all those on traits. */
export async function findOffers(
  trine: Trine,
  kind: view.ItemKind,
  { buyer, id }: { readonly buyer?: Address; readonly id?: Address } = {},
): Promise<view.Offer[]> {
  return (await VENUES[kind].offers(trine, kind, buyer))
    .filter((offer) => id === undefined || (offer.id ?? id) === id)
    .sort((a, b) => Number(b.price - a.price) || byAddress(a, b));
}

/** A wallet's listings, offers and claims, by default of every kind that the deployment trades. */
export async function fetchPosition(
  trine: Trine,
  wallet: Address,
  kinds: readonly view.ItemKind[] = tradedKinds(trine.deployment),
): Promise<view.Position> {
  const [listings, offers, claims] = await Promise.all([
    Promise.all(kinds.map((kind) => findListings(trine, kind, { seller: wallet }))),
    Promise.all(kinds.map((kind) => findOffers(trine, kind, { buyer: wallet }))),
    Promise.all(kinds.map((kind) => VENUES[kind].claims(trine, kind, wallet))),
  ]);
  return { listings: listings.flat(), offers: offers.flat(), claims: claims.flat() };
}

/** An NFT leaves the wallet until it is sold or delisted. A planet goes on producing. */
export function listItem(
  trine: Trine,
  { signer, item, price }: Signed & Priced & { readonly item: view.Item },
): Promise<Action> {
  return VENUES[item.kind].list(trine, signer, item, price);
}

export function repriceItem(
  trine: Trine,
  { signer, listing, price }: OnListing & Priced,
): Promise<Action> {
  return VENUES[listing.kind].reprice(trine, signer, listing.item, price);
}

export function delistItem(trine: Trine, { signer, listing }: OnListing): Promise<Action> {
  return VENUES[listing.kind].delist(trine, signer, listing.item);
}

/** Signs the price and the traits that `listing` shows. It is refused if either has worsened. */
export function buyItem(trine: Trine, { signer, listing }: OnListing): Promise<Action> {
  return VENUES[listing.kind].buy(trine, signer, listing.item, listing);
}

export type OfferOrder = Signed &
  Priced & {
    /** In the chain's time. */
    readonly expiresAt: bigint;
  } & (
    | { readonly item: view.Item; readonly wanted?: undefined }
    | { readonly wanted: view.Wanted; readonly item?: undefined }
  );

/**
 * Offers `price` for one `item`, as it is or better, or for any that is `wanted`. The price leaves
 * the wallet until the offer is accepted or cancelled. The action's `offer` is its address.
 */
export async function makeOffer(trine: Trine, order: OfferOrder): Promise<OfferAction> {
  const { signer, price, expiresAt, item } = order;
  const wanted = order.item ? wantedAsSeen(order.item) : order.wanted;
  if (item) await requireTradable(trine, item);
  return VENUES[wanted.kind].offer(trine, signer, { price, expiresAt, wanted, item });
}

/** Takes back an offer's price and rent, before or after its expiry. */
export function cancelOffer(trine: Trine, { signer, offer }: OnOffer): Promise<Action> {
  return VENUES[offer.wanted.kind].cancel(trine, signer, offer);
}

/** Sells `item` to an offer, at no less than the price that `offer` shows. It may be listed. */
export async function acceptOffer(
  trine: Trine,
  { signer, offer, item }: OnOffer & { readonly item: view.Item },
): Promise<Action> {
  const now = await requireTradable(trine, item);
  if ((offer.id ?? item.id) !== item.id) throw new InputError('This offer is for another item.');
  // A planet can have grown since it was read, which only the program can tell.
  const isFit =
    item.kind === 'planet' ? offer.wanted.kind === 'planet' : meets(item, offer.wanted, now);
  if (!isFit) throw new InputError(`This offer is for ${describeWanted(offer.wanted)}.`);
  return VENUES[item.kind].accept(trine, signer, item, offer);
}

/** Claims a sale's proceeds, or the NFT that an offer bought. */
export function collect(
  trine: Trine,
  { signer, claim }: Signed & { readonly claim: view.Claim },
): Promise<Action> {
  return claim.type === 'nft'
    ? claimNft(trine, signer, claim)
    : VENUES[claim.of.kind].claimProceeds(trine, signer, claim);
}

/** Returns the chain's time. */
async function requireTradable(trine: Trine, item: view.Item): Promise<bigint> {
  const now = await chainTime(trine);
  const why = whyUntradable(item, now);
  if (why !== null) throw new TrineError('not-ready', why);
  return now;
}
