/** What was asked of the RPC or of a list's route, and what makes it out of date. */
export interface Question<T> {
  readonly name: string;
  /** The `tagOf` each address, and the `kindOf` each type of account, that it depends on. */
  readonly tags: readonly string[];
  /** Asks it. `outdated` is the last answer, with the slot of the change that overtook it. */
  ask(outdated?: Outdated<T>): Promise<T>;
  /** What an answer took to send. */
  size(answer: T): number;
}

export interface Outdated<T> {
  readonly answer: T | undefined;
  readonly slot: number;
  /** It counts against the allowance. */
  readonly charged: boolean;
}

interface Kept {
  readonly tags: readonly string[];
  readonly asking: Promise<unknown>;
  answer?: unknown;
  outdated?: Outdated<unknown>;
}

/**
 * What other players' actions may make a page download, with the stream itself. In a quiet world
 * every list is read again at once. In a busy one, a list that keeps changing waits its turn.
 */
const ALLOWANCE = { bytesPerSecond: 600, most: 8_000, mostOwed: 8_000 };
const LONGEST_WAIT_MS = 20_000;
/** A request's headers, and its answer's. */
const HEADER_BYTES = 650;
const MOST_KEPT = 500;

/** Answers that cannot be patched: each is kept until a change names what it depends on. */
export class Answers {
  readonly #kept = new Map<string, Kept>();
  /** Overtaken, and waiting for the allowance, with the slot of the latest change. */
  readonly #waiting = new Map<string, number>();
  #credit = { bytes: ALLOWANCE.most, at: performance.now() };
  #waitingSince = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onOutdated: (names: string[]) => void) {}

  get isFull(): boolean {
    return this.#kept.size > MOST_KEPT;
  }

  get<T>(question: Question<T>): Promise<T> {
    const { name, tags } = question;
    const last = this.#kept.get(name);
    if (last && !last.outdated) return last.asking as Promise<T>;
    const outdated = last?.outdated as Outdated<T> | undefined;
    const asking = question.ask(outdated);
    const kept: Kept = { tags, asking };
    this.#kept.set(name, kept);
    asking.then(
      (answer) => {
        kept.answer = answer;
        if (outdated?.charged) this.spend(HEADER_BYTES + question.size(answer));
      },
      () => this.#kept.get(name) === kept && this.#kept.delete(name),
    );
    return asking;
  }

  /** `urgent` is for a change that concerns the player, which never waits. */
  overtake(tags: ReadonlySet<string>, slot: number, urgent: boolean): void {
    const hit = [...this.#kept]
      .filter(([, kept]) => kept.tags.some((tag) => tags.has(tag)))
      .map(([name]) => [name, slot] as const);
    if (urgent) return this.#outdate(hit, false);
    if (this.#waiting.size === 0) this.#waitingSince = performance.now();
    for (const [name] of hit) this.#waiting.set(name, slot);
    this.#release();
  }

  /** The next read of each asks afresh. */
  forget(): void {
    clearTimeout(this.#timer);
    this.#waiting.clear();
    this.#kept.clear();
  }

  /** Counts bytes against the allowance, and returns what is left. */
  spend(bytes: number): number {
    const at = performance.now();
    const earned = (ALLOWANCE.bytesPerSecond * (at - this.#credit.at)) / 1_000;
    const left = Math.min(this.#credit.bytes + earned, ALLOWANCE.most) - bytes;
    this.#credit = { bytes: Math.max(left, -ALLOWANCE.mostOwed), at };
    return this.#credit.bytes;
  }

  #release(): void {
    clearTimeout(this.#timer);
    if (this.#waiting.size === 0) return;
    const waitMs = Math.min(
      (-1_000 * this.spend(0)) / ALLOWANCE.bytesPerSecond,
      this.#waitingSince + LONGEST_WAIT_MS - performance.now(),
    );
    if (waitMs <= 0) return this.#outdate([...this.#waiting], true);
    this.#timer = setTimeout(() => this.#release(), waitMs);
  }

  #outdate(overtaken: readonly (readonly [string, number])[], charged: boolean): void {
    for (const [name, slot] of overtaken) {
      const kept = this.#kept.get(name);
      if (kept) kept.outdated = { answer: kept.answer, slot, charged };
      this.#waiting.delete(name);
    }
    this.onOutdated(overtaken.map(([name]) => name));
  }
}
