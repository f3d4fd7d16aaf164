import type { ReadonlyUint8Array } from '@solana/kit';
import { rule } from '../rules/call';
import type {
  Currency,
  Formula,
  HatchInputs,
  Incubator,
  Mine,
  Prop,
  RateLifetime,
  SignRange,
  Stats,
  Terms,
  Tuning,
  UsdtRate,
} from './generated';

export const defaultFormula = rule<[], Formula>('zodiac', 'default_formula');
export const defaultTuning = rule<[], Tuning>('zodiac', 'default_tuning');
export const defaultOpeningEggs = rule<[], number>('zodiac', 'default_opening_eggs');
export const checkFormula = rule<[formula: Formula], null>('zodiac', 'check_formula');
export const checkTuning = rule<[tuning: Tuning], null>('zodiac', 'check_tuning');
export const checkOpeningEggs = rule<[eggs: number], null>('zodiac', 'check_opening_eggs');

/** The least balance, in whole MST, that earns a place in the airdrop. */
export const airdropMinBalanceMst = rule<[], bigint>('zodiac', 'airdrop_min_balance_mst');

/** The signs that the airdrop's egg for `rank`, counted from 1, can hatch. */
export const signsForRank = rule<[rank: number], SignRange>('zodiac', 'signs_for_rank');

/** The rate as the program would store it if it were posted at `now`. */
export const usdtRate = rule<
  [nanoUsdtPerMst: bigint, lifetime: RateLifetime, tuning: Tuning, now: bigint],
  UsdtRate
>('zodiac', 'usdt_rate');

/** In base units of `currency`. */
export const propCost = rule<
  [prop: Prop, count: number, currency: Currency, rate: UsdtRate, terms: Terms, now: bigint],
  bigint
>('zodiac', 'prop_cost');

export const incubatorProp = rule<[incubator: Incubator], Prop>('zodiac', 'incubator_prop');

/** The card that a draw's seed gives. */
export const hatch = rule<[inputs: HatchInputs, seed: ReadonlyUint8Array], Stats>(
  'zodiac',
  'hatch',
);

export const signName = rule<[stats: Stats], string>('zodiac', 'sign_name');

export const ceilingMilli = rule<[stats: Stats, formula: Formula], bigint>(
  'zodiac',
  'ceiling_milli',
);

/** How long the mining vault can go on paying. */
export const miningRunwaySecs = rule<
  [mine: Mine, vault: bigint, terms: Terms, now: bigint],
  bigint
>('zodiac', 'mining_runway_secs');
