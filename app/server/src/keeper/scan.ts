/** The last answer to a costly question, and whether it is time to ask again. */
export class Scan<T> {
  #found: readonly T[] = [];
  #foundAt = -Infinity;
  #outdated = true;

  get found(): readonly T[] {
    return this.#found;
  }

  /** When the last scan that succeeded began, by `performance.now()`. */
  get foundAt(): number {
    return this.#foundAt;
  }

  get ageMs(): number {
    return performance.now() - this.#foundAt;
  }

  get outdated(): boolean {
    return this.#outdated;
  }

  outdate(): void {
    this.#outdated = true;
  }

  async run(find: () => Promise<readonly T[]>): Promise<void> {
    const began = performance.now();
    this.#outdated = false;
    try {
      this.#found = await find();
      this.#foundAt = began;
    } catch (error) {
      this.#outdated = true;
      throw error;
    }
  }
}
