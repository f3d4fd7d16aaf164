import { type Address, unwrapOption } from '@solana/kit';
import type { Trine } from '../client';
import { seatingOf } from './arena';
import { findLots, lotLeader, quoteBid } from './auction';
import { ownedCards } from './cards';
import { FieldKind } from './generated';
import { findEggs } from './hatch';
import * as rules from './rules';
import { fetchState } from './state';

/** How far a wallet is from keeping a number of cards in the Willful field, and what it can do now. */
export interface House {
  /** Cards that a challenge there can draw. */
  readonly seated: number;
  /** Cards that will be: eggs that are hatching, lots that it leads and cards that may not join yet. */
  readonly coming: number;
  /** The mints of cards in the wallet. */
  readonly toSeat: readonly Address[];
  readonly toIncubate: readonly Address[];
  /** Opening bids, on lots that have none. The house never outbids a player. */
  readonly toBid: readonly { readonly number: bigint; readonly amount: bigint }[];
  /** Cards for which no lot is free yet. */
  readonly lacking: number;
}

/** House cards are a studio's own, left unshielded so that no ring is alone in the Willful field. */
export async function fetchHouse(
  trine: Trine,
  wallet: Address,
  wanted: number = rules.houseCards(),
): Promise<House> {
  // In the order that a lot becomes a card. One that moves on meanwhile is counted twice, and so is
  // never bought twice.
  const lots = await findLots(trine);
  const eggs = await findEggs(trine, wallet);
  const [cards, state] = await Promise.all([ownedCards(trine, wallet), fetchState(trine)]);

  const seated = cards.filter(({ data }) => {
    const seating = seatingOf(data);
    if (seating?.field !== FieldKind.Willful) return false;
    return [seating.shieldedFrom, seating.leavingFrom].every((it) => unwrapOption(it) === null);
  }).length;
  const held = cards.filter(({ data }) => data.state.place.__kind === 'Wallet');
  const free = held.filter(({ data }) => data.state.mayJoinAt <= state.now);
  const cold = eggs.filter(({ data }) => unwrapOption(data.incubation) === null);
  const leading = lots.filter(({ data }) => lotLeader(data) === wallet);
  const coming = held.length - free.length + eggs.length - cold.length + leading.length;

  let lacking = Math.max(wanted - seated - coming, 0);
  const take = <T>(items: T[]): T[] => {
    const taken = items.slice(0, lacking);
    lacking -= taken.length;
    return taken;
  };
  const toSeat = take(free).map(({ mint }) => mint);
  const toIncubate = take(cold).map(({ address }) => address);
  const unbid = lots.filter(({ data }) => lotLeader(data) === null);
  const toBid = take(unbid).map(({ data }) => ({
    number: data.number,
    amount: quoteBid(state, data),
  }));
  return { seated, coming, toSeat, toIncubate, toBid, lacking };
}
