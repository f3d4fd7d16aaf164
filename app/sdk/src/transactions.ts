// Reading a past transaction, and saying why one cannot be read.

import {
  isSolanaError,
  type Signature,
  SOLANA_ERROR__JSON_RPC__SERVER_ERROR_UNSUPPORTED_TRANSACTION_VERSION as UNSUPPORTED_VERSION,
} from '@solana/kit';
import type { Trine } from './client';
import { TrineError } from './errors';
import { isUnsupported } from './rpc/unsupported';

/** Options of `getTransaction` that admit every version that the SDK reads. */
export const ANY_VERSION = { commitment: 'confirmed', maxSupportedTransactionVersion: 1 } as const;

const WHY = {
  missing: (signature) =>
    `The RPC server has no transaction ${signature}. It may be too new, too old for the server's history, or on another cluster.`,
  'no-history': (signature) =>
    `The RPC server keeps no history, so it cannot return transaction ${signature}. Use another server.`,
  version: (signature) =>
    `Transaction ${signature} is in a format that the RPC server or this SDK does not read yet.`,
  'no-logs': (signature) =>
    `The RPC server kept no logs of transaction ${signature}, and results are recorded there. Use another server.`,
  'logs-cut': (signature) =>
    `The logs of transaction ${signature} were cut short, and a result recorded after the cut is lost.`,
  'bad-event': (signature) =>
    `Transaction ${signature} holds an event that this SDK cannot decode. Update the SDK.`,
} satisfies Record<string, (signature: Signature) => string>;

/** A transaction, or a part of it, cannot be read. */
export class UnreadableError extends TrineError {
  override readonly name = 'UnreadableError';

  constructor(
    readonly signature: Signature,
    readonly why: keyof typeof WHY,
    options?: ErrorOptions,
  ) {
    super('not-found', WHY[why](signature), options);
  }
}

/** Why `getTransaction` failed, if asking again would be useless. */
export function whyUnreadable(error: unknown): 'version' | 'no-history' | undefined {
  if (isSolanaError(error, UNSUPPORTED_VERSION)) return 'version';
  return isUnsupported(error) ? 'no-history' : undefined;
}

export interface Outcome {
  readonly failed: boolean;
  readonly logs: readonly string[];
}

/** What a confirmed transaction of any version did. Anyone may send one, in any format. */
export async function fetchOutcome(
  trine: Trine,
  signature: Signature,
  abortSignal?: AbortSignal,
): Promise<Outcome> {
  const transaction = await trine.rpc
    .getTransaction(signature, { ...ANY_VERSION, encoding: 'base64' })
    .send({ abortSignal })
    .catch((cause: unknown) => {
      const why = whyUnreadable(cause);
      throw why ? new UnreadableError(signature, why, { cause }) : cause;
    });
  if (!transaction) throw new UnreadableError(signature, 'missing');
  const { meta } = transaction;
  if (!meta?.logMessages) throw new UnreadableError(signature, 'no-logs');
  return { failed: meta.err !== null, logs: meta.logMessages };
}
