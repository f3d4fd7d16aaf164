// Generated from crates/rules-wasm by `npm run generate`. Do not edit.

import type * as kit from '@solana/kit';
import { rule } from '../../rules/call';
import type * as client from './index';

/** What a stall's vault must hold. */
export const booksOwed = rule<[books: client.BooksArgs], bigint>('market', 'books_owed');

export const checkEgg = rule<
  [dueAt: bigint, leadSecs: number, now: bigint, newestRoundAt: bigint],
  null
>('market', 'check_egg');

/** Refuses an offer with no price, or with an expiry that is out of bounds. */
export const checkOffer = rule<
  [price: bigint, expiresAt: bigint, wants: client.WantsArgs, now: bigint],
  null
>('market', 'check_offer');

export const checkRole = rule<[role: client.RoleArgs], null>('market', 'check_role');

export const checkWants = rule<
  [wants: client.WantsArgs, traits: client.TraitsArgs, now: bigint],
  null
>('market', 'check_wants');

/** When an egg that is due at `due_at` stops trading. */
export const eggClosesAt = rule<[dueAt: bigint, leadSecs: number], bigint>(
  'market',
  'egg_closes_at',
);

export const feeBps = rule<[], number>('market', 'fee_bps');

/** The longest that an offer can last, in real seconds. */
export const maxOfferSecs = rule<[], number>('market', 'max_offer_secs');

/** How a price divides. */
export const saleAt = rule<[price: bigint, royaltyBps: number], client.Sale>('market', 'sale_at');

/** Accepts an NFT as it was seen, or better in every way. */
export const wantsAsSeen = rule<[seen: client.TraitsArgs], client.WantsArgs>(
  'market',
  'wants_as_seen',
);
