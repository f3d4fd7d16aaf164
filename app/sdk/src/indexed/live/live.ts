import type { Address } from '@solana/kit';
import { programAt, type Trine, type TrineRpc } from '../../client';
import type { Program } from '../../programs';
import { lastWrite } from '../../rpc/own-writes';
import { type Change, tagOf } from '../change';
import { connectIndex, type IndexClient } from '../http';
import { type AccountSource, type AsOf, readThrough } from '../source';
import { followChanges, type StreamStatus } from '../stream';
import { Answers } from './answers';
import { Mirror } from './mirror';
import { holderIn, routeQuestion, rpcQuestion } from './questions';

/** Unless it is `live`, nothing is kept, and every reading says that it must be polled. */
export type LiveState = 'connecting' | 'live' | 'lagging' | 'lost' | 'stopped';

export interface LiveOptions {
  /** The Trine server's address. */
  readonly url: string;
  /** The read with this key would now give something else. Said once for each reading. */
  readonly onStale: (key: string) => void;
  readonly onState?: (state: LiveState) => void;
  /** Hears the chain's Unix time whenever the stream gives it. */
  readonly onTime?: (time: number) => void;
  readonly fetch?: typeof fetch;
}

export interface Reading<T> {
  readonly value: T;
  /** It used something that the stream does not report, so only polling keeps it fresh. */
  readonly polled: boolean;
  /** It used the clock. Running it again as time passes makes no request. */
  readonly timed: boolean;
}

interface Watch {
  readonly names: Set<string>;
  running: boolean;
  stale: boolean;
  polled: boolean;
  timed: boolean;
}

/** A first read waits this long for the stream, and then goes ahead without it. */
const CONNECT_WAIT_MS = 3_000;
/** A step this small is jitter between two readings of the clock. */
const JITTER_SECS = 3;
/** A read that changes overtake this many times is shown as it is, and said to be stale soon after. */
const MOST_RUNS = 3;
const OVERTAKEN_PAUSE_MS = 250;
/** The stream is gzipped, and a change takes about this much of its JSON's length. */
const STREAM_RATIO = 0.55;

/**
 * Runs the SDK's readers, notes what each one uses, and says when the server's stream changes any
 * of it. What they read is kept, so running one again asks only for what changed.
 */
export class Live {
  readonly #index: IndexClient;
  readonly #answers = new Answers((names) => this.#notify(names));
  readonly #watches = new Map<string, Watch>();
  /** The tags of the wallets whose holdings or inbox have been read. */
  readonly #wallets = new Set<string>();
  /** The slot up to which the stream has told of each program's changes. */
  readonly #heard = new Map<Program | undefined, bigint>();
  #mirror: Mirror;
  #state: LiveState = 'stopped';
  #clock = { time: 0, at: 0 };
  /** No reader is given a time before that of an account that it reads. */
  #changedAt = 0;
  #following: AbortController | undefined;
  #connected: Promise<void> | undefined;
  #onConnected: (() => void) | undefined;

  constructor(
    private readonly trine: Trine,
    private readonly options: LiveOptions,
  ) {
    const { url, fetch } = options;
    const floor = (): bigint => lastWrite(trine);
    this.#index = connectIndex({ url, fetch, deployment: trine.deployment, floor });
    this.#mirror = this.#newMirror();
  }

  get state(): LiveState {
    return this.#state;
  }

  start(): void {
    if (this.#following) return;
    this.#following = new AbortController();
    this.#connected = new Promise((resolve) => {
      const timer = setTimeout(resolve, CONNECT_WAIT_MS);
      this.#onConnected = () => resolve(clearTimeout(timer));
    });
    this.#enter('connecting');
    void followChanges({
      url: this.options.url,
      fetch: this.options.fetch,
      signal: this.#following.signal,
      onChange: (change) => this.#apply(change),
      onStatus: (status) => this.#hear(status),
      onLost: () => this.#enter('lost'),
    });
  }

  stop(): void {
    this.#following?.abort();
    this.#following = undefined;
    this.#enter('stopped');
  }

  /** Runs `read`, and watches what it used in place of the last reading with this key. */
  async read<T>(key: string, read: (trine: Trine) => T | Promise<T>): Promise<Reading<T>> {
    await this.#connected;
    for (let run = 1; ; run++) {
      const live = this.#state === 'live';
      const names = new Set<string>();
      const watch = { names, running: true, stale: false, polled: !live, timed: false };
      this.#watches.set(key, watch);
      const through = live
        ? { rpc: this.#keepingRpc(watch), index: this.#keepingIndex(watch) }
        : { rpc: this.trine.rpc, index: this.#index };
      const value = await readThrough(this.trine, through, read).finally(() => {
        watch.running = false;
      });
      if (watch.stale && run < MOST_RUNS && this.#watches.get(key) === watch) continue;
      if (watch.stale) setTimeout(() => this.options.onStale(key), OVERTAKEN_PAUSE_MS);
      return { value, polled: watch.polled, timed: watch.timed };
    }
  }

  /** Runs `read` over the index, and neither keeps nor watches anything. */
  readOnce<T>(read: (trine: Trine) => T | Promise<T>): Promise<T> {
    return readThrough(this.trine, { rpc: this.trine.rpc, index: this.#index }, read);
  }

  /** Stops watching a read that nothing shows any longer. */
  release(key: string): void {
    this.#watches.delete(key);
  }

  /** Tokens and NFTs can move outside the games, unseen by the stream. Later reads ask afresh. */
  forgetHoldings(): void {
    this.#answers.forget();
  }

  /** A reading of the chain's clock from somewhere else than the stream. */
  setTime(time: number): void {
    const estimate = this.#now();
    this.#clock = { time, at: performance.now() };
    if (Math.abs(time - estimate) <= JITTER_SECS) return;
    for (const [key, watch] of this.#watches) if (watch.timed) this.#outdate(key, watch);
  }

  #now(): number {
    const estimate = this.#clock.time + (performance.now() - this.#clock.at) / 1_000;
    return Math.max(Math.floor(estimate), this.#changedAt);
  }

  #newMirror(): Mirror {
    return new Mirror(this.#index, (program, slot) => {
      const floor = lastWrite(this.trine);
      return slot >= floor || (this.#heard.get(programAt(this.trine, program)) ?? 0n) >= floor;
    });
  }

  #enter(state: LiveState): void {
    if (state !== 'connecting') this.#onConnected?.();
    if (state === this.#state) return;
    // What was read before a stop has not been watched since, however connecting ends.
    const wasWatched = this.#state === 'live' || this.#state === 'connecting';
    this.#state = state;
    if (wasWatched || state === 'live') this.#reset();
    this.options.onState?.(state);
  }

  #reset(): void {
    this.#mirror = this.#newMirror();
    this.#answers.forget();
    this.#heard.clear();
    this.#changedAt = 0;
    if (this.#state === 'stopped') return;
    for (const [key, watch] of this.#watches) this.#outdate(key, watch);
  }

  #hear({ time, lagging }: StreamStatus): void {
    if (!lagging) {
      this.setTime(time);
      this.options.onTime?.(this.#now());
    }
    this.#enter(lagging ? 'lagging' : 'live');
  }

  #apply(change: Change): void {
    if (this.#state !== 'live') return;
    const { program, slot, time, accounts, tags, reset } = change;
    this.#answers.spend(STREAM_RATIO * JSON.stringify(change).length);
    // A change may be told late, so its time only ever moves the clock forward.
    if (time > this.#now()) this.#hear({ slot, time, lagging: false });
    if (reset || this.#mirror.isFull || this.#answers.isFull) return this.#reset();
    this.#changedAt = Math.max(this.#changedAt, time);
    if (program) this.#heard.set(program, BigInt(slot));
    this.#notify(this.#mirror.apply(accounts, BigInt(slot)));
    const changed = accounts.flatMap(([address, kind]) => [tagOf(address), kind]);
    const all = new Set([...tags.split(' '), ...changed]);
    const concernsPlayer = [...this.#wallets].some((tag) => all.has(tag));
    this.#answers.overtake(all, slot, concernsPlayer);
  }

  #notify(names: readonly string[]): void {
    for (const [key, watch] of this.#watches) {
      if (names.some((name) => watch.names.has(name))) this.#outdate(key, watch);
    }
  }

  #outdate(key: string, watch: Watch): void {
    if (watch.stale) return;
    watch.stale = true;
    if (!watch.running) this.options.onStale(key);
  }

  #keepingIndex(watch: Watch): AccountSource {
    const note = (name: string): void => void watch.names.add(name);
    // After a failure the reader turns to the RPC, and the stream may not tell when to come back.
    const fail = (error: unknown): never => {
      watch.polled = true;
      throw error;
    };
    const current = <T>(value: T): AsOf<T> => ({ slot: lastWrite(this.trine), value });
    return {
      keepsAccounts: true,
      accounts: (...wanted) => this.#mirror.accounts(note, ...wanted).then(current, fail),
      scan: (...wanted) => this.#mirror.scan(note, ...wanted).then(current, fail),
      clock: () => {
        watch.timed = true;
        return Promise.resolve(current(BigInt(this.#now())));
      },
      query: (route, params, depends) => {
        if (!depends) watch.polled = true;
        if (!depends) return this.#index.query(route, params);
        if (route === 'inbox') this.#showWallet(depends.addresses?.[0]);
        const question = routeQuestion(this.#index, route, params, depends);
        const name = this.#sinceLastWrite(question.name);
        note(name);
        return this.#answers.get({ ...question, name }).catch(fail);
      },
    };
  }

  /** No answer from before the page's last transaction is given again. */
  #sinceLastWrite(name: string): string {
    return `${lastWrite(this.trine)} ${name}`;
  }

  #showWallet(wallet: Address | undefined): void {
    if (wallet) this.#wallets.add(tagOf(wallet));
  }

  #keepingRpc(watch: Watch): TrineRpc {
    const { rpc } = this.trine;
    const call = (method: string, params: unknown[]): unknown => {
      // After a failure of the index, these are the games' accounts, which must not be kept.
      const question = !watch.polled && rpcQuestion(rpc, method, params);
      if (!question) {
        watch.polled = true;
        return (Reflect.get(rpc, method) as (...params: unknown[]) => unknown)(...params);
      }
      this.#showWallet(holderIn(method, params));
      const name = this.#sinceLastWrite(question.name);
      watch.names.add(name);
      return { send: () => this.#answers.get({ ...question, name }) };
    };
    return new Proxy(rpc, {
      get: (_, method) =>
        typeof method === 'string' && method !== 'then'
          ? (...params: unknown[]): unknown => call(method, params)
          : undefined,
    });
  }
}
