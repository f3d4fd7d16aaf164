import { setTimeout as sleep } from 'node:timers/promises';

import type { StreamStatus } from '@trine/sdk/indexed';

import type { ServerIndex } from '../../indexed';
import { carriedForward } from '../../indexed/clock';
import { CLOCK_MAX_AGE_MS } from '../../indexed/source';
import type { Streams } from './streams';

/** Also keeps a proxy from closing a quiet stream. */
export const STATUS_EVERY_SECS = 15;
const CHECK_MS = 1_000;

/** Tells the streams how the index is doing: regularly, and as soon as that changes. */
export class StatusFeed {
  #last = { lagging: false, at: performance.now() };

  constructor(
    private readonly shared: ServerIndex,
    private readonly streams: Streams,
    stop: AbortSignal,
  ) {
    const timer = setInterval(() => this.#check(), CHECK_MS).unref();
    stop.addEventListener('abort', () => clearInterval(timer));
  }

  /** Never rejects. While the chain cannot be read, the time is the index's estimate. */
  async current(): Promise<StreamStatus> {
    const reading = await Promise.race([
      this.shared.clock.read(CLOCK_MAX_AGE_MS).catch(() => undefined),
      sleep(CHECK_MS, undefined, { ref: false }),
    ]);
    const { slot, time, state } = this.shared.index.status();
    return {
      slot,
      time: reading ? Number(carriedForward(reading)) : time,
      lagging: state !== 'live',
    };
  }

  async announce(): Promise<void> {
    this.#last = { lagging: this.#lagging, at: performance.now() };
    if (this.streams.size > 0) this.streams.send('status', await this.current());
  }

  get #lagging(): boolean {
    return this.shared.index.status().state !== 'live';
  }

  #check(): void {
    const due = performance.now() - this.#last.at >= STATUS_EVERY_SECS * 1_000;
    if (due || this.#lagging !== this.#last.lagging) void this.announce();
  }
}
