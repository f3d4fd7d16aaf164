import { combine } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { type Stack, startStack } from '../stack';
import { until } from '../until';
import { FIELD, type Holding, seatChallengers } from './cards';
import { inBatches, randomAddress } from './plant';

const CHALLENGES_PER_TRANSACTION = 5;

/** Sends `count` real challenges in one field, and skips to when all are due. No keeper may run. */
export async function queueFights(stack: Stack, count: number): Promise<void> {
  const { trine } = stack;
  const challengers = await seatChallengers(
    stack,
    count,
    Array.from({ length: count }, randomAddress),
  );
  const groups: Holding[][] = [];
  for (const signer of new Set(challengers.map((it) => it.signer))) {
    const own = challengers.filter((it) => it.signer === signer);
    while (own.length > 0) groups.push(own.splice(0, CHALLENGES_PER_TRANSACTION));
  }
  const challenge = async (group: Holding[]): Promise<void> => {
    const [first, ...rest] = await Promise.all(group.map((it) => zodiac.makeChallenge(trine, it)));
    if (first) await combine(trine, first, ...rest).send();
  };
  await inBatches(groups, challenge, 10);
  const last = (await zodiac.findChallenges(trine)).at(-1);
  await stack.skipTo(last?.data.draw.readyAt ?? 0n);
}

export function fightsSettled({ trine }: Stack, count: number): Promise<boolean> {
  const done = async (): Promise<boolean> =>
    (await zodiac.fetchFields(trine))[FIELD]?.settled === count;
  return until(`${count} fights`, done, 600_000);
}

/** From the keeper's start, so with its first scan and the posting of every round. */
export async function measureFights(count: number, slotMs: number): Promise<number> {
  const stack = await startStack({ games: ['zodiac'], keeper: false, claimants: 1, slotMs });
  try {
    await queueFights(stack, count);
    const began = performance.now();
    await stack.startKeeper();
    await fightsSettled(stack, count);
    return count / ((performance.now() - began) / 1_000);
  } finally {
    await stack.stop();
  }
}
