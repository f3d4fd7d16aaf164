import type { Signature } from '@solana/kit';
import type { Trine } from '../client';
import { SendError } from '../errors';
import { parseEvents, type TrineEvent } from '../events';
import { fetchOutcome, UnreadableError } from '../transactions';
import { sleep, withTimeout } from '../wait';
import { explainFailure } from './failure';
import { fullVerdict, recentVerdict } from './verdict';

export interface Confirmed {
  readonly signature: Signature;
  readonly slot: bigint;
  /** Empty, like `events`, if the RPC server confirmed the transaction but would not return it. */
  readonly logs: readonly string[];
  readonly events: readonly TrineEvent[];
}

export interface ConfirmOptions {
  /** From the `pending` status. Without it, a dropped transaction cannot be told from a slow one. */
  readonly lastValidBlockHeight?: bigint;
  readonly abortSignal?: AbortSignal;
}

const POLL_TIMEOUT_MS = 10_000;
const RESEND_EVERY_MS = 2_000;
/** One poll in this many also reads the block height. */
const POLLS_PER_EXPIRY_CHECK = 5;
const LOG_ATTEMPTS = 10;

/** Transactions whose caller was left without a verdict. */
const undecided = new Set<Signature>();

export function isUndecided(signature: Signature): boolean {
  return undecided.has(signature);
}

/** Waits for a transaction that was sent earlier, as after a page reload, through RPC failures. */
export function confirm(
  trine: Trine,
  signature: Signature,
  options: ConfirmOptions = {},
): Promise<Confirmed> {
  return awaitVerdict(trine, signature, options);
}

/** `confirm`, which also calls `resend` every so often until the network has seen the transaction. */
export async function awaitVerdict(
  trine: Trine,
  signature: Signature,
  { lastValidBlockHeight, abortSignal }: ConfirmOptions,
  resend?: (signal: AbortSignal) => Promise<unknown>,
): Promise<Confirmed> {
  const { pollMs, timeoutMs } = trine.confirmation;
  const giveUpAt = Date.now() + timeoutMs;
  const patiently = <T>(work: (signal: AbortSignal) => Promise<T>): Promise<T | undefined> =>
    withTimeout(Math.min(POLL_TIMEOUT_MS, timeoutMs), abortSignal, work).catch(() => undefined);
  let resendAt = Date.now() + RESEND_EVERY_MS;
  undecided.add(signature);

  // One that has just been sent is young, and one that is picked up later may be of any age.
  for (let poll = resend ? 1 : 0; Date.now() < giveUpAt; poll++) {
    const verdict = await patiently((signal) =>
      poll % POLLS_PER_EXPIRY_CHECK === 0
        ? fullVerdict(trine, signature, lastValidBlockHeight, signal)
        : recentVerdict(trine, signature, signal),
    );
    if (verdict === 'forgotten') {
      const message = `The RPC server's history does not reach back to transaction ${signature}. Look it up in an explorer before trying again.`;
      throw new SendError('unconfirmed', message, { signature });
    }
    if (verdict === 'expired') {
      undecided.delete(signature);
      const message = 'The transaction expired before it landed, and nothing was spent. Try again.';
      throw new SendError('expired', message, { signature });
    }
    if (typeof verdict === 'object') {
      undecided.delete(signature);
      const logs = await logsOf(trine, signature);
      if (verdict.err) throw explainFailure(trine, verdict.err, { signature, logs });
      return { signature, slot: verdict.slot, logs, events: parseEvents(trine, logs) };
    }
    if (resend && verdict === 'unseen' && Date.now() >= resendAt) {
      await patiently(resend);
      resendAt = Date.now() + RESEND_EVERY_MS;
    }
    await sleep(pollMs, abortSignal);
  }
  const message = `It is not known yet whether transaction ${signature} went through. Check it before trying again.`;
  throw new SendError('unconfirmed', message, { signature });
}

async function logsOf(trine: Trine, signature: Signature): Promise<readonly string[]> {
  for (let attempt = 0; attempt < LOG_ATTEMPTS; attempt++) {
    try {
      const outcome = await withTimeout(POLL_TIMEOUT_MS, undefined, (signal) =>
        fetchOutcome(trine, signature, signal),
      );
      return outcome.logs;
    } catch (error) {
      // A node may take a moment to store a transaction that it has confirmed.
      if (error instanceof UnreadableError && error.why !== 'missing') break;
    }
    await sleep(trine.confirmation.pollMs);
  }
  return [];
}
