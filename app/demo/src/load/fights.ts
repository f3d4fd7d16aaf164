import { setTimeout as sleep } from 'node:timers/promises';
import { combine } from '@trine/sdk';
import * as zodiac from '@trine/sdk/zodiac';
import { startKeeper } from '@trine/server';
import { type Stack, startStack } from '../stack';
import { until } from '../until';
import { FIELD, type Holding, seatChallengers } from './cards';
import { inBatches, randomAddress } from './plant';

const CHALLENGES_PER_TRANSACTION = 5;
/** The keeper's intervals on a public cluster. On the local chain it would be quicker. */
const PUBLIC_PACE = { confirmation: { pollMs: 500 }, timing: { tickMs: 2_000 } };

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
  await skipToFights(stack);
}

/** Skips to when every challenge is due. */
async function skipToFights(stack: Stack): Promise<void> {
  const times = (await zodiac.findChallenges(stack.trine)).map(({ data }) => data.draw.readyAt);
  await stack.skipTo(times.reduce((last, time) => (time > last ? time : last), 0n));
}

export function fightsSettled({ trine }: Stack, count: number): Promise<boolean> {
  const done = async (): Promise<boolean> => {
    await sleep(200);
    return (await zodiac.fetchFields(trine))[FIELD]?.settled === count;
  };
  return until(`${count} fights`, done, 600_000);
}

/** From the keeper's start, so with its first scan and the posting of every round. */
export async function measureFights(count: number, slotMs: number): Promise<number> {
  const stack = await startStack({ games: ['zodiac'], keeper: false, claimants: 1, slotMs });
  try {
    await queueFights(stack, count);
    const { rpcUrl, deployment } = stack;
    const options = { rpcUrls: [rpcUrl], deployment, signer: await stack.newWallet(0n) };
    const began = performance.now();
    const keeper = await startKeeper({
      ...options,
      ...PUBLIC_PACE,
      log: (level, message) => level === 'info' || console.error(message),
    });
    const ended = await fightsSettled(stack, count)
      .then(() => performance.now())
      .finally(() => keeper.stop());
    return count / ((ended - began) / 1_000);
  } finally {
    await stack.stop();
  }
}
