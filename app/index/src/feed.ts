// What every server knows of the index without a query, whichever of them writes.

import { EventEmitter } from 'node:events';
import { describeError, type Log } from '@trine/node';
import type { Program } from '@trine/sdk';
import type { Change, IndexStatus } from '@trine/sdk/indexed';
import { type RawBuilder, sql } from 'kysely';
import type { Db } from './store/tables';

export interface Progress {
  readonly build: string;
  readonly lastChange: bigint;
  /** 0 for a program that is still being built. */
  readonly slots: Readonly<Partial<Record<Program, number>>>;
  readonly addresses: Readonly<Partial<Record<Program, string>>>;
  readonly historyStartsAt: number | null;
  /** The chain's time. */
  readonly time: number;
  /** How long ago the slowest program should have been polled. Negative while none is due. */
  readonly overdueSecs: number;
  readonly subscribed: boolean;
  readonly problem: string | null;
}

const LAGGING_SECS = 10;

/** `undefined` until a writer has prepared the database. */
export async function readProgress(
  db: Db,
  programs: readonly Program[],
): Promise<Progress | undefined> {
  const age = (column: string): RawBuilder<number> =>
    sql<number>`extract(epoch from now() - ${sql.ref(column)})::float8`;
  const all = await db
    .selectFrom(['chain', 'cursors'])
    .selectAll()
    .select([age('read_at').as('readAgo'), age('checked_at').as('checkedAgo')])
    .execute();
  const rows = all.filter(({ program }) => programs.includes(program));
  if (!rows[0]) return undefined;
  const { build, last_change, time, readAgo, poll_ms, subscribed, problem } = rows[0];
  const starts = rows.flatMap((it) =>
    it.history_starts_at === null ? [] : Number(it.history_starts_at),
  );
  return {
    build,
    lastChange: last_change,
    slots: Object.fromEntries(rows.map(({ program, slot }) => [program, Number(slot)])),
    addresses: Object.fromEntries(rows.map(({ program, address }) => [program, address])),
    historyStartsAt: starts.length > 0 ? Math.max(...starts) : null,
    time: Number(time) + readAgo,
    overdueSecs: Math.max(...rows.map(({ checkedAgo }) => checkedAgo)) - poll_ms / 1_000,
    subscribed,
    problem,
  };
}

/** The slot that all of `programs` have reached. */
export function slotOf(progress: Progress | undefined, programs: readonly Program[]): number {
  return Math.min(...programs.map((program) => progress?.slots[program] ?? 0));
}

export class Feed extends EventEmitter<{ change: [Change]; progress: [] }> {
  progress: Progress | undefined;
  /** Why the database cannot be read. */
  failure: string | undefined;
  #readAt: number | undefined;

  constructor(
    private readonly programs: readonly Program[],
    private readonly log: Log,
  ) {
    super();
    this.setMaxListeners(0);
  }

  async refresh(db: Db): Promise<void> {
    const [last, next] = [this.progress, await readProgress(db, this.programs)];
    const changes = next && (await this.#changes(db, last, next));
    if (this.failure) this.log('info', 'The index has its database again.');
    [this.progress, this.failure, this.#readAt] = [next, undefined, performance.now()];
    for (const change of changes ?? []) this.emit('change', change);
    this.emit('progress');
  }

  fail(error: unknown): void {
    const failure = `The index has no database: ${describeError(error) || 'it does not answer.'}`;
    if (!this.failure) this.log('warn', failure);
    this.failure = failure;
    this.emit('progress');
  }

  async #changes(db: Db, last: Progress | undefined, next: Progress): Promise<Change[]> {
    const slot = slotOf(next, this.programs);
    const reset: Change = {
      slot,
      time: Math.floor(next.time),
      accounts: [],
      tags: '',
      reset: true,
    };
    if (slot === 0) return [];
    if (last?.build !== next.build || slotOf(last, this.programs) === 0) return [reset];
    if (next.lastChange === last.lastChange) return [];
    const rows = await db
      .selectFrom('changes')
      .select('change')
      .where('id', '>', last.lastChange)
      .where('id', '<=', next.lastChange)
      .orderBy('id')
      .execute();
    const isWhole = BigInt(rows.length) === next.lastChange - last.lastChange;
    return isWhole ? rows.map(({ change }) => change) : [reset];
  }

  /** `trouble` is why this server could not begin to write. */
  status(writer: boolean, trouble: string | undefined): IndexStatus {
    const { progress, failure } = this;
    const sinceSecs = (performance.now() - (this.#readAt ?? 0)) / 1_000;
    const lagSecs = progress ? Math.max(0, Math.round(progress.overdueSecs + sinceSecs)) : 0;
    const slot = slotOf(progress, this.programs);
    const problem = trouble ?? progress?.problem ?? null;
    const judge = (): Pick<IndexStatus, 'state' | 'problem'> => {
      if (failure) return { state: 'down', problem: failure };
      if (this.#readAt === undefined)
        return { state: 'starting', problem: 'The index is starting.' };
      if (slot === 0) {
        return { state: 'building', problem: problem ?? "The index is reading the games' past." };
      }
      if (problem) return { state: 'lagging', problem };
      if (lagSecs <= LAGGING_SECS) return { state: 'live', problem };
      return { state: 'lagging', problem: `The index is ${lagSecs} seconds behind the chain.` };
    };
    return {
      ...judge(),
      slot,
      slots: progress?.slots ?? {},
      time: progress ? Math.floor(progress.time + sinceSecs) : 0,
      lagSecs,
      writer,
      subscribed: progress?.subscribed ?? false,
      historyStartsAt: progress?.historyStartsAt ?? null,
    };
  }
}
