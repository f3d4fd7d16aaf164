import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { describeError, type Log } from '@trine/node';
import { deployedPrograms, type Program, programOf, type Trine, type TrineRpc } from '@trine/sdk';
import { sql, type Updateable } from 'kysely';
import { Alarm } from '../alarm';
import { readSetup } from '../queries/setup';
import type { Db, Tables } from '../store/tables';
import { writeTokenAmounts } from '../write/token-amounts';
import { Follower } from './follower';
import { ChainNode } from './node';
import { prepare } from './prepare';
import { Schedule } from './schedule';
import { subscriber } from './subscriptions';

export interface WriterOptions {
  readonly rpc: TrineRpc;
  readonly trine: Trine;
  readonly embedded: boolean;
  readonly subscriptionsUrl?: string;
  readonly pollMs: number;
  readonly pageSize: number;
  readonly log: Log;
  readonly onWrite: () => void;
}

/** How often the writer of a shared database reads what other servers ask of it. */
const WAKES_MS = 100;
const CLOCK_GAP_MS = 250;
const VACUUM_MS = 600_000;
const [FIRST_RETRY_MS, LONGEST_RETRY_MS] = [200, 10_000];
/** A single failure, such as a node that is a slot behind, is no news. */
const FAILURES_TO_REPORT = 3;

/** The intake, for as long as this server holds the writer's lock. */
export class Writer {
  readonly #ended = new AbortController();
  readonly #stop: AbortSignal;
  readonly #alarm: Alarm;
  readonly #schedule: Schedule;
  readonly #node: ChainNode;
  readonly #followers: ReadonlyMap<Program, Follower>;
  #clockAt = -Infinity;
  #clockAsked = false;
  #vacuumedAt = -Infinity;
  #failures = 0;
  readonly #failing = new Set<Program>();

  constructor(
    private readonly db: Db,
    private readonly options: WriterOptions,
    stop: AbortSignal,
  ) {
    const programs = deployedPrograms(options.trine.deployment);
    this.#stop = AbortSignal.any([stop, this.#ended.signal]);
    // Every subscription and call under way listens to it.
    setMaxListeners(0, this.#stop);
    this.#alarm = new Alarm(this.#stop);
    this.#schedule = new Schedule(programs, options.pollMs);
    const node = (this.#node = new ChainNode(options.rpc, this.#stop));
    this.#followers = new Map(
      programs.map((it) => [it, new Follower(it, { ...options, db, node })]),
    );
  }

  /** Looks at a program soon, and with a clock that has reached `slot` if the chain has. */
  ask(program: Program, slot: bigint): void {
    this.#schedule.ask(program, slot);
    this.#alarm.ring();
  }

  readClock(): void {
    this.#clockAsked = true;
    this.#alarm.ring();
  }

  /** Ends when it is stopped, and throws when the database is lost. */
  async run(): Promise<void> {
    const { trine, pollMs, subscriptionsUrl } = this.options;
    try {
      await prepare(this.db, trine, this.#node, pollMs);
      if (subscriptionsUrl) this.#subscribe(subscriptionsUrl);
      while (!this.#stop.aborted)
        await this.#step().catch((error: unknown) => this.#recover(error));
    } finally {
      this.#ended.abort();
    }
  }

  #subscribe(url: string): void {
    const listen = subscriber(url, this.#stop);
    for (const program of this.#followers.keys()) {
      void listen(programOf(this.options.trine, program), {
        heard: (signature, slot) => {
          this.#schedule.heard(program, signature, slot);
          this.#alarm.ring();
        },
        connected: (isConnected) => {
          this.#schedule.connected(program, isConnected);
          this.#alarm.ring();
        },
      });
    }
  }

  async #step(): Promise<void> {
    const { embedded, pollMs } = this.options;
    if (!embedded) {
      const wakes = await this.db.deleteFrom('wakes').returningAll().execute();
      for (const { program, slot } of wakes) this.#schedule.ask(program, slot);
    }
    const next = this.#schedule.next();
    const clockInMs =
      this.#clockAt + (this.#clockAsked ? CLOCK_GAP_MS : pollMs) - performance.now();
    if (clockInMs <= 0) await this.#readTokens();
    else if (next && next.inMs <= 0) await this.#look(next.program);
    else if (embedded && performance.now() - this.#vacuumedAt > VACUUM_MS) {
      this.#vacuumedAt = performance.now();
      await sql`vacuum analyze`.execute(this.db);
    } else {
      await this.#alarm.sleep(
        Math.min(clockInMs, next?.inMs ?? pollMs, embedded ? pollMs : WAKES_MS),
      );
    }
  }

  async #look(program: Program): Promise<void> {
    const asked = this.#schedule.begin(program);
    try {
      if (asked !== undefined && asked > this.#node.slot) await this.#node.accounts([]);
      const slot = this.#node.slot;
      const look = await (this.#followers.get(program) as Follower).catchUp((listed) =>
        this.#schedule.firstUnlisted(program, listed),
      );
      this.#schedule.end(program, { ...look, slot });
      // The mining vault is known only once Zodiac's config is.
      if (look.first) this.#clockAsked = true;
    } catch (error) {
      this.#schedule.retry(program);
      this.#failing.add(program);
      throw error;
    }
    this.#failing.delete(program);
    if (this.#failing.size === 0) this.#failures = 0;
    await this.#note(this.#failures === 0 ? { problem: null } : {});
  }

  /** Reads the clock, and in the same call what changes with no transaction of the programs. */
  async #readTokens(): Promise<void> {
    this.#clockAsked = false;
    const mints = Object.values(this.options.trine.deployment.mints).map(({ address }) => address);
    const vault = (await readSetup(this.db)).zodiac?.setup.miningVault;
    const accounts = await this.#node.accounts(vault ? [...mints, vault] : mints);
    this.#clockAt = performance.now();
    await writeTokenAmounts(this.db, accounts, 'all');
    await this.#note({});
  }

  /** Throws if the index has been deleted. */
  async #note(more: Updateable<Tables['chain']>): Promise<void> {
    const { subscribed } = this.#schedule;
    await this.db
      .updateTable('chain')
      .set({ ...more, subscribed, time: this.#node.time, read_at: sql`now()` })
      .returning('build')
      .executeTakeFirstOrThrow(() => new Error('The index has been deleted.'));
    this.options.onWrite();
  }

  async #recover(error: unknown): Promise<void> {
    if (this.#stop.aborted) return;
    const problem = ++this.#failures >= FAILURES_TO_REPORT ? describeError(error) : null;
    await this.#note({ problem });
    if (this.#failures === FAILURES_TO_REPORT) {
      this.options.log('warn', `The index cannot follow the chain: ${problem}`);
    }
    const retryMs = Math.min(FIRST_RETRY_MS * 2 ** (this.#failures - 1), LONGEST_RETRY_MS);
    await sleep(retryMs, undefined, { signal: this.#stop }).catch(() => undefined);
  }
}
