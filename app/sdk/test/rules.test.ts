import { createHash } from 'node:crypto';
import { address, getAddressEncoder } from '@solana/kit';
import { InputError, RefusalError, rules } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { expect, test } from 'vitest';
import { rule } from '../src/rules/call';

const U64_MAX = 2n ** 64n - 1n;

test('64-bit and 128-bit integers cross exactly', () => {
  expect(rules.baseUnits(U64_MAX, 0)).toBe(U64_MAX);
  const pool = { weight: 1n, accruedTo: -1n, emitted: 0n, weightRemainder: 0n, rateRemainder: 0 };
  const owed = (perWeight: bigint) =>
    rules.poolOwed({ ...pool, perWeight }, { weight: 1n, checkpoint: 0n, earned: 0n });
  // One less in the lowest bit of the 128 is one less in the result.
  expect(owed(U64_MAX << 64n)).toBe(U64_MAX);
  expect(owed((U64_MAX << 64n) - 1n)).toBe(U64_MAX - 1n);
});

test("a refusal has the program's code, name and message", () => {
  const tuning = { ...zodiac.rules.defaultTuning(), lots: 0 };
  expect(() => zodiac.rules.checkTuning(tuning)).toThrow(RefusalError);
  expect(() => zodiac.rules.checkTuning(tuning)).toThrow(
    expect.objectContaining({ game: 'zodiac', reason: 'BadAuctionSettings' }),
  );
  expect(() => rules.baseUnits(U64_MAX, 1)).toThrow(
    expect.objectContaining({
      code: 6000,
      reason: 'Overflow',
      message: 'The amount is too large. Try a smaller one.',
    }),
  );
});

test('input that does not fit is refused, never wrapped or rounded', () => {
  expect(() => rules.baseUnits(U64_MAX + 1n, 0)).toThrow(InputError);
  expect(() => zodiac.rules.signsForRank(1.5)).toThrow('rank: 1.5 is not a whole number');
  expect(() => zodiac.rules.signsForRank(NaN)).toThrow(InputError);
  expect(zodiac.rules.signsForRank(2)).toEqual({ min: 7, max: 11 });
});

test("the generated client's values go in, and what comes out is one of them", () => {
  const codec = zodiac.generated.getHatchInputsCodec();
  const inputs = codec.decode(
    codec.encode({
      signs: { min: 12, max: 12 },
      incubator: zodiac.Incubator.Super,
      odds: zodiac.rules.defaultTuning().odds,
      formula: zodiac.rules.defaultFormula(),
    }),
  );
  const stats = zodiac.rules.hatch(inputs, Buffer.alloc(32, 7));
  expect(zodiac.cardName(stats)).toMatch(/^(Platinum|Gold) Dragon$/);
  const statsCodec = zodiac.generated.getStatsCodec();
  expect(statsCodec.decode(statsCodec.encode(stats))).toEqual(stats);
});

test('addresses and bytes are read as bytes', () => {
  const program = address('metaqbxxUerdq28cj1RbAWkYQm3ybzjb6a8bt518x1s');
  const holder = address('SysvarC1ock11111111111111111111111111111111');
  const value = new Uint8Array(32).fill(9);
  const bytes = [program, holder].map((it) => Buffer.from(getAddressEncoder().encode(it)));
  const message = [
    Buffer.from('trine:draw'),
    ...bytes,
    Buffer.alloc(8, 0xff),
    value,
    Buffer.from('hatch'),
  ];
  const expected = createHash('sha256').update(Buffer.concat(message)).digest();
  expect(rules.drawSeed(program, 'hatch', holder, -1n, value)).toEqual(new Uint8Array(expected));
});

test('every rule that TypeScript names is in the WASM', () => {
  const isMissing = (wrapper: unknown) => {
    try {
      (wrapper as () => unknown)();
    } catch (error) {
      return String(error).includes('no such');
    }
    return false;
  };
  expect(isMissing(rule('zodiac', 'misspelt'))).toBe(true);
  const games: Record<string, unknown>[] = [zodiac, stargrid, modragon];
  const wrappers = [rules, ...games.map((game) => game.rules ?? {})].flatMap((it) =>
    Object.entries(it),
  );
  expect(wrappers.filter(([, wrapper]) => isMissing(wrapper)).map(([name]) => name)).toEqual([]);
});
