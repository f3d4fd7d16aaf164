import {
  chainClock,
  chainTime,
  type Game,
  type Program,
  programOf,
  readFrom,
  type Trine,
} from '@trine/sdk';
import { type AccountSource, lastWrite, readIndexed } from '@trine/sdk/indexed';

import type { ServerIndex } from '../indexed';
import { carriedForward } from '../indexed/clock';
import { accountSource, CLOCK_MAX_AGE_MS } from '../indexed/source';

/** The games' watches ask at about the same moment. */
const SAME_MOMENT_MS = 500;

/** Where the keeper looks for work: in the index while it is live, and otherwise on the chain. */
export class Reader {
  readonly #source: AccountSource | undefined;
  /** How many changes each program has had. Those under `undefined` may concern any. */
  readonly #changes = new Map<Program | undefined, number>();

  constructor(
    private readonly trine: Trine,
    private readonly shared: ServerIndex | undefined,
    signal: AbortSignal,
  ) {
    if (!shared) return;
    this.#source = accountSource(trine, shared, () => lastWrite(trine));
    const unsubscribe = shared.index.onChange(({ program, reset }) => {
      const key = reset ? undefined : program;
      this.#changes.set(key, (this.#changes.get(key) ?? 0) + 1);
    });
    signal.addEventListener('abort', unsubscribe);
  }

  get #live(): ServerIndex | undefined {
    return this.shared?.index.status().state === 'live' ? this.shared : undefined;
  }

  /** Runs readers. What they leave for later, such as building a transaction, reads the chain. */
  read<T>(work: (trine: Trine) => Promise<T>): Promise<T> {
    const { trine } = this;
    return this.#live ? readIndexed({ ...trine, index: this.#source }, work) : work(trine);
  }

  /** A value that differs once the game may have changed, or `undefined` if that cannot be told. */
  async version(game: Game): Promise<string | undefined> {
    if (this.#live) return `changes ${this.#changes.get(game)} ${this.#changes.get(undefined)}`;
    const [newest] = await this.trine.rpc
      .getSignaturesForAddress(programOf(this.trine, game), { commitment: 'confirmed', limit: 1 })
      .send()
      .catch(() => []);
    // The scan that this prompts must not come from a node that has yet to see the change.
    if (newest) readFrom(this.trine, newest.slot);
    return newest?.signature;
  }

  /** The chain's time. It may be some seconds old, unless one of `deadlines` has passed since. */
  async time(deadlines: readonly bigint[]): Promise<bigint> {
    const clock = this.#live?.clock;
    if (!clock) return chainTime(this.trine);
    const reading = await clock.read(CLOCK_MAX_AGE_MS);
    const latest = carriedForward(reading) + 1n;
    const passed = deadlines.some((at) => reading.time < at && at <= latest);
    return (passed ? await clock.read(SAME_MOMENT_MS) : reading).time;
  }

  /** The chain's clock as it is now. */
  clock(): Promise<{ slot: bigint; time: bigint }> {
    return this.#live?.clock.read(SAME_MOMENT_MS) ?? chainClock(this.trine);
  }

  /** For when the clock has jumped. */
  forgetClock(): void {
    this.shared?.clock.forget();
  }
}
