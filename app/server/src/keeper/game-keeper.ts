import { Backoff, describeError } from '@trine/node';
import { drawExpiresAt, type PendingDraw, pendingDraws } from '@trine/sdk';

import type { Chore, Job } from '../games/service';
import { ClockWatch } from './clock-watch';
import type { KeeperContext } from './context';
import { drawSteps } from './draw-tasks';
import { FightSettler } from './fights';
import { JobRunner, type Task } from './job-runner';
import { Loop } from './loop';
import { reclaimRent } from './reclaim-rent';
import { Scan } from './scan';
import { lend, send } from './send';

export interface GameBacklog {
  /** Committed draws, due or not. */
  readonly pendingDraws: number;
  /** Draws that are due and unsettled. */
  readonly backlog: number;
  readonly oldestDueSecs: number;
  /** Draws that their players can end without randomness. */
  readonly expiredDraws: number;
  readonly failingJobs: number;
  readonly clockLagSecs: number | null;
  /** `null` before the first scan. */
  readonly scannedSecsAgo: number | null;
}

interface ChoreState {
  readonly chore: Chore;
  readonly jobs: Scan<Job>;
  readonly backoff: Backoff;
  lookedAt: bigint;
  looking?: Promise<void>;
}

/** A busy game outdates its chores on every tick, and they can wait this many. */
const TICKS_BETWEEN_CHORE_SCANS = 3;
/** A scan finds nothing that could start while every slot is taken. */
const TICKS_BETWEEN_BUSY_SCANS = 5;

/** Keeps one game moving. All that it knows comes from its last scans, so it can stop at any time. */
export class GameKeeper {
  readonly clock: ClockWatch;
  readonly #draws = new Scan<PendingDraw>();
  readonly #chores: readonly ChoreState[];
  readonly #runner: JobRunner;
  readonly #fights: FightSettler | undefined;
  readonly #ticks: Loop;
  readonly #clockChecks: Loop;
  #version: string | undefined;
  #now = 0n;

  constructor(
    readonly context: KeeperContext,
    chores: readonly Chore[],
    concurrency: number,
  ) {
    const { log, signal, timing } = context;
    this.#chores = [...chores, reclaimRent(context, () => this.#draws.found)].map((chore) => ({
      chore,
      jobs: new Scan<Job>(),
      backoff: new Backoff(timing.retry),
      lookedAt: 0n,
    }));
    this.#runner = new JobRunner({
      concurrency,
      retry: timing.retry,
      log,
      signal,
      onChange: () => this.#outdate(),
      onIdle: () => this.wake(),
    });
    this.#fights = context.game === 'zodiac' ? new FightSettler(context, concurrency) : undefined;
    this.clock = new ClockWatch(context);
    this.#ticks = new Loop(
      context,
      'scan',
      () => this.#tick(),
      () => timing.tickMs,
    );
    this.#clockChecks = new Loop(
      context,
      'clock check',
      () => this.clock.check(),
      () => this.clock.intervalMs,
    );
  }

  get backlog(): GameBacklog {
    const { found, ageMs } = this.#draws;
    const waits = found.map(({ draw }) => Number(this.#now - draw.readyAt)).filter((s) => s >= 0);
    return {
      pendingDraws: found.length,
      backlog: waits.length,
      oldestDueSecs: waits.reduce((a, b) => Math.max(a, b), 0),
      expiredDraws: found.filter((it) => drawExpiresAt(it) <= this.#now).length,
      failingJobs:
        this.#runner.failing + this.#chores.filter((it) => it.backoff.failures > 1).length,
      clockLagSecs: this.clock.lagSecs,
      scannedSecsAgo: Number.isFinite(ageMs) ? Math.round(ageMs / 1000) : null,
    };
  }

  wake(): void {
    this.#ticks.wake();
  }

  /** Resolves once the context's signal has aborted and all work has ended. */
  async stopped(): Promise<void> {
    await Promise.all([this.#ticks.stopped, this.#clockChecks.stopped]);
    await Promise.all([this.#runner.drain(), ...this.#chores.flatMap((it) => it.looking ?? [])]);
  }

  #outdate(): void {
    this.#draws.outdate();
    for (const { jobs } of this.#chores) jobs.outdate();
  }

  /** While nothing happens, a tick is at most two small requests. Only a change prompts a scan. */
  async #tick(): Promise<void> {
    const { reader, game, timing } = this.context;
    const deadlines = this.#draws.found.map(({ draw }) => draw.readyAt);
    const [now, version] = await Promise.all([reader.time(deadlines), reader.version(game)]);
    this.#now = now;
    // An endpoint without history leaves the periodic scan to notice changes.
    const changed = version ? version !== this.#version : this.#draws.ageMs >= timing.rescanMs;
    if (changed) this.#outdate();
    this.#version = version ?? this.#version;

    if (this.#runner.full && this.#draws.ageMs < TICKS_BETWEEN_BUSY_SCANS * timing.tickMs) return;
    if (this.#draws.outdated || this.#draws.ageMs >= timing.rescanMs) {
      await this.#draws.run(() => reader.read((trine) => pendingDraws(trine, game)));
    }
    for (const state of this.#chores) this.#lookIfDue(state, now);

    const { found, foundAt } = this.#draws;
    const steps = await drawSteps(this.context, found, now, this.#fights);
    const chores = this.#chores.flatMap((state) => this.#tasksOf(state));
    this.#runner.offer(
      interleave(
        steps.map((step) => ({ ...step, foundAt })),
        chores,
      ),
    );
  }

  /** Looks in the background, so that a slow or broken chore delays no draw. */
  #lookIfDue(state: ChoreState, now: bigint): void {
    const { reader, timing, log, signal } = this.context;
    const { chore, jobs, backoff } = state;
    const prompted =
      !chore.unprompted && jobs.outdated && jobs.ageMs >= TICKS_BETWEEN_CHORE_SCANS * timing.tickMs;
    // A clock that went back was misreported, and must not put the chore off.
    const due = now < state.lookedAt - 60n || now >= state.lookedAt + BigInt(chore.everySecs);
    if (state.looking || backoff.waitMs > 0 || !(prompted || due)) return;
    state.looking = jobs
      .run(() => reader.read((trine) => chore.find(trine, now)))
      .then(
        () => {
          state.lookedAt = now;
          backoff.succeed();
          if (jobs.found.length > 0) this.wake();
        },
        (error: unknown) => {
          backoff.fail();
          if (!signal.aborted) log('warn', `${chore.name} failed: ${describeError(error)}`);
        },
      )
      .finally(() => delete state.looking);
  }

  #tasksOf({ chore, jobs }: ChoreState): Task[] {
    return jobs.found.map((job) => ({
      id: `${chore.name} ${job.id}`,
      queue: job.queue,
      foundAt: jobs.foundAt,
      run: async () =>
        (job.lends ? lend : send)(this.context, await job.action(this.context.signer)),
    }));
  }
}

/** Takes from each list in turn, so that a long backlog in one cannot starve the other. */
function interleave<T>(a: readonly T[], b: readonly T[]): T[] {
  const turns = Array.from({ length: Math.max(a.length, b.length) }, (_, at) => [a[at], b[at]]);
  return turns.flat().filter((item) => item !== undefined);
}
