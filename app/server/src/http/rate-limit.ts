export interface Rate {
  readonly count: number;
  readonly perSecs: number;
}

const MAX_KEYS = 100_000;

/** A token bucket for each key: `count` at once, refilled evenly over `perSecs`. */
export class RateLimit {
  /** When each key's bucket is full again, least recently used first. */
  readonly #fullAt = new Map<string, number>();
  readonly #msEach: number;

  constructor(private readonly rate: Rate) {
    this.#msEach = (rate.perSecs * 1000) / rate.count;
  }

  /** Seconds until `key` may spend `cost`, or 0 if it may now. */
  waitSecs(key: string, cost = 1): number {
    const owedMs = Math.max(0, (this.#fullAt.get(key) ?? 0) - Date.now());
    return Math.max(0, Math.ceil((owedMs - (this.rate.count - cost) * this.#msEach) / 1000));
  }

  /** A negative cost gives back what a failed request took. */
  spend(key: string, cost = 1): void {
    const now = Date.now();
    const fullAt = Math.max(now, this.#fullAt.get(key) ?? 0) + cost * this.#msEach;
    this.#fullAt.delete(key);
    this.#fullAt.set(key, fullAt);
    for (const [oldest, at] of this.#fullAt) {
      if (at > now && this.#fullAt.size <= MAX_KEYS) break;
      this.#fullAt.delete(oldest);
    }
  }
}
