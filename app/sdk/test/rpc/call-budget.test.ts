import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CallBudget, type Priority } from '../../src/rpc/call-budget';

let started: { who: string; at: number }[];

beforeEach(() => {
  vi.useFakeTimers();
  started = [];
});
afterEach(() => void vi.useRealTimers());

function call(budget: CallBudget, priority: Priority, who: string, times = 1, takesMs = 0) {
  for (let n = 0; n < times; n++) {
    const taking = budget.take(priority, who, new AbortController().signal);
    void taking.then((done) => {
      started.push({ who, at: performance.now() });
      setTimeout(done, takesMs);
    });
  }
}
const count = (who: string) => started.filter((it) => it.who === who).length;

test('no second holds more calls than the budget, and every call leaves in the end', async () => {
  const budget = new CallBudget(15);
  for (let step = 0; step < 50; step++) {
    call(budget, 'read', 'visitor', 2);
    call(budget, 'own', 'keeper');
    await vi.advanceTimersByTimeAsync(70);
  }
  await vi.runAllTimersAsync();
  expect(started).toHaveLength(150);
  for (const [index, { at }] of started.slice(15).entries()) {
    expect(at - started[index]!.at).toBeGreaterThanOrEqual(1_000);
  }
});

test('a slow call may have arrived late, so its second starts at its answer', async () => {
  const budget = new CallBudget(1);
  call(budget, 'own', 'keeper', 2, 700);
  await vi.runAllTimersAsync();
  expect(started[1]!.at - started[0]!.at).toBe(1_700);
});

test('a flood of visitors leaves a third free for the keeper', async () => {
  const budget = new CallBudget(15);
  call(budget, 'read', 'visitor', 100);
  call(budget, 'send', 'sender', 100);
  call(budget, 'own', 'keeper', 5);
  await vi.advanceTimersByTimeAsync(0);
  expect([count('keeper'), started.length]).toEqual([5, 15]);
});

test('the keeper and sends take turns, ahead of reads that came first', async () => {
  const budget = new CallBudget(4);
  call(budget, 'own', 'earlier', 4);
  call(budget, 'read', 'reader', 2);
  call(budget, 'own', 'keeper', 4);
  call(budget, 'send', 'sender', 2);
  await vi.runAllTimersAsync();
  expect(
    started
      .slice(4)
      .map(({ who }) => who)
      .join(' '),
  ).toBe('sender keeper sender keeper keeper keeper reader reader');
});

test("one visitor's backlog does not hold up another", async () => {
  const budget = new CallBudget(3);
  call(budget, 'read', 'greedy', 100);
  call(budget, 'read', 'modest');
  await vi.advanceTimersByTimeAsync(1_200);
  expect(count('modest')).toBe(1);
});

test('a call that gives up uses nothing', async () => {
  const budget = new CallBudget(1);
  call(budget, 'own', 'first');
  const patience = new AbortController();
  const waiting = budget.take('own', 'second', patience.signal);
  call(budget, 'own', 'third');
  patience.abort(new Error('Too long.'));
  await expect(waiting).rejects.toThrow('Too long.');
  await vi.advanceTimersByTimeAsync(1_200);
  expect(count('third')).toBe(1);
});

test('with no budget set, a 429 holds back visitors for a while, and not the keeper', async () => {
  const budget = new CallBudget();
  call(budget, 'read', 'before', 16);
  budget.overloaded();
  await vi.advanceTimersByTimeAsync(1_200);
  call(budget, 'read', 'during', 16);
  call(budget, 'own', 'keeper', 16);
  await vi.advanceTimersByTimeAsync(0);
  expect([count('before'), count('during'), count('keeper')]).toEqual([16, 8, 16]);
  await vi.advanceTimersByTimeAsync(30_000);
  call(budget, 'read', 'after', 100);
  await vi.advanceTimersByTimeAsync(0);
  expect(count('after')).toBe(100);
});
