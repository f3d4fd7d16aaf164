import { setTimeout as sleep } from 'node:timers/promises';

const POLL_MS = 50;

/** Asks until the answer is something other than `false`, `null` or `undefined`, and returns it. */
export async function until<T>(
  awaited: string,
  ask: () => T | false | null | undefined | Promise<T | false | null | undefined>,
  timeoutMs = 90_000,
): Promise<T> {
  const giveUpAt = Date.now() + timeoutMs;
  for (;;) {
    const answer = await ask();
    if (answer !== false && answer !== null && answer !== undefined) return answer;
    if (Date.now() > giveUpAt) throw new Error(`Waited ${timeoutMs / 1_000} s for ${awaited}.`);
    await sleep(POLL_MS);
  }
}
