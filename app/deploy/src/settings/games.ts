// Each game's table in the settings file: its keys, and the checked numbers that they stand for.
// The migration sets a game up with those numbers, and the simulator plays it with them.

import type { TimeScale } from '@trine/sdk';
import * as modragon from '@trine/sdk/modragon';
import * as stargrid from '@trine/sdk/stargrid';
import * as zodiac from '@trine/sdk/zodiac';
import { z } from 'zod';
import {
  addressField,
  amountField,
  choiceField,
  overridesField,
  timeField,
  U32_MAX,
  wholeField,
  without,
} from './fields';
import type { Problems } from './problems';

export type Chosen<Options extends z.ZodRawShape> = z.output<z.ZodObject<Options>>;

/** What a game's numbers take from the rest of the file, or from the chain. */
export interface Context {
  readonly timeScale: TimeScale;
  /** Anything noted here stops the migration before it sends. */
  readonly problems: Problems;
  readonly decimalsOf: (symbol: string) => number;
}

export const zodiacOptions = {
  airdrop: z.string({ error: 'must be a path or a root, in quotes' }).trim().optional(),
  mining_fund: amountField.optional(),
  mining_starts_at: timeField.default(0n),
  opening_eggs: wholeField(0, U32_MAX).default(zodiac.rules.defaultOpeningEggs),
  usdt_rate: amountField.optional(),
  price_authority: addressField.optional(),
  formula: overridesField(zodiac.rules.defaultFormula),
  tuning: overridesField(zodiac.rules.defaultTuning),
};

export interface ZodiacNumbers {
  readonly terms: zodiac.generated.Terms;
  readonly tuning: zodiac.generated.Tuning;
  readonly openingEggs: number;
  readonly miningFund: bigint;
}

export function zodiacNumbers(
  chosen: Chosen<typeof zodiacOptions>,
  { timeScale, problems, decimalsOf }: Context,
): ZodiacNumbers {
  const { rules } = zodiac;
  const { formula, tuning, opening_eggs: openingEggs } = chosen;
  problems.checkTable('zodiac.formula', formula, rules.defaultFormula(), rules.checkFormula);
  problems.checkTable('zodiac.tuning', tuning, rules.defaultTuning(), rules.checkTuning);
  problems.check('zodiac.opening_eggs', () => rules.checkOpeningEggs(openingEggs));
  const [mstDecimals, usdtDecimals] = [decimalsOf('MST'), decimalsOf('USDT')];
  const miningFund =
    problems.check('zodiac.mining_fund', () => chosen.mining_fund?.(mstDecimals)) ?? 0n;
  const terms = { formula, timeScale, mstDecimals, usdtDecimals };
  return { terms, tuning, openingEggs, miningFund };
}

export const stargridOptions = {
  water_pool_usdt: amountField,
  earth_pool_usdt: amountField,
  counter_price_usdt: amountField,
  pool_fee_bps: wholeField(0, 1_000).default(30),
  swap_program: addressField.default(stargrid.tokenSwap.TOKEN_SWAP_PROGRAM_ADDRESS),
  planet_sales: z.boolean({ error: 'must be true or false, without quotes' }).default(false),
  // The time scale is the whole file's, and the stake follows from the Counter's price.
  pace: overridesField(() => without(stargrid.rules.defaultPace(), 'timeScale')),
  tuning: overridesField(() => without(stargrid.rules.defaultSettings(), 'counterStake')),
};

export interface StargridNumbers {
  readonly constants: stargrid.generated.Constants;
  readonly tuning: stargrid.generated.Settings;
  readonly usdtDecimals: number;
  readonly poolUsdt: stargrid.generated.PerElement;
  readonly poolLp: bigint;
  readonly poolFeeBps: number;
}

export function stargridNumbers(
  chosen: Chosen<typeof stargridOptions>,
  { timeScale, problems, decimalsOf }: Context,
): StargridNumbers {
  const { rules } = stargrid;
  const usdtDecimals = decimalsOf(stargrid.STABLE_SYMBOL);
  const usdt = (key: 'water_pool_usdt' | 'earth_pool_usdt' | 'counter_price_usdt'): bigint =>
    problems.check(`stargrid.${key}`, () => {
      const amount = chosen[key](usdtDecimals);
      if (amount === 0n) throw new Error('must be more than 0');
      return amount;
    }) ?? 1n;
  const poolUsdt = { water: usdt('water_pool_usdt'), earth: usdt('earth_pool_usdt') };
  const poolLp = stargrid.tokenSwap.FIRST_LP_SUPPLY;
  // Each side of a new pool is half of its worth.
  const stake = (pool: bigint): bigint => (poolLp * usdt('counter_price_usdt')) / (2n * pool);
  const counterStake = { water: stake(poolUsdt.water), earth: stake(poolUsdt.earth) };

  const standard = rules.defaultSettings();
  const pace = { ...chosen.pace, timeScale };
  const tuning = { ...standard, ...chosen.tuning };
  problems.checkTable(
    'stargrid.pace',
    pace,
    { ...rules.defaultPace(), timeScale },
    rules.checkPace,
  );
  problems.checkTable('stargrid.tuning', tuning, standard, rules.checkSettings);
  problems.check('stargrid.counter_price_usdt', () =>
    rules.checkSettings({ ...standard, counterStake }),
  );
  const [blightDecimals, bdarkDecimals] = [decimalsOf('bLIGHT'), decimalsOf('bDARK')];
  return {
    constants: { pace, openedAt: 0n, blightDecimals, bdarkDecimals },
    tuning: { ...tuning, counterStake },
    usdtDecimals,
    poolUsdt,
    poolLp,
    poolFeeBps: chosen.pool_fee_bps,
  };
}

const QUALITY_NAMES = ['common', 'uncommon', 'rare', 'epic', 'legendary'] as const;

const sale = z.strictObject({
  quality: choiceField(QUALITY_NAMES).transform((name): modragon.Quality =>
    QUALITY_NAMES.indexOf(name),
  ),
  price: amountField,
  supply: wholeField(1, U32_MAX),
});

export const modragonOptions = {
  sales: z.array(sale, { error: 'must be a list of sales' }).default([]),
  constants: overridesField(() => without(modragon.rules.defaultConstants(), 'timeScale')),
  tuning: overridesField(modragon.rules.defaultSettings),
};

export interface ModragonNumbers {
  readonly constants: modragon.generated.Constants;
  readonly tuning: modragon.generated.Settings;
  readonly gemDecimals: number;
  readonly sales: readonly modragon.generated.Offer[];
  /** With `sales` open. */
  readonly genesis: modragon.generated.GenesisSupply;
}

export function modragonNumbers(
  chosen: Chosen<typeof modragonOptions>,
  { timeScale, problems, decimalsOf }: Context,
): ModragonNumbers {
  const { rules } = modragon;
  const [constants, tuning] = [{ ...chosen.constants, timeScale }, chosen.tuning];
  const standard = { ...rules.defaultConstants(), timeScale };
  problems.checkTable('modragon.constants', constants, standard, rules.checkConstants);
  problems.checkTable('modragon.tuning', tuning, rules.defaultSettings(), rules.checkSettings);
  const gemDecimals = decimalsOf(modragon.CURRENCY_SYMBOL);
  let genesis = { offered: modragon.QUALITIES.map(() => 0) };
  const sales = chosen.sales.flatMap(({ quality, supply, price: amount }, number) => {
    const offer = problems.check(`modragon.sales[${number}]`, () => {
      const price = amount(gemDecimals);
      genesis = rules.offerEggs(genesis, quality, price, supply, constants);
      return { open: true, quality, price, supply, sold: 0 };
    });
    return offer ?? [];
  });
  return { constants, tuning, gemDecimals, sales, genesis };
}
