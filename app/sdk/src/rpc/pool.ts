import { createSolanaRpcFromTransport, type RpcTransport } from '@solana/kit';
import { parseJsonWithBigInts } from '@solana/rpc-spec-types';
import type { TrineRpc } from '../client';
import { InputError, SendError } from '../errors';
import { sleep } from '../wait';
import { type Answer, configOf, HISTORY, type RpcCall } from './answers';
import type { BackoffLimits } from './backoff';
import { type Asking, Endpoint, type EndpointReport, OverBudgetError } from './endpoint';
import { UpstreamError } from './http';
import { OwnWrites } from './own-writes';
import { Progress } from './progress';
import { redactor } from './redact';
import { Survey } from './survey';
import { UnsupportedError } from './unsupported';

export interface RpcPoolOptions {
  /** How long one request may take. A call also waits no longer than this for an endpoint to rest. */
  readonly timeoutMs?: number;
  readonly backoff?: BackoffLimits;
  /** How many times one call may ask an endpoint that fails. */
  readonly attempts?: number;
  /** An endpoint that gives the same slot for this long has stopped. */
  readonly stallMs?: number;
  /** What messages call the endpoint at each place in the list. By default `RPC 1` and so on. */
  readonly nameOf?: (place: number) => string;
  readonly log?: (level: 'warn', message: string) => void;
}

/** Someone on whose behalf a server calls. Visitors take turns, after the server's own calls. */
export interface Visitor {
  readonly id: string;
  /** Hears of each call that is made for them. */
  readonly onCall?: (call: RpcCall) => void;
}

export interface CallOptions {
  readonly signal?: AbortSignal;
  readonly visitor?: Visitor;
  readonly attempts?: number;
}

type Spoken = Extract<Answer, { text: string }>;

/** The steps of sending a transaction, which go before visitors' other calls. */
const SENDING = new Set([
  'simulateTransaction',
  'getRecentPrioritizationFees',
  'getLatestBlockhash',
  'sendTransaction',
  'getSignatureStatuses',
  'getEpochInfo',
]);
const VISITOR_QUEUE_MS = 5_000;
/** How long a resting endpoint is waited for when another has given a doubtful answer. */
const SECOND_OPINION_MS = 1_000;
/** A node that does not have a transaction this much older than its own slot has pruned it. */
const SETTLED_SLOTS = 150;

/**
 * Solana RPC endpoints in order of preference, used as one. A call goes to the first that follows
 * the chain, has what the call needs and has room in its budget. Nothing that comes out holds a URL.
 */
export class RpcPool {
  readonly #endpoints: readonly Endpoint[];
  readonly #progress: Progress;
  readonly #survey: Survey;
  readonly #writes = new OwnWrites();
  readonly #redact: (text: string) => string;
  readonly #timeoutMs: number;
  readonly #attempts: number;
  readonly #calls = new Map<string, number>();
  #rebroadcasts = 0;

  constructor(urls: readonly string[], options: RpcPoolOptions = {}) {
    if (urls.length === 0) throw new InputError('Name at least one RPC endpoint.');
    const { timeoutMs = 15_000, attempts = 3, stallMs = 10_000, log } = options;
    const { backoff = { firstMs: 500, maxMs: 30_000 }, nameOf = (at) => `RPC ${at + 1}` } = options;
    const progress = (this.#progress = new Progress(stallMs));
    const warn = (message: string): void => log?.('warn', message);
    this.#endpoints = urls.map(
      (url, place) => new Endpoint(url, { name: nameOf(place), place, progress, backoff, warn }),
    );
    this.#survey = new Survey(this.#endpoints, stallMs, timeoutMs);
    this.#redact = redactor(urls);
    this.#timeoutMs = timeoutMs;
    this.#attempts = attempts;
  }

  /** What calls so far have shown of each endpoint. */
  report(): EndpointReport[] {
    return this.#endpoints.map(({ report }) => report);
  }

  /** How many calls of each method it has been given. A call that is tried again counts once. */
  get calls(): ReadonlyMap<string, number> {
    return this.#calls;
  }

  /**
   * A Kit client over these endpoints, whose reads see what any client of the pool has confirmed.
   * Aborting `stop` ends every request that it has open.
   */
  client(stop?: AbortSignal, visitor?: Visitor): TrineRpc {
    return this.#writes.watch(this.plainClient(stop, visitor));
  }

  /** A client whose calls leave as they are written, for a caller that follows slots by itself. */
  plainClient(stop?: AbortSignal, visitor?: Visitor): TrineRpc {
    const transport: RpcTransport = async <T>(request: Parameters<RpcTransport>[0]) => {
      stop?.throwIfAborted();
      const call = request.payload as RpcCall;
      try {
        const text = await this.forward(call, { signal: request.signal ?? stop, visitor });
        return parseJsonWithBigInts(text) as T;
      } catch (cause) {
        if (!(cause instanceof UpstreamError)) throw cause;
        throw new SendError('rpc', `${cause.message} Try again in a moment.`, { cause });
      }
    };
    return createSolanaRpcFromTransport(transport);
  }

  /** The JSON-RPC answer to a call, as text. Throws an `UpstreamError` or an `UnsupportedError`. */
  async forward(call: RpcCall, options: CallOptions = {}): Promise<string> {
    options.visitor?.onCall?.(call);
    this.#calls.set(call.method, (this.#calls.get(call.method) ?? 0) + 1);
    await this.#survey.refresh();
    const asking = this.#asking(call, options);
    const { attempts = this.#attempts } = options;
    const giveUpAt = performance.now() + this.#timeoutMs;
    const order = this.#orderFor(call);
    const tries = new Map<Endpoint, number>();
    const doubtful = new Map<Endpoint, Spoken>();
    const failures = new Map<Endpoint, UpstreamError>();
    // The failure of a send that the endpoint may have passed on all the same.
    let mayHaveLeft: UpstreamError | undefined;

    for (;;) {
      const patienceMs = doubtful.size > 0 ? SECOND_OPINION_MS : giveUpAt - performance.now();
      const open = order.filter(
        (it) =>
          (tries.get(it) ?? 0) < attempts &&
          this.#progress.usable(it.options.place) &&
          it.backoff.waitMs <= Math.max(0, patienceMs),
      );
      const endpoint = this.#best(open, call, asking);
      if (!endpoint) break;
      if (endpoint.backoff.waitMs > 0) await sleep(endpoint.backoff.waitMs + 2, asking.signal);
      const tried = (tries.get(endpoint) ?? 0) + 1;
      tries.set(endpoint, attempts);
      try {
        const answer = await endpoint.ask(call, asking);
        failures.delete(endpoint);
        for (const each of this.#endpoints) each.warnIfStale();
        if (answer.kind === 'lacking' || !this.#progress.usable(endpoint.options.place)) continue;
        // A refusal would tell the sender that nothing has left, and it might then pay twice.
        if (mayHaveLeft && answer.result === undefined) continue;
        if (answer.kind !== 'final') doubtful.set(endpoint, answer);
        else return this.#accept(answer, doubtful);
      } catch (error) {
        if (!(error instanceof UpstreamError)) throw error;
        failures.set(endpoint, error);
        if (error instanceof OverBudgetError) break;
        if (call.method === 'sendTransaction' && error.status !== 429) mayHaveLeft = error;
        const passing = error.status === undefined || error.status === 429 || error.status >= 500;
        if (passing && !mayHaveLeft) tries.set(endpoint, tried);
      }
    }
    const answers = [...doubtful.values()];
    const best = answers.find(({ kind }) => kind === 'lagging') ?? answers[0];
    if (best && !mayHaveLeft) return this.#accept(best);
    throw mayHaveLeft ?? [...failures.values()].at(-1) ?? this.#whyUnanswered(call);
  }

  #asking({ method }: RpcCall, { visitor, signal }: CallOptions): Asking {
    const timeoutMs = this.#timeoutMs;
    // By method, so that a pile of status polls does not hold up a send.
    if (!visitor) return { priority: 'own', caller: method, queueMs: timeoutMs, timeoutMs, signal };
    const priority = SENDING.has(method) ? 'send' : 'read';
    const queueMs = Math.min(VISITOR_QUEUE_MS, timeoutMs);
    return { priority, caller: visitor.id, queueMs, timeoutMs, signal };
  }

  /** An endpoint may take transactions and lose them, so each rebroadcast starts at another. */
  #orderFor(call: RpcCall): readonly Endpoint[] {
    const all = this.#endpoints;
    if (call.method !== 'sendTransaction' || configOf(call).skipPreflight !== true) return all;
    const first = ++this.#rebroadcasts % all.length;
    return [...all.slice(first), ...all.slice(0, first)];
  }

  /** One that is thought to lack something is still asked last, since that may have changed. */
  #best(open: readonly Endpoint[], call: RpcCall, { priority }: Asking): Endpoint | undefined {
    const ranked = open.map((endpoint) => ({
      endpoint,
      lacking: Number(endpoint.lackFor(call) !== undefined),
      stale: Number(this.#progress.staleness(endpoint.options.place) !== undefined),
      waitMs: endpoint.backoff.waitMs + 1_000 * endpoint.budget.delay(priority),
    }));
    ranked.sort((a, b) => a.lacking - b.lacking || a.stale - b.stale || a.waitMs - b.waitMs);
    return ranked[0]?.endpoint;
  }

  #accept({ text, result }: Spoken, doubtful = new Map<Endpoint, Spoken>()): string {
    const [found] = [result].flat() as ({ slot?: number } | null | undefined)[];
    for (const [endpoint, answer] of doubtful) {
      const reached = this.#progress.slot(endpoint.options.place) ?? 0;
      const old = (found?.slot ?? Infinity) + SETTLED_SLOTS < reached;
      if (old && answer.result !== undefined) endpoint.noteLack(HISTORY);
    }
    // Providers quote the URL in their errors.
    return result === undefined ? this.#redact(text) : text;
  }

  #whyUnanswered(call: RpcCall): Error {
    const lacks = this.#endpoints.map((endpoint) => endpoint.lackFor(call));
    const message = this.report()
      .map(({ name, problem }, place) => {
        const lack = lacks[place];
        return lack
          ? `${name} lacks ${lack.what}.`
          : (problem ?? `${name} is resting after a failure.`);
      })
      .join(' ');
    const [first] = lacks.filter((lack) => lack !== undefined);
    // One that has stopped is not waited for, since it may never come back.
    const hopeless = lacks.every(
      (lack, place) => lack ?? ![undefined, 'behind'].includes(this.#progress.staleness(place)),
    );
    return first && hopeless
      ? new UnsupportedError(message, first.code)
      : new UpstreamError(message);
  }
}
