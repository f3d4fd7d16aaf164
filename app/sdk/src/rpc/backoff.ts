export interface BackoffLimits {
  readonly firstMs: number;
  readonly maxMs: number;
}

/** How long to leave something alone after it fails. The wait doubles with each failure in a row. */
export class Backoff {
  #failures = 0;
  #readyAt = 0;

  constructor(private readonly limits: BackoffLimits) {}

  get failures(): number {
    return this.#failures;
  }

  get waitMs(): number {
    return Math.max(0, this.#readyAt - performance.now());
  }

  succeed(): void {
    this.#failures = 0;
    this.#readyAt = 0;
  }

  /** A success beside a failure. The wait that has begun stands, and the next one starts small. */
  forgive(): void {
    this.#failures = 0;
  }

  /** `atLeastMs` is a wait that the other side asked for. It too is held to the maximum. */
  fail(atLeastMs = 0): void {
    const { firstMs, maxMs } = this.limits;
    // Requests that were in flight together fail together, and count once.
    if (this.waitMs === 0 || this.#failures === 0) this.#failures++;
    const doubled = Math.min(maxMs, firstMs * 2 ** (this.#failures - 1));
    // The jitter keeps two keepers from retrying in step.
    const waitMs = Math.max(doubled * (0.5 + Math.random() / 2), Math.min(atLeastMs, maxMs));
    this.#readyAt = Math.max(this.#readyAt, performance.now() + waitMs);
  }
}
