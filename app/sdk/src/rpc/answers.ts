import { type HttpAnswer, refusalOf, UpstreamError } from './http';
import { LACK_CODES } from './unsupported';

export interface RpcCall {
  readonly id?: unknown;
  readonly method: string;
  readonly params?: readonly unknown[];
}

/** Something that an endpoint does not have. */
export interface Lack {
  /** Ends the sentence "RPC 1 lacks …". */
  readonly what: string;
  readonly code: number;
}

/** What an endpoint's answer means for the call. */
export type Answer =
  /** `final` is the answer. Another endpoint may do better than `doubtful` or `lagging`. */
  | {
      readonly kind: 'final' | 'doubtful' | 'lagging';
      readonly text: string;
      readonly result?: unknown;
      /** How far the node had got, if the answer shows it. */
      readonly slot?: number;
    }
  | { readonly kind: 'lacking'; readonly lack: Lack }
  /** `most` is the cap on a batch, if the endpoint names it. */
  | { readonly kind: 'too-large'; readonly most?: number };

interface Envelope {
  result?: unknown;
  error?: { code?: unknown; message?: unknown } | null;
}

interface Config {
  commitment?: unknown;
  minContextSlot?: unknown;
  searchTransactionHistory?: unknown;
  skipPreflight?: unknown;
  until?: unknown;
}

export const MAX_ACCOUNTS = 100;
export const HISTORY: Lack = { what: 'transaction history', code: LACK_CODES.history };

/** Providers turn these off, often with an HTTP status that would otherwise mean a bad key. */
const OFTEN_OFF = new Set([
  'getProgramAccounts',
  'getRecentPrioritizationFees',
  'getSignaturesForAddress',
  'getTokenAccountsByOwner',
  'getTokenLargestAccounts',
  'getTransaction',
]);
const TURNED_OFF = [402, 403, 404, 405, 410, 501];
const OVERLOADED = [429, -32429];
const NODE_UNHEALTHY = -32005;
export const MIN_SLOT_NOT_REACHED = -32016;
const INTERNAL_ERROR = -32603;
const NO_HISTORY = [LACK_CODES.history, -32019];
const BATCH_CAP = /too many (?:inputs|accounts|keys)|limited to|batch (?:size|limit)/i;

export function configOf({ params = [] }: RpcCall): Config {
  const last = params.at(-1);
  return typeof last === 'object' && last !== null && !Array.isArray(last) ? last : {};
}

/** The addresses of a `getMultipleAccounts`, and none for any other call. */
export function batchOf({ method, params = [] }: RpcCall): readonly unknown[] {
  return method === 'getMultipleAccounts' && Array.isArray(params[0]) ? params[0] : [];
}

/** Everything that an endpoint could lack for this call. */
export function needsOf(call: RpcCall): Lack[] {
  return [methodLack(call), indexLack(call), ...(readsHistory(call) ? [HISTORY] : [])];
}

/** Throws an `UpstreamError` for an answer that is the endpoint's failure. */
export function judge(call: RpcCall, http: HttpAnswer): Answer {
  const { status, text } = http;
  const { result, error } = parseEnvelope(text) ?? {};
  const code = Number(error?.code);
  const message = typeof error?.message === 'string' ? error.message : '';

  if (code === LACK_CODES.index) return { kind: 'lacking', lack: indexLack(call) };
  if (NO_HISTORY.includes(code)) return { kind: 'lacking', lack: HISTORY };
  const off = TURNED_OFF.includes(status) || /for a specific RPC call/i.test(message);
  if (code === LACK_CODES.method || (off && OFTEN_OFF.has(call.method))) {
    return { kind: 'lacking', lack: methodLack(call) };
  }
  if (OVERLOADED.includes(code)) {
    throw new UpstreamError('answered with HTTP 429', http.retryAfterMs, 429);
  }
  const { length } = batchOf(call);
  const capped = status !== 429 && length > 1 && length <= MAX_ACCOUNTS && BATCH_CAP.test(message);
  if (status === 413 || capped) {
    const named = Math.min(...(message.match(/\b[1-9]\d*\b/g) ?? []).map(Number));
    return { kind: 'too-large', most: named < length ? named : undefined };
  }
  // Some providers give 400 with a JSON-RPC error, which is the request's fault.
  if (status !== 200 && !(status === 400 && error)) throw refusalOf(http);
  if (code === NODE_UNHEALTHY) throw new UpstreamError('is overloaded or behind');
  if (code === MIN_SLOT_NOT_REACHED) return { kind: 'lagging', text };
  if (error) return { kind: code === INTERNAL_ERROR ? 'doubtful' : 'final', text };
  if (result === undefined) throw new UpstreamError('did not answer in JSON-RPC');
  return judgeResult(call, text, result);
}

function judgeResult(call: RpcCall, text: string, result: unknown): Answer {
  const { method } = call;
  const { commitment, minContextSlot, until } = configOf(call);
  const { context, value } = { ...(result as { context?: { slot?: unknown }; value?: unknown }) };
  // A short list would read as accounts that do not exist.
  if (method === 'getMultipleAccounts' && (value as [])?.length !== batchOf(call).length) {
    throw new UpstreamError('left accounts out of its answer');
  }
  const given = method === 'getSlot' ? result : context?.slot;
  const current = commitment === 'confirmed' || commitment === 'processed';
  const slot = current && typeof given === 'number' ? given : undefined;
  if (slot !== undefined && slot < Number(minContextSlot)) return { kind: 'lagging', text, slot };

  // A node that has pruned its history answers as though nothing had happened.
  const empty =
    result === null ||
    (Array.isArray(result) && result.length === 0 && until === undefined) ||
    (Array.isArray(value) && value.includes(null));
  return { kind: readsHistory(call) && empty ? 'doubtful' : 'final', text, result, slot };
}

function parseEnvelope(text: string): Envelope | undefined {
  try {
    return JSON.parse(text) as Envelope;
  } catch {
    return undefined;
  }
}

function readsHistory(call: RpcCall): boolean {
  const searches = configOf(call).searchTransactionHistory === true;
  return searches || call.method === 'getTransaction' || call.method === 'getSignaturesForAddress';
}

function methodLack({ method }: RpcCall): Lack {
  return { what: method, code: LACK_CODES.method };
}

function indexLack({ method }: RpcCall): Lack {
  return { what: `the account index for ${method}`, code: LACK_CODES.index };
}
