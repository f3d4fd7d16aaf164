import { randomUUID } from 'node:crypto';

import { MIN_SLOT_NOT_REACHED, type RpcCall } from '@trine/sdk/rpc';

/** An endpoint's answer, which any visitor who asked the same can be given. */
export interface Answer {
  readonly text: string;
  /** It has a result, and the result is not `null`. */
  readonly found: boolean;
  /** The node has not reached the call's `minContextSlot`. */
  readonly lagging: boolean;
  /** The slot that it reflects, if it says. */
  readonly slot: number | undefined;
  /** The latest slot in which it shows a transaction as confirmed, or 0. */
  readonly confirms: number;
}

interface Envelope {
  result?: { context?: { slot?: number }; value?: unknown } | null;
  error?: { code?: unknown } | null;
}

type Status = { slot?: unknown; confirmationStatus?: unknown } | null;

/**
 * The id of every call that leaves. Parsing an answer and writing it again would round its 64-bit
 * numbers, so the visitor's own id is put in by replacing this text.
 */
export const SHARED_ID = randomUUID();

export function textFor(id: unknown, { text }: Answer): string {
  return text.replace(`"${SHARED_ID}"`, () => JSON.stringify(id));
}

export function readAnswer({ method }: RpcCall, text: string): Answer {
  const { result, error } = JSON.parse(text) as Envelope;
  const statuses = method === 'getSignatureStatuses' ? [result?.value].flat() : [];
  const confirmed = (statuses as (Status | undefined)[]).map((it) =>
    typeof it?.slot === 'number' && it.confirmationStatus !== 'processed' ? it.slot : 0,
  );
  return {
    text,
    found: result !== undefined && result !== null,
    lagging: error?.code === MIN_SLOT_NOT_REACHED,
    slot: result?.context?.slot,
    confirms: Math.max(0, ...confirmed),
  };
}
