import { chainClock, type Trine } from '@trine/sdk';

export interface ClockReading {
  readonly slot: bigint;
  readonly time: bigint;
  /** When it was asked for, by `performance.now()`. */
  readonly askedAt: number;
}

/** The chain's clock, read once for all who can bear a reading of that age. */
export class SharedClock {
  #last: { readonly askedAt: number; readonly reading: Promise<ClockReading> } | undefined;

  constructor(private readonly trine: Pick<Trine, 'rpc'>) {}

  read(maxAgeMs: number): Promise<ClockReading> {
    const askedAt = performance.now();
    if (this.#last && askedAt - this.#last.askedAt <= maxAgeMs) return this.#last.reading;
    const reading = chainClock(this.trine).then((clock) => ({ ...clock, askedAt }));
    const last = (this.#last = { askedAt, reading });
    reading.catch(() => this.#last === last && this.forget());
    return reading;
  }

  /** For when the clock has jumped. */
  forget(): void {
    this.#last = undefined;
  }
}

/** The time that the chain should show by now. Its clock can run slow, so it may show less. */
export function carriedForward({ time, askedAt }: ClockReading): bigint {
  return time + BigInt(Math.floor((performance.now() - askedAt) / 1_000));
}
