import type { Trine } from '../client';
import { messageOf, TrineError } from '../errors';
import { offIndex } from '../indexed/source';
import type { Signed } from '../send/action';
import type { Confirmed } from '../send/confirm';
import type { SendOptions } from '../send/submit';
import { type ExitScope, listExitSteps } from './list';
import type { ExitStep } from './step';

export interface ExitOrder extends Signed, ExitScope, SendOptions {
  /**
   * Asked once for each step that has a `forfeit`, when nothing else can be sent. Without it, no
   * such step is sent.
   */
  readonly consent?: (step: ExitStep) => boolean | Promise<boolean>;
  readonly onSent?: (step: ExitStep, confirmed: Confirmed) => void;
}

export interface ExitReport {
  readonly done: readonly { readonly step: ExitStep; readonly confirmed: Confirmed }[];
  readonly failed: readonly { readonly step: ExitStep; readonly error: TrineError }[];
  /** The steps that wait, or that lack consent. */
  readonly left: readonly ExitStep[];
}

/** A step can take two transactions, or come back with a refund. One that never ends must not loop. */
const MOST_SENDS_OF_A_STEP = 4;
/** After these, the next step would only trouble the player again, or might repeat this one. */
const STOPS: readonly TrineError['kind'][] = ['rejected', 'unconfirmed'];

/** Sends every step that can go now, and those that they bring to light. It waits for no timer. */
export async function runExit(connection: Trine, order: ExitOrder): Promise<ExitReport> {
  const trine = offIndex(connection);
  const { signer, consent, onSent, abortSignal } = order;
  const done: ExitReport['done'][number][] = [];
  const failures = new Map<string, ExitReport['failed'][number]>();
  const answers = new Map<string, boolean>();

  const isSpent = ({ id, recurs }: ExitStep): boolean =>
    done.filter(({ step }) => step.id === id).length >= (recurs ? 1 : MOST_SENDS_OF_A_STEP);
  const mustStop = (): boolean =>
    [...failures.values()].some(({ error }) => STOPS.includes(error.kind));

  async function mayBeSent(step: ExitStep): Promise<boolean> {
    if (step.forfeit === undefined) return true;
    const answer = answers.get(step.id) ?? (await consent?.(step)) ?? false;
    answers.set(step.id, answer);
    return answer;
  }

  async function sendEach(steps: readonly ExitStep[]): Promise<void> {
    for (const step of steps) {
      abortSignal?.throwIfAborted();
      if (mustStop() || !(await mayBeSent(step))) continue;
      let confirmed: Confirmed;
      try {
        confirmed = await (await step.action(signer)).send(order);
      } catch (cause) {
        abortSignal?.throwIfAborted();
        const error =
          cause instanceof TrineError ? cause : new TrineError('rpc', messageOf(cause), { cause });
        failures.set(step.id, { step, error });
        continue;
      }
      failures.delete(step.id);
      done.push({ step, confirmed });
      onSent?.(step, confirmed);
    }
  }

  let steps = await listExitSteps(trine, signer.address, order);
  for (let moved = true; moved && !mustStop();) {
    const [sentBefore, idsBefore] = [done.length, idsOf(steps)];
    const open = steps.filter((step) => !step.wait && !isSpent(step));
    await sendEach(open.filter(({ forfeit }) => forfeit === undefined));
    if (done.length === sentBefore) await sendEach(open.filter(({ forfeit }) => forfeit));
    if (done.length === sentBefore && failures.size === 0) break;

    steps = await listExitSteps(trine, signer.address, order);
    // A step that is no longer listed failed because someone else did it first.
    for (const [id, { error }] of failures) {
      if (!STOPS.includes(error.kind) && !steps.some((step) => step.id === id)) failures.delete(id);
    }
    moved = done.length > sentBefore || idsOf(steps) !== idsBefore;
  }
  const cameBack = (step: ExitStep): boolean => !!step.recurs && !step.wait && isSpent(step);
  const left = steps.filter((step) => !failures.has(step.id) && !cameBack(step));
  return { done, failed: [...failures.values()], left };
}

function idsOf(steps: readonly ExitStep[]): string {
  return steps
    .map(({ id }) => id)
    .sort()
    .join();
}
