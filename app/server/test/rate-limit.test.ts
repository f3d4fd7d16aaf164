import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import { RateLimit } from '../src/http/rate-limit';
import { spendOrRefuse } from '../src/http/request';

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('a key spends its burst, then one for each share of the period', () => {
  const limit = new RateLimit({ count: 3, perSecs: 60 });
  for (let n = 0; n < 3; n++) {
    expect(limit.waitSecs('a')).toBe(0);
    limit.spend('a');
  }
  expect([limit.waitSecs('a'), limit.waitSecs('b')]).toEqual([20, 0]);
  vi.advanceTimersByTime(19_000);
  expect(limit.waitSecs('a')).toBe(1);
  vi.advanceTimersByTime(1_000);
  expect(limit.waitSecs('a')).toBe(0);
});

test('a refusal by one limit costs nothing under the others, and a refund gives all back', () => {
  const [wallets, overall] = [1, 2].map((count) => new RateLimit({ count, perSecs: 60 }));
  const ask = (wallet: string) =>
    spendOrRefuse('No.', [
      [wallets!, wallet],
      [overall!, ''],
    ]);
  ask('a');
  expect(() => ask('a')).toThrow('No. Try again in 60 s.');
  const refund = ask('b');
  expect(() => ask('c')).toThrow('No. Try again in 30 s.');
  refund();
  expect(() => ask('b')).not.toThrow();
});
