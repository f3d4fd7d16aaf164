import type { Trine } from '../client';
import { chooseBudget } from './budget';
import { awaitVerdict, type Confirmed } from './confirm';
import { type Budget, type Draft, simulate } from './simulate';
import { type Flight, type SendOptions, sign } from './submit';

/** A transaction that works only after those before it, and so cannot be simulated yet. */
export interface Sequel extends Draft {
  /** The most that it is expected to use. */
  readonly computeUnits: number;
}

/**
 * Sends transactions one after another, without waiting for any to land, and gives those that did.
 * Only the first is simulated. One that a leader runs out of turn fails, and costs its fee, so this
 * is for work that is safe to plan again. It throws if none landed.
 */
export async function sendInOrder(
  trine: Trine,
  first: Draft,
  sequels: readonly Sequel[],
  { abortSignal }: Pick<SendOptions, 'abortSignal'> = {},
): Promise<Confirmed[]> {
  const { computeUnits } = await simulate(trine, first, [], abortSignal);
  let budget = await chooseBudget(trine, first, computeUnits);
  const planned: [Draft, Budget][] = [[first, budget]];
  for (const sequel of sequels) {
    // A leader prefers a lower limit at the same price, so the limit never falls along the way.
    budget = await chooseBudget(trine, sequel, sequel.computeUnits, budget);
    planned.push([sequel, budget]);
  }
  const flights = await Promise.all(planned.map((it) => sign(trine, ...it, { abortSignal })));

  const signal = abortSignal ?? new AbortController().signal;
  // One that did not leave is sent again while its verdict is awaited.
  for (const { broadcast } of flights) await broadcast?.(true, signal).catch(() => undefined);
  const follow = ({ signature, lastValidBlockHeight, broadcast }: Flight): Promise<Confirmed> =>
    awaitVerdict(
      trine,
      signature,
      { lastValidBlockHeight, abortSignal },
      broadcast && ((it) => broadcast(true, it)),
    );
  const verdicts = await Promise.allSettled(flights.map(follow));
  const landed = verdicts.flatMap((it) => (it.status === 'fulfilled' ? [it.value] : []));
  const [verdict] = verdicts;
  if (landed.length === 0 && verdict?.status === 'rejected') throw verdict.reason;
  return landed;
}
