import { createHash } from 'node:crypto';

/** A stream of choices that its name decides. */
export class Random {
  #drawn = 0;

  constructor(private readonly name: string) {}

  /** A whole number from 0 to `count` − 1. */
  below(count: number): number {
    return (
      createHash('sha256').update(`${this.name} ${this.#drawn++}`).digest().readUInt32LE() % count
    );
  }

  pick<T>(items: readonly T[]): T | undefined {
    return items[this.below(Math.max(1, items.length))];
  }
}
