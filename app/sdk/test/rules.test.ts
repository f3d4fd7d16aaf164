import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import {
  type AnchorIdl,
  rootNodeFromAnchorWithoutDefaultVisitor as rootNodeFromAnchor,
} from '@codama/nodes-from-anchor';
import { address, getAddressEncoder, some } from '@solana/kit';
import { InputError, RefusalError, rules } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { expect, test } from 'vitest';
import { renderSignatures } from '../scripts/signatures';
import { RULES_SCHEMA } from '../src/rules/generated/module';
import type { ModuleSchema } from '../src/rules/schema';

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

test('a missing or misshapen field is refused by its path, and never read as zero', () => {
  const tuning = zodiac.rules.defaultTuning();
  const check = (odds: unknown) => () => zodiac.rules.checkTuning({ ...tuning, odds } as never);
  expect(check({ signsBps: tuning.odds.signsBps })).toThrow(
    'tuning: odds: lowerGradeBps: undefined is not a whole number from 0 to 65535',
  );
  expect(check({ ...tuning.odds, signsBps: [10_000] })).toThrow(InputError);
  expect(check(null)).toThrow('tuning: odds: null is not an object');
  expect(() => zodiac.rules.fieldBand(5 as never)).toThrow(InputError);
  expect(() => rules.baseUnits((2 ** 53) as never, 0)).toThrow(InputError);
});

test('enums, options, signs and long lists cross both ways', () => {
  const { FieldKind } = zodiac;
  expect(zodiac.rules.fieldBand(FieldKind.Willful)).toEqual([0n, null]);
  const rateFor = (lifetime: zodiac.generated.RateLifetime) =>
    zodiac.rules.usdtRate(5n, lifetime, zodiac.rules.defaultTuning(), 0n);
  expect(rateFor({ __kind: 'Fixed' })).toMatchObject({ nanoUsdtPerMst: 5n });
  expect(stargrid.rules.neighbours({ q: -5, s: -5 })).toContainEqual({ q: -6, s: -5 });
  // A length above 127 takes two bytes.
  const planets = Array.from({ length: 300 }, (_, at) => ({
    ...stargrid.generated.getPlanetStateDecoder().decode(new Uint8Array(100)),
    size: BigInt(at) * 1_000_000n,
  }));
  const pace = stargrid.rules.defaultPace();
  expect(stargrid.rules.planetFigures(pace, planets).map(({ level }) => level)).toEqual(
    planets.map(({ size }) => stargrid.rules.level(size, pace)),
  );
  const ranch = modragon.generated.getRanchDecoder().decode(new Uint8Array(1_000));
  expect(modragon.rules.chapters(some(ranch))).toEqual(modragon.rules.chapters(null));
});

test('the generator keeps a renamed field from passing for the old one', () => {
  const { program } = rootNodeFromAnchor(
    JSON.parse(
      readFileSync(new URL('../../../idl/zodiac.json', import.meta.url), 'utf8'),
    ) as AnchorIdl,
  );
  const render = (json: string) =>
    renderSignatures({
      module: 'zodiac',
      schema: JSON.parse(json) as ModuleSchema,
      program,
      clientPath: '.',
    });
  const schema = JSON.stringify(RULES_SCHEMA.zodiac);
  expect(render(schema)).toContain("client.Stats>('zodiac', 'hatch')");
  const renamed = render(
    schema.replace(
      '{"grade":{"TYPENAME":"Grade"}},{"level"',
      '{"grade":{"TYPENAME":"Grade"}},{"tier"',
    ),
  );
  expect(renamed).toContain(" Stats>('zodiac', 'hatch')");
  expect(renamed).toMatch(/export interface Stats {[^}]*readonly tier: number/);
});
