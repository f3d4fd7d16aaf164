import type { Signature } from '@solana/kit';
import { type Program, PROGRAMS } from '@trine/sdk';
import { expect, test } from 'vitest';
import { Schedule } from '../src/intake/schedule';

const TICK_MS = 10;
const signature = 'one' as Signature;

/** The looks of one minute, on a clock of its own, after the first ones. */
function minute(each: (schedule: Schedule, ms: number) => void, listed: Signature[] = []) {
  let now = 0;
  const schedule = new Schedule(PROGRAMS, 15_000, () => now);
  for (const program of PROGRAMS) schedule.connected(program, true);
  const looks: [Program, number][] = [];
  for (; now <= 60_000; now += TICK_MS) {
    each(schedule, now);
    for (let next = schedule.next(); next && next.inMs <= 0; next = schedule.next()) {
      schedule.begin(next.program);
      schedule.firstUnlisted(next.program, new Set(listed));
      schedule.end(next.program, { found: false, slot: 0n });
      if (now > 0) looks.push([next.program, now]);
    }
  }
  return looks;
}

const hearOnce = (schedule: Schedule, ms: number) => {
  if (ms === 1_000) schedule.heard('zodiac', signature, 7n);
};
const early = (looks: [Program, number][]) => looks.filter(([, ms]) => ms < 15_000);

test('idle, each program is polled four times a minute', () => {
  expect(minute(() => undefined)).toHaveLength(4 * PROGRAMS.length);
});

test('a notification costs one look, at once, at its own program', () => {
  expect(early(minute(hearOnce, [signature]))).toEqual([['zodiac', 1_000]]);
});

test('a transaction that is announced but not listed is looked for again, for a while', () => {
  const looks = early(minute(hearOnce));
  expect(looks.length).toBeGreaterThan(5);
  expect(looks.at(-1)?.[1]).toBeLessThan(5_000);
});

test('the slot of a transaction that is announced is awaited until it is listed, or for a while', () => {
  let now = 0;
  const schedule = new Schedule(PROGRAMS, 15_000, () => now);
  schedule.heard('zodiac', 'later' as Signature, 9n);
  schedule.heard('zodiac', signature, 7n);
  expect(schedule.firstUnlisted('zodiac', new Set())).toBe(7n);
  expect(schedule.firstUnlisted('zodiac', new Set([signature]))).toBe(9n);
  now = 5_000;
  expect(schedule.firstUnlisted('zodiac', new Set())).toBeUndefined();
});

test('readers who ask without end get a ration, which no program is left out of', () => {
  const looks = minute((schedule, ms) => {
    for (const program of PROGRAMS) schedule.ask(program, BigInt(ms + 1));
  });
  expect(looks.length).toBeLessThanOrEqual(40 + 4 * 60 + 4 * PROGRAMS.length);
  for (const program of PROGRAMS) {
    expect(looks.filter(([it, ms]) => it === program && ms > 10_000).length).toBeGreaterThan(30);
  }
});
