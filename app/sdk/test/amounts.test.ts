import { formatAmount, formatSol, InputError, parseAmount } from '@trine/sdk';
import { describe, expect, test } from 'vitest';

describe('parseAmount', () => {
  test.each([
    ['1000.5', 1_000_500_000n],
    ['1,000.5', 1_000_500_000n],
    ['1.000,5', 1_000_500_000n],
    ['1 000,5', 1_000_500_000n],
    ['1\u202f000,5', 1_000_500_000n],
    ["1'000.50", 1_000_500_000n],
    ['  +1000,5\n', 1_000_500_000n],
    ['１０００．５', 1_000_500_000n],
    ['1,000,000', 1_000_000_000_000n],
    ['1.000.000', 1_000_000_000_000n],
    ['10,00,000', 1_000_000_000_000n],
    ['0,125', 125_000n],
    ['1234.567', 1_234_567_000n],
    ['.5', 500_000n],
    ['5.', 5_000_000n],
    ['0', 0n],
    ['1.50000000000', 1_500_000n],
    ['18446744073709.551615', 2n ** 64n - 1n],
  ])('reads %j', (text, amount) => expect(parseAmount(text, 6)).toBe(amount));

  test.each([
    ['1,000', 'could mean 1000 or 1.'],
    ['1.234', 'could mean 1234 or 1.2340'],
    ['', 'Enter an amount'],
    ['-1', 'negative'],
    ['1e6', 'not an amount'],
    ['.', 'not an amount'],
    ['1,2,3', 'out of place'],
    ['12 34', 'out of place'],
    ['1,00.5', 'out of place'],
    ['1.2,3.4', 'out of place'],
    ['0.0000001', 'at most 6 decimal places'],
    ['18446744073709.551616', 'more than a token can hold'],
  ])('refuses %j', (text, message) => {
    expect(() => parseAmount(text, 6)).toThrow(InputError);
    expect(() => parseAmount(text, 6)).toThrow(message);
  });

  test('a known decimal mark, or a token without three decimals, settles 1,000', () => {
    expect(parseAmount('1,000', 6, { decimalMark: '.' })).toBe(1_000_000_000n);
    expect(parseAmount('1,000', 6, { decimalMark: ',' })).toBe(1_000_000n);
    expect(parseAmount('1,000', 0)).toBe(1_000n);
    expect(() => parseAmount('1.5', 0)).toThrow('whole number');
  });
});

describe('formatAmount', () => {
  test('is read back exactly at every number of decimals', () => {
    for (let decimals = 0; decimals <= 9; decimals++) {
      for (const amount of [0n, 1n, 1_234n, 1_234_000n, 999_999_000_000n, 2n ** 64n - 1n]) {
        expect(parseAmount(formatAmount(amount, decimals), decimals)).toBe(amount);
      }
    }
  });

  test('groups for display, and cuts without rounding up', () => {
    expect(formatAmount(1_234_567_999n, 3, { group: true, maxDecimals: 2 })).toBe('1,234,567.99');
    expect(formatSol(-1_500_000n)).toBe('-0.0015 SOL');
  });
});
