import { Backoff, type BackoffLimits, describeError, type Log } from '@trine/node';

/** What a task gives if the program will never take it. */
export const NEVER = Symbol('never');

export interface Task {
  /** Names the work in logs, and is the same whenever the same work is found again. */
  readonly id: string;
  /** Tasks of one queue run one at a time, in the order offered, and a failure holds the rest. */
  readonly queue?: string | undefined;
  /** When the scan that found it began, by `performance.now()`. */
  readonly foundAt: number;
  /** It may be too early for days, so it is tried ever less often, like one that fails. */
  readonly patient?: boolean;
  /** Resolves to what was done, for the log, or to `undefined` if it is too early. */
  run(): Promise<string | undefined | typeof NEVER>;
}

export interface JobRunnerOptions {
  readonly concurrency: number;
  readonly retry: BackoffLimits;
  readonly log: Log;
  readonly signal: AbortSignal;
  /** Called after each task that changed the chain or failed, since either outdates the last scan. */
  readonly onChange: () => void;
  /** Called when a task succeeds and leaves none running: it may have made way for others. */
  readonly onIdle: () => void;
}

/** Runs tasks side by side. One that fails or hangs keeps only its own queue waiting. */
export class JobRunner {
  #waiting: Task[] = [];
  readonly #running = new Map<string, Promise<void>>();
  readonly #retries = new Map<string, Backoff>();
  /** Of patient tasks that were too early. */
  readonly #pauses = new Map<string, Backoff>();
  /** When each recent task finished: a scan that began before then still lists it. */
  readonly #finishedAt = new Map<string, number>();

  constructor(private readonly options: JobRunnerOptions) {}

  /** How many tasks have failed more than once in a row. */
  get failing(): number {
    return [...this.#retries.values()].filter(({ failures }) => failures > 1).length;
  }

  /** Whether there is no room for another task. */
  get full(): boolean {
    return this.#running.size >= this.options.concurrency;
  }

  /** Replaces the waiting tasks. */
  offer(tasks: readonly Task[]): void {
    const ids = new Set(tasks.map(({ id }) => id));
    for (const known of [this.#retries, this.#pauses, this.#finishedAt]) {
      for (const id of known.keys()) if (!ids.has(id)) known.delete(id);
    }
    this.#waiting = [...tasks];
    this.#fill();
  }

  async drain(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running.values());
  }

  #fill(): void {
    const held = new Set<string>();
    this.#waiting = this.#waiting.filter((task) => {
      const stale = task.foundAt <= (this.#finishedAt.get(task.id) ?? -1);
      if (stale || this.options.signal.aborted) return false;
      const lane = task.queue ?? task.id;
      const resting = [this.#retries, this.#pauses].some((it) => it.get(task.id)?.waitMs);
      if (resting || this.full || held.has(lane) || this.#running.has(lane)) {
        held.add(lane);
        return true;
      }
      this.#start(task, lane);
      return false;
    });
  }

  #start(task: Task, lane: string): void {
    const attempt = this.#attempt(task).then((done) => {
      this.#running.delete(lane);
      // What is left of this lane comes back with the next offer.
      if (!done) this.#waiting = this.#waiting.filter((it) => (it.queue ?? it.id) !== lane);
      this.#fill();
      if (done && this.#running.size === 0) this.options.onIdle();
    });
    this.#running.set(lane, attempt);
  }

  async #attempt(task: Task): Promise<boolean> {
    const { log, signal, onChange } = this.options;
    try {
      const outcome = await task.run();
      this.#retries.delete(task.id);
      if (outcome === undefined && task.patient) this.#putOff(task, this.#pauses);
      if (outcome === NEVER) this.#finishedAt.set(task.id, Infinity);
      if (typeof outcome !== 'string') return false;
      this.#finishedAt.set(task.id, performance.now());
      log('info', `${task.id}: ${outcome}`);
      onChange();
      return true;
    } catch (error) {
      if (signal.aborted) return false;
      const { failures } = this.#putOff(task, this.#retries);
      // A first failure is usually a race lost to a player or another keeper.
      if (failures > 1) log('warn', `${task.id} failed: ${describeError(error)}`);
      onChange();
      return false;
    }
  }

  #putOff({ id }: Task, waits: Map<string, Backoff>): Backoff {
    const backoff = waits.get(id) ?? new Backoff(this.options.retry);
    waits.set(id, backoff);
    backoff.fail();
    return backoff;
  }
}
