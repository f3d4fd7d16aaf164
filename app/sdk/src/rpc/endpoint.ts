import { parseJsonWithBigInts, stringifyJsonWithBigInts } from '@solana/rpc-spec-types';
import { InputError } from '../errors';
import { withTimeout } from '../wait';
import {
  type Answer,
  batchOf,
  judge,
  type Lack,
  MAX_ACCOUNTS,
  needsOf,
  type RpcCall,
} from './answers';
import { Backoff, type BackoffLimits } from './backoff';
import { CallBudget, type Priority } from './call-budget';
import { blame, exchange, isHttpUrl, UpstreamError } from './http';
import type { Progress, Staleness } from './progress';

/** What is known of one endpoint. It holds nothing of the URL. */
export interface EndpointReport {
  readonly name: string;
  readonly state: 'ok' | 'failing' | Staleness;
  /** A sentence, unless the state is `ok`. */
  readonly problem: string | null;
  readonly slot: number | null;
  /** Calls a second. */
  readonly budget: number | null;
  /** The largest batch of accounts that it is asked for. */
  readonly maxAccounts: number;
  readonly lacks: readonly string[];
}

export interface EndpointOptions {
  readonly name: string;
  readonly place: number;
  readonly progress: Progress;
  readonly backoff: BackoffLimits;
  readonly warn: (message: string) => void;
}

export interface Asking {
  readonly priority: Priority;
  /** Callers of one priority take turns. */
  readonly caller: string;
  /** How long the call may wait for room in the budget. */
  readonly queueMs: number;
  readonly timeoutMs: number;
  readonly signal?: AbortSignal;
}

/** A call found no room in an endpoint's budget in time, and was not sent. */
export class OverBudgetError extends UpstreamError {
  override readonly name = 'OverBudgetError';
}

type WholeAnswer = Exclude<Answer, { kind: 'too-large' }>;
type Accounts = { result: { context: { slot: bigint }; value: unknown[] } };

/** Plans and providers change, so what an endpoint could not do is tried again after this. */
const REMEMBER_MS = 600_000;
const FAILING_AFTER = 3;
const STALENESS: Readonly<Record<Staleness, string>> = {
  stopped: 'has stopped following the chain',
  behind: 'is far behind the other endpoints',
  'other-cluster': 'is on another cluster than the endpoints before it',
};

/** One RPC endpoint, with what has been learned of it. */
export class Endpoint {
  readonly backoff: Backoff;
  readonly budget: CallBudget;
  readonly #url: URL;
  /** When each was last found missing. */
  readonly #lacks = new Map<string, number>();
  #cap = { accounts: MAX_ACCOUNTS, at: -Infinity };
  #lastFailure = '';
  #warnedOf: Staleness | undefined;

  constructor(
    url: string,
    readonly options: EndpointOptions,
  ) {
    if (!isHttpUrl(url)) {
      throw new InputError(`${options.name} needs a URL that starts with http:// or https://.`);
    }
    this.#url = new URL(url);
    this.backoff = new Backoff(options.backoff);
    this.budget = new CallBudget(budgetIn(this.#url, options.name));
  }

  get report(): EndpointReport {
    const { name, place, progress } = this.options;
    const staleness = progress.staleness(place);
    const failing = this.backoff.failures >= FAILING_AFTER;
    return {
      name,
      state: failing ? 'failing' : (staleness ?? 'ok'),
      problem: failing ? this.#lastFailure : staleness ? `${name} ${STALENESS[staleness]}.` : null,
      slot: progress.slot(place) ?? null,
      budget: Number.isFinite(this.budget.perSec) ? this.budget.perSec : null,
      maxAccounts: this.#maxAccounts,
      lacks: [...this.#lacks.keys()].filter((what) => isRecent(this.#lacks.get(what))),
    };
  }

  /** What it is known to lack for this call. */
  lackFor(call: RpcCall): Lack | undefined {
    return needsOf(call).find(({ what }) => isRecent(this.#lacks.get(what)));
  }

  noteLack({ what }: Lack): void {
    if (!isRecent(this.#lacks.get(what))) this.options.warn(`${this.options.name} lacks ${what}.`);
    this.#lacks.set(what, performance.now());
  }

  /** Logs a change in whether it follows the chain, once. */
  warnIfStale(): void {
    const { name, place, progress, warn } = this.options;
    const staleness = progress.staleness(place);
    if (staleness && staleness !== this.#warnedOf) warn(`${name} ${STALENESS[staleness]}.`);
    this.#warnedOf = staleness;
  }

  /** Rests the endpoint and throws an `UpstreamError` if it fails. */
  async ask(call: RpcCall, asking: Asking): Promise<WholeAnswer> {
    try {
      const answer = await this.#askInBatches(call, asking, this.#maxAccounts);
      this.backoff.forgive();
      if (answer.kind === 'lacking') this.noteLack(answer.lack);
      // A pruned node has recent history, so an answer does not show that it has the rest.
      else for (const { what } of needsOf(call).slice(0, 2)) this.#lacks.delete(what);
      return answer;
    } catch (error) {
      asking.signal?.throwIfAborted();
      if (error instanceof OverBudgetError) throw error;
      const failure = blame(this.options.name, error);
      if (failure.status === 429) this.budget.overloaded();
      if (this.backoff.waitMs === 0) this.options.warn(failure.message);
      this.backoff.fail(failure.retryAfterMs);
      this.#lastFailure = failure.message;
      throw failure;
    }
  }

  get #maxAccounts(): number {
    return isRecent(this.#cap.at) ? this.#cap.accounts : MAX_ACCOUNTS;
  }

  async #askInBatches(call: RpcCall, asking: Asking, size: number): Promise<WholeAnswer> {
    const addresses = batchOf(call);
    // More than any node takes is the caller's mistake, and the node's answer says so.
    if (addresses.length > size && addresses.length <= MAX_ACCOUNTS) {
      const parts: Accounts[] = [];
      for (let from = 0; from < addresses.length;) {
        const part = addresses.slice(from, from + Math.min(size, this.#maxAccounts));
        const params = [part, ...(call.params?.slice(1) ?? [])];
        const answer = await this.#askInBatches({ ...call, params }, asking, size);
        if (answer.kind !== 'final' || answer.result === undefined) return answer;
        parts.push(parseJsonWithBigInts(answer.text) as Accounts);
        from += part.length;
      }
      return joined(call, parts);
    }

    const answer = await this.#askOnce(call, asking);
    if (answer.kind !== 'too-large') return answer;
    if (addresses.length < 2 || addresses.length > MAX_ACCOUNTS) {
      const error = { code: -32600, message: `The request is too large for ${this.options.name}.` };
      const text = stringifyJsonWithBigInts({ jsonrpc: '2.0', id: call.id, error });
      return { kind: 'doubtful', text };
    }
    const smaller = answer.most ?? Math.ceil(addresses.length / 2);
    const inParts = await this.#askInBatches(call, asking, smaller);
    // Only success shows that the count was the trouble, and not something else in the request.
    if (inParts.kind === 'final' && inParts.result !== undefined && smaller < this.#maxAccounts) {
      this.#cap = { accounts: smaller, at: performance.now() };
      this.options.warn(`${this.options.name} caps a batch, and gets ${smaller} accounts at most.`);
    }
    return inParts;
  }

  async #askOnce(call: RpcCall, asking: Asking): Promise<Answer> {
    const { priority, caller, queueMs, timeoutMs, signal } = asking;
    const { name, place, progress } = this.options;
    const body = stringifyJsonWithBigInts({ jsonrpc: '2.0', id: 1, ...call });
    const room = withTimeout(queueMs, signal, (it) => this.budget.take(priority, caller, it));
    const done = await room.catch(() => {
      throw new OverBudgetError(`${name} has no room in its budget.`, queueMs);
    });
    const askedAt = performance.now();
    const answer = judge(
      call,
      await exchange(this.#url, { body, timeoutMs, signal }).finally(done),
    );
    if ('slot' in answer && answer.slot !== undefined)
      progress.observe(place, answer.slot, askedAt);
    return answer;
  }
}

function isRecent(at = -Infinity): boolean {
  return performance.now() - at < REMEMBER_MS;
}

/** The parts of a batch as one answer, which is as old as its oldest part. */
function joined({ id }: RpcCall, parts: readonly Accounts[]): WholeAnswer {
  const results = parts.map((part) => part.result);
  const { context } = results.reduce((a, b) => (b.context.slot < a.context.slot ? b : a));
  const result = { context, value: results.flatMap(({ value }) => value) };
  return { kind: 'final', result, text: stringifyJsonWithBigInts({ jsonrpc: '2.0', id, result }) };
}

/** A URL's fragment is never sent, so `#budget=15` can go wherever the URL does. */
function budgetIn({ hash }: URL, name: string): number | undefined {
  if (!/^#budget/i.test(hash)) return undefined;
  const perSec = /^#budget=([1-9]\d{0,5})$/i.exec(hash)?.[1];
  if (perSec) return Number(perSec);
  throw new InputError(`${name} needs a whole number of calls a second as its budget: #budget=15.`);
}
