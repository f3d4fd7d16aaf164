/** `own` is the program that holds the budget. `send` and `read` are its visitors' calls. */
export type Priority = 'own' | 'send' | 'read';

const WINDOW_MS = 1_000;
/** The rest is kept free, so that the program's own calls seldom wait. */
const VISITORS_SHARE = 2 / 3;
/** With no budget set, a 429 halves what visitors get for a while, to no less than this. */
const LEAST_GUESS = 5;
const GUESS_LASTS_MS = 30_000;

/** Those who wait, by caller. The first caller is served next, and then goes to the back. */
type Queue = Map<string, ((done: () => void) => void)[]>;

interface Place {
  readonly priority: Priority;
  freeAt: number;
}

/**
 * Holds the calls to one endpoint to a rate, and decides who goes first. Calls do not arrive as
 * evenly as they leave, so each keeps its place until a second after its answer.
 */
export class CallBudget {
  #places: Place[] = [];
  readonly #queues: Record<Priority, Queue> = { own: new Map(), send: new Map(), read: new Map() };
  #sendsTurn = false;
  #guess = { perSec: Infinity, until: 0 };
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly perSec = Infinity) {}

  /** Roughly how many seconds a new call would wait. */
  delay(priority: Priority): number {
    if (this.#hasRoom(priority)) return 0;
    const waiting = [...this.#queues[priority].values()].flat().length;
    return (waiting + 1) / Math.min(this.perSec, this.#guess.perSec);
  }

  /**
   * Resolves when the call may leave, to a function to call when it has ended. If `signal` aborts
   * first, the call uses up nothing.
   */
  take(priority: Priority, caller: string, signal: AbortSignal): Promise<() => void> {
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const queue = this.#queues[priority];
      const start = (done: () => void): void => {
        signal.removeEventListener('abort', leave);
        resolve(done);
      };
      const leave = (): void => {
        const others = queue.get(caller)?.filter((it) => it !== start) ?? [];
        if (others.length > 0) queue.set(caller, others);
        else queue.delete(caller);
        reject(signal.reason as Error);
      };
      signal.addEventListener('abort', leave, { once: true });
      queue.set(caller, [...(queue.get(caller) ?? []), start]);
      this.#serve();
    });
  }

  /** Hears that the endpoint answered 429. */
  overloaded(): void {
    if (Number.isFinite(this.perSec)) return;
    const perSec = Math.max(LEAST_GUESS, Math.floor(this.#taken().length / 2));
    this.#guess = { perSec, until: performance.now() + GUESS_LASTS_MS };
  }

  #taken(): readonly Place[] {
    const now = performance.now();
    return (this.#places = this.#places.filter(({ freeAt }) => freeAt > now));
  }

  #hasRoom(priority: Priority): boolean {
    const taken = this.#taken();
    if (taken.length >= this.perSec) return false;
    if (priority === 'own') return true;
    const guessing = performance.now() < this.#guess.until;
    const share = guessing ? this.#guess.perSec : Math.ceil(this.perSec * VISITORS_SHARE);
    return taken.filter((place) => place.priority !== 'own').length < share;
  }

  /** Own calls and visitors' sends take turns, so neither can starve the other. Reads come last. */
  #next(): Priority | undefined {
    const order: Priority[] = this.#sendsTurn ? ['send', 'own', 'read'] : ['own', 'send', 'read'];
    return order.find((it) => this.#queues[it].size > 0 && this.#hasRoom(it));
  }

  #serve(): void {
    for (let priority = this.#next(); priority; priority = this.#next()) {
      const queue = this.#queues[priority];
      const [caller = '', [start, ...others] = []] = queue.entries().next().value ?? [];
      queue.delete(caller);
      if (others.length > 0) queue.set(caller, others);
      const place = { priority, freeAt: Infinity };
      this.#places.push(place);
      this.#sendsTurn = priority === 'own';
      start?.(() => {
        place.freeAt = performance.now() + WINDOW_MS;
        this.#serve();
      });
    }
    clearTimeout(this.#timer);
    if (Object.values(this.#queues).every(({ size }) => size === 0)) return;
    const waitMs = Math.min(...this.#places.map(({ freeAt }) => freeAt)) - performance.now();
    this.#timer = setTimeout(() => this.#serve(), Math.max(1, Math.min(waitMs, WINDOW_MS)));
  }
}
