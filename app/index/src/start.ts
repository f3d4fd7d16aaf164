import { setTimeout as sleep } from 'node:timers/promises';
import type { Address } from '@solana/kit';
import { describeError, type Log } from '@trine/node';
import {
  type BytesAt,
  createTrine,
  deployedPrograms,
  type Program,
  PROGRAM_TITLES,
  programOf,
  type Trine,
} from '@trine/sdk';
import type { Change, IndexAnswer, IndexParams, IndexRoute, IndexStatus } from '@trine/sdk/indexed';
import { sql } from 'kysely';
import { Alarm } from './alarm';
import { type Index, IndexError, type IndexOptions, type StoredAccount } from './contract';
import { Feed, readProgress, slotOf } from './feed';
import { ForeignIndexError } from './intake/prepare';
import { Writer } from './intake/writer';
import { scanAll, storedAccounts } from './queries/accounts';
import type { Reading } from './queries/reading';
import { parseParams, type Route, ROUTES } from './routes';
import { migrate } from './store/migrations';
import { openStore, type Store } from './store/open';
import type { Db } from './store/tables';

const POLL_MS = 15_000;
const SIGNATURES_PER_CALL = 1_000;
/** How often a server reads the changes of a database that another may write. */
const SHARED_FEED_MS = 150;
const RETRY_MS = 1_000;
/** Beginning to write costs RPC calls, so a failure to is tried again ever more slowly. */
const LONGEST_RETRY_MS = 15_000;
const REACH_MS = 2_500;
const ASK_AGAIN_MS = 300;

/** Opens the store and follows the chain, both in the background. */
export function startIndex(options: IndexOptions): Index {
  return new RunningIndex(options);
}

class RunningIndex implements Index {
  readonly #stopping = new AbortController();
  readonly #stop = this.#stopping.signal;
  readonly #refresh = new Alarm(this.#stop);
  readonly #trine: Trine;
  readonly #programs: readonly Program[];
  readonly #log: Log;
  readonly #feed: Feed;
  readonly #running: Promise<void>;
  #opening: Promise<Store>;
  #store: Store | undefined;
  #writer: Writer | undefined;
  #trouble: string | undefined;
  #isForeign = false;

  constructor(private readonly options: IndexOptions) {
    this.#trine = createTrine(options);
    this.#programs = deployedPrograms(options.deployment);
    this.#log = options.log ?? ((): void => undefined);
    this.#feed = new Feed(this.#programs, this.#log);
    this.#opening = openStore(options);
    this.#running = this.#run();
  }

  async database(): Promise<Db> {
    try {
      return (await this.#opening).db;
    } catch (cause) {
      throw new IndexError('unavailable', 'The index has no database.', { cause });
    }
  }

  status(): IndexStatus {
    return this.#feed.status(this.#writer !== undefined, this.#trouble);
  }

  async query<R extends IndexRoute>(name: R, params: IndexParams<R>): Promise<IndexAnswer<R>> {
    if (name === 'status') return this.status();
    const route = ROUTES[name] as Route<R>;
    const needed = route.programs(params);
    const programs = needed.filter((program) => this.#programs.includes(program));
    if (programs.length === 0) {
      const title = PROGRAM_TITLES[needed[0] ?? 'zodiac'];
      throw new IndexError('bad-request', `${title} is not part of this deployment.`);
    }
    const { minSlot = 0 } = params as { minSlot?: number };
    if (this.status().slot > 0) await this.reach(minSlot, { programs });
    return this.#read(programs, async (reading) => {
      const { slot } = reading;
      if (slot >= minSlot) return { slot, ...(await route.run(reading, params)) } as IndexAnswer<R>;
      throw new IndexError('behind', `The index has reached slot ${slot}, not yet ${minSlot}.`);
    });
  }

  async answer(route: IndexRoute, search: URLSearchParams): Promise<object> {
    return this.query(route, parseParams(route, search));
  }

  scan(program: Program, filters: readonly BytesAt[]): Promise<StoredAccount[]> {
    return this.#read([program], ({ db }) => scanAll(db, program, filters));
  }

  accounts(addresses: readonly Address[]): Promise<(StoredAccount | null)[]> {
    return this.#read(this.#programs, ({ db }) => storedAccounts(db, addresses));
  }

  onChange(listener: (change: Change) => void): () => void {
    const guarded = (change: Change): void => {
      try {
        listener(change);
      } catch (error) {
        this.#log('error', `A listener to the index failed: ${describeError(error)}`);
      }
    };
    this.#feed.on('change', guarded);
    return () => this.#feed.off('change', guarded);
  }

  wake(programs?: readonly Program[]): void {
    this.#writer?.readClock();
    this.#ask(programs ?? (this.status().subscribed ? [] : this.#programs), 0);
  }

  async reach(
    slot: number,
    { programs = this.#programs, timeoutMs = REACH_MS }: Parameters<Index['reach']>[1] = {},
  ): Promise<boolean> {
    const behind = (): Program[] =>
      programs.filter(
        (it) => this.#programs.includes(it) && slotOf(this.#feed.progress, [it]) < slot,
      );
    if (behind().length === 0) return true;
    const giveUpAt = performance.now() + timeoutMs;
    const progressed = new Alarm(new AbortController().signal);
    const ring = (): void => progressed.ring();
    this.#feed.on('progress', ring);
    let askAt = 0;
    while (behind().length > 0 && performance.now() < giveUpAt && !this.#stop.aborted) {
      if (performance.now() >= askAt) {
        this.#ask(behind(), slot);
        askAt = performance.now() + ASK_AGAIN_MS;
      }
      await progressed.sleep(Math.min(askAt, giveUpAt) - performance.now());
    }
    this.#feed.off('progress', ring);
    return behind().length === 0;
  }

  async stop(): Promise<void> {
    this.#stopping.abort();
    await this.#running;
  }

  #ask(programs: readonly Program[], slot: number): void {
    if (this.#writer) {
      for (const program of programs) this.#writer.ask(program, BigInt(slot));
    } else if (programs.length > 0) {
      this.#store?.db
        .insertInto('wakes')
        .values(programs.map((program) => ({ program, slot })))
        .onConflict((on) =>
          on.column('program').doUpdateSet({ slot: sql`greatest(wakes.slot, excluded.slot)` }),
        )
        .execute()
        // The feed reports a lost database, and a lost wake-up only delays.
        .catch(() => undefined);
    }
  }

  /** Runs queries on one snapshot of the database. */
  async #read<T>(programs: readonly Program[], run: (reading: Reading) => Promise<T>): Promise<T> {
    const unavailable = (cause?: unknown): IndexError =>
      new IndexError(
        'unavailable',
        `The index is ${cause ? 'down' : 'not ready'}. Try again soon.`,
        { cause },
      );
    if (!this.#store) throw unavailable(this.#feed.failure);
    try {
      const transaction = this.#store.db.transaction().setIsolationLevel('repeatable read');
      return await transaction.execute(async (db) => {
        const progress = await readProgress(db, this.#programs);
        const slot = slotOf(progress, programs);
        const isOurs = (it: Program): boolean =>
          progress?.addresses[it] === programOf(this.#trine, it);
        if (!progress || slot === 0 || !programs.every(isOurs) || this.#isForeign)
          throw unavailable();
        const { historyStartsAt } = progress;
        return run({
          db,
          trine: this.#trine,
          slot,
          time: Math.floor(progress.time),
          historyStartsAt,
        });
      });
    } catch (error) {
      if (error instanceof IndexError) throw error;
      if (!this.#feed.failure)
        this.#log('warn', `A query of the index failed: ${describeError(error)}`);
      throw unavailable(error);
    }
  }

  async #run(): Promise<void> {
    while (!this.#store && !this.#stop.aborted) {
      try {
        this.#store = await this.#opening;
      } catch (error) {
        this.#feed.fail(error);
        if (await this.#pause(RETRY_MS)) this.#opening = openStore(this.options);
      }
    }
    const store = await this.#opening.catch(() => undefined);
    if (!store) return;
    const writing = this.options.intake === false ? undefined : this.#write(store);
    while (!this.#stop.aborted) {
      await this.#feed.refresh(store.db).catch((error: unknown) => this.#feed.fail(error));
      await this.#refresh.sleep(
        store.embedded ? POLL_MS : this.#feed.failure ? RETRY_MS : SHARED_FEED_MS,
      );
    }
    await writing;
    await store.close();
  }

  /** Writes whenever no other server does. */
  async #write(store: Store): Promise<void> {
    const {
      rpc,
      subscriptionsUrl,
      pollMs = POLL_MS,
      pageSize = SIGNATURES_PER_CALL,
    } = this.options;
    const options = {
      ...{ rpc, subscriptionsUrl, pollMs, pageSize, embedded: store.embedded },
      trine: this.#trine,
      log: this.#log,
      onWrite: (): void => {
        [this.#trouble, this.#isForeign, retryMs] = [undefined, false, RETRY_MS];
        this.#refresh.ring();
      },
    };
    let retryMs = RETRY_MS;
    do {
      try {
        await store.asWriter(async (db) => {
          // The database may be a new one, in the place of one that was lost.
          await migrate(store.db);
          await (this.#writer = new Writer(db, options, this.#stop)).run();
        });
        [this.#trouble, retryMs] = [undefined, RETRY_MS];
      } catch (error) {
        const trouble = `The index cannot write: ${describeError(error)}`;
        if (!this.#trouble && !this.#stop.aborted) this.#log('warn', trouble);
        if (this.#trouble && this.#writer) retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
        this.#trouble = trouble;
        this.#isForeign ||= error instanceof ForeignIndexError;
      }
      this.#writer = undefined;
    } while (await this.#pause(retryMs));
  }

  /** Resolves to whether it is still running. */
  #pause(ms: number): Promise<boolean> {
    return sleep(ms, true, { signal: this.#stop }).catch(() => false);
  }
}
