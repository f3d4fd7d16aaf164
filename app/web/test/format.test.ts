import { expect, it } from 'vitest';
import { formatBps, formatDuration, titleCase } from '../src/kit/format';

it.each([
  [-5, '0s'],
  [59, '59s'],
  [60, '1m'],
  [299, '4m 59s'],
  [3_601, '1h'],
  [172_799, '1d 23h'],
  [172_800, '2d'],
])('writes %i seconds as %s', (seconds, words) => {
  expect(formatDuration(seconds)).toBe(words);
});

it('writes basis points as a percentage', () => {
  expect([80, 1_250, 10_000n].map(formatBps)).toEqual(['0.8%', '12.5%', '100%']);
});

it('turns a name in code into words', () => {
  expect(['happyWater', 'HappyWater', 'ox'].map(titleCase)).toEqual([
    'Happy water',
    'Happy water',
    'Ox',
  ]);
});
