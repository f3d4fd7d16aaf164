import type { Stack } from '@trine/demo';
import { type Action, type Trine, TrineError } from '@trine/sdk';
import { expect, vi } from 'vitest';
import { type Outcome, Recorder, textOf } from './tape';

type Fn<Args extends unknown[], T> = (trine: Trine, ...args: Args) => Promise<T>;

interface Judging<T> {
  /** The part of a result that no failure may change. By default, all of it. */
  gist?: (value: T) => unknown;
  /** Whether a result that differs says by itself that a request failed. */
  admits?: (value: T) => boolean;
  /** Running it again takes up where it stopped, and repeats nothing. */
  resumable?: boolean;
}

const actionGist = ({ label, instructions }: Action) => [
  label,
  instructions.map(({ programAddress, accounts }) => [programAddress, accounts?.length]),
];

/**
 * Runs work once on the chain, and then again from the recording with each of its calls failing in
 * turn. It must then give the same result or an `rpc` error, and leak no rejection.
 */
export class Sweep {
  readonly trine: Trine;
  readonly recorder: Recorder;
  readonly covered = new Set<unknown>();
  readonly leaks: unknown[] = [];
  failures = 0;

  constructor(readonly stack: Stack) {
    this.recorder = new Recorder(stack.rpcUrl);
    const confirmation = { ...stack.trine.confirmation, pollMs: 0 };
    this.trine = { ...stack.trine, rpc: this.recorder.rpc, confirmation };
  }

  readonly read = async <Args extends unknown[], T>(fn: Fn<Args, T>, ...args: Args) =>
    this.run(fn, () => fn(this.trine, ...args));

  /** Builds an action and sends it. */
  readonly act = async <Args extends unknown[], T extends Action>(
    fn: Fn<Args, T>,
    ...args: Args
  ) => {
    const asked = vi.fn(() => Promise.reject(new Error('There is no index here.')));
    const index = { accounts: asked, scan: asked, clock: asked, query: asked };
    const build = () => fn({ ...this.trine, index }, ...args);
    const action = await this.run(fn, build, { gist: actionGist });
    const gist = ({ events }: { events: unknown }) => events;
    const confirmed = await this.run(fn, () => action.send(), { gist });
    expect.soft(asked, `${fn.name} must not trust the index`).not.toHaveBeenCalled();
    return { ...action, ...confirmed };
  };

  /** Builds an action that the program then refuses, for `reason`. */
  readonly refused = async <Args extends unknown[], T extends Action>(
    reason: string,
    fn: Fn<Args, T>,
    ...args: Args
  ) => {
    const action = await this.run(fn, () => fn(this.trine, ...args), { gist: actionGist });
    expect.soft(await this.#sweep(fn.name, () => action.send(), {})).toMatchObject({
      error: { reason },
    });
  };

  /** Any other work, which counts as the test of `fn`. */
  async run<T>(fn: { name: string }, work: () => Promise<T>, judging: Judging<T> = {}): Promise<T> {
    this.covered.add(fn);
    const outcome = await this.#sweep(fn.name, work, judging);
    if ('error' in outcome) throw outcome.error;
    return outcome.value;
  }

  async #sweep<T>(
    name: string,
    work: () => Promise<T>,
    { gist = (it) => it, admits, resumable }: Judging<T>,
  ) {
    const told = (it: Outcome<T>) => ('error' in it ? String(it.error) : textOf(gist(it.value)));
    const { tape, outcome } = await this.recorder.record(work);
    const clean = await this.recorder.replay(tape, work);
    expect(told(clean.outcome), `${name}, replayed`).toBe(told(outcome));
    const sendsIn = ({ calls }: typeof clean) =>
      new Set(calls.flatMap((it) => (it.method === 'sendTransaction' ? [it.params[0]] : []))).size;

    for (const [at, { method }] of clean.calls.entries()) {
      const where = `${name}, with call ${at + 1} (${method}) failing`;
      const run = await this.recorder.replay(tape, work, at + 1);
      this.failures++;
      expect(this.leaks.splice(0), `${where}, leaked`).toEqual([]);
      expect(sendsIn(run), `${where}, sent`).toBeLessThanOrEqual(sendsIn(clean));
      const result = run.outcome;
      if ('error' in result && result.error instanceof TrineError && result.error.kind === 'rpc') {
        // "Try again" must not follow the work's last transaction.
        if (resumable) continue;
        expect(sendsIn(run), `${where}, sent`).toBeLessThan(Math.max(1, sendsIn(clean)));
      } else if ('error' in result || !admits?.(result.value)) {
        expect(told(result), where).toBe(told(outcome));
      }
    }
    return outcome;
  }
}
