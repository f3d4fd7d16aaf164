import { setTimeout as sleep } from 'node:timers/promises';

import type { Terminal } from './terminal';

/** A timer holds at most this, and fires at once when given more. */
const LONGEST_MS = 2 ** 31 - 1;

/** Waits between the passes of a command that repeats. Returns false if it was stopped meanwhile. */
export function pause({ signal }: Terminal, secs: number): Promise<boolean> {
  return sleep(Math.min(secs * 1_000, LONGEST_MS), true, { signal }).catch(() => false);
}
