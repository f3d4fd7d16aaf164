/** How often each thing has happened. */
export class Tally {
  readonly #counts = new Map<string, number>();

  add(what: string): void {
    this.#counts.set(what, this.of(what) + 1);
  }

  of(what: string): number {
    return this.#counts.get(what) ?? 0;
  }

  get total(): number {
    return [...this.#counts.values()].reduce((sum, count) => sum + count, 0);
  }

  toString(): string {
    const lines = [...this.#counts]
      .sort()
      .map(([what, count]) => `${`${count}`.padStart(7)}  ${what}`);
    return lines.join('\n') || '   none';
  }
}
