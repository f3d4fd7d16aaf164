// What the market program holds for a wallet, for the exit and for Today. Zodiac and StarGrid
// account for their own listings and credit.

import type { Address, TransactionSigner } from '@solana/kit';
import { findAccounts } from '../accounts';
import type { Trine } from '../client';
import type { Game } from '../games';
import type { Action } from '../send/action';
import { accounts } from './generated/catalog';
import { withItems } from './items';
import { GAME_OF_KIND, hasMarket } from './kinds';
import { listingsOf, proceedsOf } from './nft-venue';
import { cancelLabel, claimLabel, offersOf, winningsOf } from './offers';
import { KIND_CODES, KIND_NAMES } from './stalls';
import { cancelOffer, collect, delistItem } from './trade';
import { wantedOf } from './traits';
import type { Offer } from './types';

/** One listing, offer or claim, with the action that takes it out of the market. */
export interface Holding {
  readonly address: Address;
  readonly game: Game;
  readonly label: string;
  /** The time from which it can no longer lead to a trade: 0 if it cannot now, `null` for never. */
  readonly idleFrom: bigint | null;
  readonly action: (signer: TransactionSigner) => Promise<Action>;
}

/** When each offer on one egg can no longer be accepted, which is 0 once the egg has hatched. */
async function eggClosings(trine: Trine, offers: readonly Offer[]): Promise<Map<Offer, bigint>> {
  const onEggs = offers.flatMap((offer) =>
    offer.wanted.kind === 'egg' && offer.id ? [{ offer, id: offer.id }] : [],
  );
  if (onEggs.length === 0) return new Map();
  const pairs = await withItems(trine, 'egg', onEggs, ({ id }) => id);
  return new Map(
    pairs.map(([{ offer }, item]) => [offer, item.kind === 'egg' ? item.closesAt : 0n]),
  );
}

export async function fetchHoldings(
  trine: Trine,
  wallet: Address,
  games: readonly Game[],
): Promise<Holding[]> {
  if (!hasMarket(trine.deployment)) return [];
  const [allListings, allOffers] = await Promise.all([
    findAccounts(trine, accounts.listing, { seller: wallet }),
    findAccounts(trine, accounts.offer, { buyer: wallet }),
  ]);
  const holdings: Holding[] = [];
  for (const kind of Object.values(KIND_NAMES).filter((it) => games.includes(GAME_OF_KIND[it]))) {
    const game = GAME_OF_KIND[kind];
    const offers = allOffers.filter(({ data }) => wantedOf(data.state.wants).kind === kind);
    const filled = offers.filter(({ data }) => data.state.filled);
    const open = offers.filter(({ data }) => !data.state.filled);
    const claims = await winningsOf(trine, kind, filled);
    if (kind !== 'card') {
      const listings = allListings.filter(({ data }) => data.state.kind === KIND_CODES[kind]);
      const sold = listings.filter(({ data }) => data.state.sold);
      const unsold = listings.filter(({ data }) => !data.state.sold);
      claims.push(...(await proceedsOf(trine, kind, sold)));
      for (const listing of await listingsOf(trine, kind, unsold)) {
        const { address, item, blocked } = listing;
        const why = blocked === null ? '' : ', which can no longer be sold as an egg';
        holdings.push({
          address,
          game,
          label: `Delist the ${item.name}${why}`,
          idleFrom: blocked === null ? null : 0n,
          action: (signer) => delistItem(trine, { signer, listing }),
        });
      }
    }
    for (const claim of claims) {
      const action: Holding['action'] = (signer) => collect(trine, { signer, claim });
      holdings.push({
        address: claim.address,
        game,
        label: claimLabel(claim),
        idleFrom: 0n,
        action,
      });
    }
    const standing = await offersOf(trine, kind, open);
    const closings = await eggClosings(trine, standing);
    for (const offer of standing) {
      const closesAt = closings.get(offer) ?? offer.expiresAt;
      holdings.push({
        address: offer.address,
        game,
        label: cancelLabel(offer),
        idleFrom: closesAt < offer.expiresAt ? closesAt : offer.expiresAt,
        action: (signer) => cancelOffer(trine, { signer, offer }),
      });
    }
  }
  return holdings;
}
