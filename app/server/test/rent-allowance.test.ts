import { afterEach, beforeEach, expect, test, vi } from 'vitest';

import { RentAllowance } from '../src/keeper/rent-allowance';

const HOUR_MS = 3_600_000;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('no 24 hours hold more than the allowance', () => {
  const allowance = new RentAllowance(100n);
  allowance.charge(60n);
  vi.advanceTimersByTime(23 * HOUR_MS);
  allowance.charge(40n);
  expect(() => allowance.charge(1n)).toThrow('nobody repays');
  vi.advanceTimersByTime(2 * HOUR_MS);
  expect(() => allowance.charge(61n)).toThrow('nobody repays');
  allowance.charge(60n);
  expect(allowance.spent).toBe(100n);
});

test('an estimate that is corrected makes room again', () => {
  const allowance = new RentAllowance(100n);
  allowance.charge(100n).lamports = 10n;
  allowance.charge(90n);
  expect(allowance.refusedLately).toBe(false);
});
