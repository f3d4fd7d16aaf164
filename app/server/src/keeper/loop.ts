import { Backoff, describeError } from '@trine/node';

import type { KeeperContext } from './context';

/** Repeats a step until the keeper stops. A step that throws is logged, and retried more slowly. */
export class Loop {
  readonly stopped: Promise<void>;
  #woken = false;
  #resume = (): void => {};

  constructor(
    private readonly context: Pick<KeeperContext, 'log' | 'signal' | 'timing'>,
    name: string,
    step: () => Promise<void>,
    intervalMs: () => number,
  ) {
    context.signal.addEventListener('abort', () => this.#resume(), { once: true });
    this.stopped = this.#run(name, step, intervalMs);
  }

  /** Runs the next step without waiting for the interval. */
  wake(): void {
    this.#woken = true;
    this.#resume();
  }

  async #run(name: string, step: () => Promise<void>, intervalMs: () => number): Promise<void> {
    const { log, signal, timing } = this.context;
    const backoff = new Backoff({ firstMs: timing.tickMs, maxMs: 10 * timing.tickMs });
    while (!signal.aborted) {
      this.#woken = false;
      try {
        await step();
        backoff.succeed();
      } catch (error) {
        if (!signal.aborted) log('warn', `${name} failed: ${describeError(error)}`);
        backoff.fail();
      }
      if (this.#woken || signal.aborted) continue;
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, Math.max(intervalMs(), backoff.waitMs));
        this.#resume = (): void => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
  }
}
