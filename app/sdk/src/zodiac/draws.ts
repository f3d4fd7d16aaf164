import { type Address, unwrapOption } from '@solana/kit';
import { findAccounts } from '../accounts';
import type { Trine } from '../client';
import { compareOutcomes, type GameDraws, type PendingDraw } from '../draws/pending';
import { seatingOf } from './arena';
import { formatAttack } from './cards';
import { fightFacts, findChallenges, pendingFight } from './fights';
import { Grade, type Seating } from './generated';
import { accounts, FIGHT_DRAW, HATCH_DRAW } from './generated/catalog';
import { findEggs, pendingHatch } from './hatch';
import * as rules from './rules';

/** The number of the first challenge that holds up neither this seat's exit nor its boosts. */
function lastStamp({ leavingFrom, boosts }: Seating): number {
  const queue = unwrapOption(boosts);
  const waiting = queue?.slots.slice(0, queue.count) ?? [];
  return Math.max(unwrapOption(leavingFrom) ?? 0, ...waiting.map(({ from }) => from));
}

/**
 * The draws that a wallet waits for, in an order in which they can be settled: its hatches, its
 * fights, and other wallets' fights that come before those or before its exits and boosts.
 */
export async function fetchWalletDraws(trine: Trine, owner: Address): Promise<PendingDraw[]> {
  const [eggs, challenges, cards] = await Promise.all([
    findEggs(trine, owner),
    findChallenges(trine),
    findAccounts(trine, accounts.card, { owner }),
  ]);
  const waits = [
    ...challenges.flatMap(({ data }) =>
      data.owner === owner ? [{ field: data.bout.field, before: data.bout.number + 1 }] : [],
    ),
    ...cards
      .flatMap(({ data }) => seatingOf(data) ?? [])
      .map((seating) => ({ field: seating.field, before: lastStamp(seating) })),
  ];
  const fights = challenges.filter(({ data: { bout } }) =>
    waits.some(({ field, before }) => field === bout.field && bout.number < before),
  );
  return [
    ...eggs.flatMap((egg) => pendingHatch(trine, egg) ?? []),
    ...fights.map((challenge) => pendingFight(trine, challenge)),
  ];
}

export const zodiacDraws: GameDraws<'zodiac'> = {
  async pending(trine) {
    const [challenges, eggs] = await Promise.all([findChallenges(trine), findEggs(trine)]);
    return [
      ...challenges.map((challenge) => pendingFight(trine, challenge)),
      ...eggs.flatMap((egg) => pendingHatch(trine, egg) ?? []),
    ];
  },
  rechecks: {
    FightSettled: { purpose: FIGHT_DRAW, facts: fightFacts },
    CardHatched: {
      purpose: HATCH_DRAW,
      facts: ({ inputs, stats }, seed) =>
        compareOutcomes(stats, rules.hatch(inputs, seed), (card) => ({
          Sign: rules.signName(card),
          Grade: Grade[card.grade],
          Attack: formatAttack(card.attackMilli),
        })),
    },
  },
};
