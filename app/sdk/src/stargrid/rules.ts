// EN, sizes, capacities, rates and shares are in millionths. Token amounts are base units.

import type { ReadonlyUint8Array } from '@solana/kit';
import { rule } from '../rules/call';
import type {
  Approvals,
  Blow,
  Constants,
  CounterState,
  Element,
  Fuel,
  Hex,
  Pace,
  Payment,
  PerElement,
  Period,
  PlanetState,
  PlayerStateArgs,
  Prepayment,
  Region,
  Role,
  RoleOdds,
  Settings,
  StakeState,
  Strike,
  Tokens,
  TrustState,
} from './generated';

/** A deployment's numbers at one instant. */
export interface Moment {
  readonly constants: Constants;
  readonly settings: Settings;
  readonly now: bigint;
}

export interface Timetable {
  readonly period: number;
  readonly periodEndsAt: bigint;
  /** No attack starts from then until the period ends. */
  readonly truceAt: bigint;
}

/** What one period makes of a burn: the chain EN(B) → EN(D) → EN(C) → EN(P). */
export type Production = Readonly<
  Record<
    | 'enB'
    | 'enD'
    | 'enC'
    | 'enP'
    | 'driverRate'
    | 'counterRate'
    | 'output'
    | 'driverGrowth'
    | 'counterGrowth'
    | 'planetGrowth',
    bigint
  >
>;

export interface StageInfo {
  readonly capacity: bigint;
  /** Without the trust bonus. */
  readonly rate: bigint;
  readonly level: number;
}

export interface PeriodInfo {
  readonly number: number;
  readonly startsAt: bigint;
  readonly endsAt: bigint;
  /** In whole EN. */
  readonly epd: bigint;
  /** Tokens for one EN(P). */
  readonly epe: bigint;
  readonly maximum: bigint;
  /** What 1,000 EN cost. */
  readonly thousandEn: Fuel;
  readonly burnedTotal: Fuel;
  readonly burnedMine: Fuel;
  readonly share: Fuel;
  /** For a prepaid period that has not ended. A future one is a forecast. */
  readonly production: Production | null;
}

export interface EconomicInformation {
  readonly driver: StageInfo;
  readonly counter: StageInfo | null;
  readonly planets: { readonly element: Element } & Readonly<
    Record<'total' | 'mine' | 'mineNext' | 'share', bigint>
  >;
  readonly user: {
    readonly onHold: Tokens;
    readonly withdrawable: PerElement;
    /** What the period in progress will add. */
    readonly pending: PerElement;
    readonly settledToPeriod: number;
    readonly currentPeriod: number;
    /** The last prepaid period. */
    readonly endPeriod: number;
  };
  readonly last: PeriodInfo | null;
  readonly current: PeriodInfo;
  readonly future: readonly PeriodInfo[];
}

export interface FuelQuote {
  readonly cost: Fuel;
  /** The part of `cost` that founds a planet. */
  readonly planetFee: Fuel;
  readonly payment: Payment;
  /** What the first prepaid period would make, if nobody else changed their burn. */
  readonly forecast: Production | null;
}

export interface CounterFigures {
  readonly level: number;
  /** Points not yet spent. */
  readonly points: number;
  readonly rate: bigint;
  readonly healthMilli: number;
}

export interface PlanetFigures {
  readonly level: number;
  readonly capacity: bigint;
}

/** A cell as one player finds it. */
export interface Terrain {
  readonly occupied: boolean;
  readonly planet: { state: PlanetState; owned: boolean; marked: boolean } | null;
}

export interface Route {
  /** Without its start. */
  readonly path: readonly Hex[];
  readonly cost: number;
}

/** The blow is critical in `favourable` of `possible` cases. */
export interface AttackOdds {
  readonly ordinary: Blow;
  readonly critical: Blow;
  readonly favourable: bigint;
  readonly possible: bigint;
}

export type Supply = Readonly<Record<'cap' | 'preIssue' | 'firstDay', bigint>>;

type Standing = [at: Moment, ledger: readonly Period[], player: PlayerStateArgs];

function own<Arguments extends unknown[], Result>(name: string): (...args: Arguments) => Result {
  return rule('stargrid', name);
}

export const defaultPace = own<[], Pace>('default_pace');
export const defaultSettings = own<[], Settings>('default_settings');
export const checkPace = own<[pace: Pace], null>('check_pace');
export const checkSettings = own<[settings: Settings], null>('check_settings');
/** Of WATER and EARTH. */
export const decimals = own<[], number>('decimals');
export const maxPrepaidPeriods = own<[], number>('max_prepaid_periods');
export const fullHealthMilli = own<[], number>('full_health_milli');
export const supply = own<[element: Element], Supply>('supply');
export const timetable = own<[at: Moment], Timetable>('timetable');

export const level = own<[size: bigint, pace: Pace], number>('level');
export const counterFigures = own<[at: Moment, counter: CounterState], CounterFigures>(
  'counter_figures',
);
export const planetFigures = own<[pace: Pace, planets: readonly PlanetState[]], PlanetFigures[]>(
  'planet_figures',
);

/** The LP tokens that new Counters take. */
export const stakeLp = own<[at: Moment, element: Element, counters: number], bigint>('stake_lp');
/** The LP tokens that a stake still holds. */
export const stakedLp = own<[stake: StakeState], bigint>('staked_lp');
export const nextCounterIndex = own<[stake: StakeState], number>('next_counter_index');
export const levelFreesStake = own<[stake: StakeState, created: CounterState, pace: Pace], boolean>(
  'level_frees_stake',
);

export const newPlayer = own<[at: Moment], PlayerStateArgs>('new_player');
export const economicInformation = own<
  [...Standing, element: Element, totalLand: bigint],
  EconomicInformation
>('economic_information');
export const suggestBurn = own<[...Standing, element: Element, periods: number], Prepayment>(
  'suggest_burn',
);
export const leastPrepayment = own<[at: Moment, element: Element], Fuel>('least_prepayment');
export const quoteLogin = own<
  [...Standing, counter: CounterState, hex: Hex, founding: boolean, prepayment: Prepayment],
  FuelQuote
>('quote_login');
export const quotePrepayment = own<[...Standing, prepayment: Prepayment], FuelQuote>(
  'quote_prepayment',
);
export const quotePlanet = own<Standing, FuelQuote>('quote_planet');
export const settleDue = own<[at: Moment, player: PlayerStateArgs], boolean>('settle_due');
export const evictableAt = own<[at: Moment, player: PlayerStateArgs], bigint>('evictable_at');

export const regionOf = own<[hex: Hex], Region>('region_of');
export const distance = own<[from: Hex, to: Hex], bigint>('distance');
export const neighbours = own<[hex: Hex], Hex[]>('neighbours');
/** Whether a login or a jump may end on this planet. */
export const mayLand = own<[terrain: Terrain, approvedByMarker: boolean], boolean>('may_land');
/** The cheapest route to every free cell within the step limit. Cells not in `map` are empty. */
export const routes = own<
  [at: Moment, element: Element, from: Hex, map: readonly [Hex, Terrain][]],
  Route[]
>('routes');
export const approvalsInForce = own<[trust: TrustState, period: number], Approvals>(
  'approvals_in_force',
);
export const trustHasEnded = own<[trust: TrustState, period: number], boolean>('trust_has_ended');

export const attackOdds = own<
  [at: Moment, attacker: CounterState, target: CounterState],
  AttackOdds
>('attack_odds');
export const rollAttack = own<[strike: Strike, seed: ReadonlyUint8Array], Blow>('roll_attack');
export const rollRole = own<[odds: RoleOdds, seed: ReadonlyUint8Array], Role>('roll_role');
