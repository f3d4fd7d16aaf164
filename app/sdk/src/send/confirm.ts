import type { Signature } from '@solana/kit';
import type { Trine } from '../client';
import { SendError } from '../errors';
import { parseEvents, type TrineEvent } from '../events';
import { sleep, withTimeout } from '../wait';
import { explainFailure } from './failure';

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

type Verdict = { slot: bigint; err: unknown } | 'seen' | 'unseen' | 'expired';

const POLL_TIMEOUT_MS = 10_000;
const RESEND_EVERY_MS = 2_000;
const LOG_ATTEMPTS = 10;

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

  while (Date.now() < giveUpAt) {
    const verdict = await patiently((signal) =>
      poll(trine, signature, lastValidBlockHeight, signal),
    );
    if (verdict === 'expired') throw expired(signature);
    if (typeof verdict === 'object') {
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

export function expired(signature?: Signature): SendError {
  const message = 'The transaction expired before it landed, and nothing was spent. Try again.';
  return new SendError('expired', message, { signature });
}

async function poll(
  { rpc }: Trine,
  signature: Signature,
  lastValidBlockHeight: bigint | undefined,
  abortSignal: AbortSignal,
): Promise<Verdict> {
  // The height is read first: a transaction that is unseen after its last block never landed.
  const epoch =
    lastValidBlockHeight === undefined
      ? undefined
      : await rpc.getEpochInfo({ commitment: 'confirmed' }).send({ abortSignal });
  const { context, value } = await rpc
    .getSignatureStatuses([signature], { searchTransactionHistory: true })
    .send({ abortSignal });
  const [status] = value;
  if (status) return status.confirmationStatus === 'processed' ? 'seen' : status;
  if (!epoch || lastValidBlockHeight === undefined) return 'unseen';
  // Behind a load balancer, the node that has not seen it may be behind the one that gave the height.
  const caughtUp = context.slot >= epoch.absoluteSlot;
  return caughtUp && epoch.blockHeight > lastValidBlockHeight ? 'expired' : 'unseen';
}

async function logsOf(trine: Trine, signature: Signature): Promise<readonly string[]> {
  for (let attempt = 0; attempt < LOG_ATTEMPTS; attempt++) {
    const transaction = await withTimeout(POLL_TIMEOUT_MS, undefined, (abortSignal) =>
      trine.rpc
        .getTransaction(signature, {
          commitment: 'confirmed',
          encoding: 'base64',
          maxSupportedTransactionVersion: 0,
        })
        .send({ abortSignal }),
    ).catch(() => null);
    if (transaction) return transaction.meta?.logMessages ?? [];
    await sleep(trine.confirmation.pollMs);
  }
  return [];
}
