import type { Address, TransactionSigner } from '@solana/kit';
import type { Trine } from '../client';
import type { Action } from '../send/action';
import type { Claim, Item, ItemKind, Listing, Offer, Terms, Wanted } from './types';

export interface ListingSearch {
  readonly seller?: Address;
  readonly id?: Address;
}

export interface Bid {
  readonly price: bigint;
  readonly expiresAt: bigint;
  readonly wanted: Wanted;
  /** The one item that it is for, if it is not for any that is wanted. */
  readonly item?: Item;
}

export type OfferAction = Action & { readonly offer: Address };

/**
 * One of the three places where a kind of item is traded: the market program, Zodiac's card market,
 * and StarGrid's sale of planets. Each is given only items of its own kinds.
 */
export interface Venue<T extends Item = Item> {
  terms(trine: Trine, kind: ItemKind): Promise<Terms>;
  listings(trine: Trine, kind: ItemKind, search: ListingSearch): Promise<Listing[]>;
  offers(trine: Trine, kind: ItemKind, buyer?: Address): Promise<Offer[]>;
  claims(trine: Trine, kind: ItemKind, wallet: Address): Promise<Claim[]>;

  list(trine: Trine, signer: TransactionSigner, item: T, price: bigint): Promise<Action>;
  reprice(trine: Trine, signer: TransactionSigner, item: T, price: bigint): Promise<Action>;
  delist(trine: Trine, signer: TransactionSigner, item: T): Promise<Action>;
  buy(trine: Trine, signer: TransactionSigner, item: T, listing: Listing): Promise<Action>;
  offer(trine: Trine, signer: TransactionSigner, bid: Bid): Promise<OfferAction>;
  cancel(trine: Trine, signer: TransactionSigner, offer: Offer): Promise<Action>;
  accept(trine: Trine, signer: TransactionSigner, item: T, offer: Offer): Promise<Action>;
  claimProceeds(trine: Trine, signer: TransactionSigner, claim: Proceeds): Promise<Action>;
}

export type Proceeds = Extract<Claim, { type: 'proceeds' }>;
export type Winnings = Extract<Claim, { type: 'nft' }>;
