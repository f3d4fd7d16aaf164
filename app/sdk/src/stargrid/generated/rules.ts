// Generated from crates/rules-wasm by `npm run generate`. Do not edit.

import type * as kit from '@solana/kit';
import { rule } from '../../rules/call';
import type * as client from './index';

export interface AttackOdds {
  readonly ordinary: client.Blow;
  readonly critical: client.Blow;
  readonly favourable: bigint;
  readonly possible: bigint;
}

export interface CounterFigures {
  readonly level: number;
  readonly points: number;
  readonly rate: bigint;
  readonly healthMilli: number;
}

export interface EconomicInformation {
  readonly driver: StageInfo;
  readonly counter: StageInfo | null;
  readonly planets: PlanetInfo;
  readonly user: UserInfo;
  readonly last: PeriodInfo | null;
  readonly current: PeriodInfo;
  readonly future: readonly PeriodInfo[];
}

export interface Moment {
  readonly constants: client.Constants;
  readonly settings: client.Settings;
  readonly now: bigint;
  readonly leadSecs?: number | null;
  readonly paused?: boolean | null;
  readonly resumedAt?: bigint | null;
}

export interface Outlook {
  readonly land: bigint;
  readonly baseRate: bigint;
  readonly rate: bigint;
  readonly output: bigint | null;
}

export interface PeriodInfo {
  readonly number: number;
  readonly startsAt: bigint;
  readonly endsAt: bigint;
  readonly epd: bigint;
  readonly epe: bigint;
  readonly maximum: bigint;
  readonly thousandEn: client.Fuel;
  readonly burnedTotal: client.Fuel;
  readonly burnedMine: client.Fuel;
  readonly share: client.Fuel;
  readonly production: Production | null;
}

export interface PlanetFigures {
  readonly level: number;
  readonly capacity: bigint;
}

export interface PlanetInfo {
  readonly element: client.Element;
  readonly total: bigint;
  readonly mine: bigint;
  readonly mineNext: bigint;
  readonly share: bigint;
}

export interface PlanetSale {
  readonly fee: bigint;
  readonly proceeds: bigint;
}

export interface PlanetView {
  readonly state: client.PlanetState;
  readonly owned: boolean;
  readonly marked: boolean;
}

export interface Production {
  readonly enB: bigint;
  readonly enD: bigint;
  readonly enC: bigint;
  readonly enP: bigint;
  readonly driverRate: bigint;
  readonly counterRate: bigint;
  readonly output: bigint;
  readonly driverGrowth: bigint;
  readonly counterGrowth: bigint;
  readonly planetGrowth: bigint;
}

export interface Quote {
  readonly cost: client.Fuel;
  readonly planetFee: client.Fuel;
  readonly payment: client.Payment;
  readonly forecast: Production | null;
}

export interface Route {
  readonly path: readonly client.Hex[];
  readonly cost: number;
}

export interface StageInfo {
  readonly capacity: bigint;
  readonly rate: bigint;
  readonly level: number;
}

export interface Supply {
  readonly cap: bigint;
  readonly preIssue: bigint;
  readonly firstDay: bigint;
}

export interface Terrain {
  readonly occupied: boolean;
  readonly planet: PlanetView | null;
}

export interface Timetable {
  readonly period: number;
  readonly periodEndsAt: bigint;
  readonly truceAt: bigint;
}

export interface UserInfo {
  readonly onHold: client.Tokens;
  readonly withdrawable: client.PerElement;
  readonly pending: client.PerElement;
  readonly settledToPeriod: number;
  readonly currentPeriod: number;
  readonly endPeriod: number;
}

/** Whether one side's own approval has run out, so that it may decline the other's. */
export const approvalHasEnded = rule<
  [trust: client.TrustStateArgs, byFirst: boolean, period: number],
  boolean
>('stargrid', 'approval_has_ended');

export const approvalsInForce = rule<
  [trust: client.TrustStateArgs, period: number],
  client.Approvals
>('stargrid', 'approvals_in_force');

export const attackOdds = rule<
  [at: Moment, attacker: client.CounterStateArgs, target: client.CounterStateArgs],
  AttackOdds
>('stargrid', 'attack_odds');

/** Checks all that an attack needs but the distance and the action timer. */
export const checkAttack = rule<
  [
    at: Moment,
    player: client.PlayerStateArgs,
    counter: client.CounterStateArgs,
    target: client.PlayerStateArgs,
    allied: boolean,
  ],
  null
>('stargrid', 'check_attack');

export const checkPace = rule<[pace: client.PaceArgs], null>('stargrid', 'check_pace');

export const checkSettings = rule<[settings: client.SettingsArgs], null>(
  'stargrid',
  'check_settings',
);

export const counterFigures = rule<[at: Moment, counter: client.CounterStateArgs], CounterFigures>(
  'stargrid',
  'counter_figures',
);

/** Points not yet spent. */
export const counterPoints = rule<
  [counter: client.CounterStateArgs, pace: client.PaceArgs],
  number
>('stargrid', 'counter_points');

/** Of WATER and EARTH. */
export const decimals = rule<[], number>('stargrid', 'decimals');

export const defaultPace = rule<[], client.Pace>('stargrid', 'default_pace');

export const defaultSettings = rule<[], client.Settings>('stargrid', 'default_settings');

export const distance = rule<[from: client.HexArgs, to: client.HexArgs], bigint>(
  'stargrid',
  'distance',
);

export const economicInformation = rule<
  [
    at: Moment,
    ledger: readonly client.PeriodArgs[],
    player: client.PlayerStateArgs,
    element: client.ElementArgs,
    totalLand: bigint,
  ],
  EconomicInformation
>('stargrid', 'economic_information');

/** While the game is paused, the greatest `i64`. */
export const evictableAt = rule<[at: Moment, player: client.PlayerStateArgs], bigint>(
  'stargrid',
  'evictable_at',
);

export const fullHealthMilli = rule<[], number>('stargrid', 'full_health_milli');

/** The newest prepaid period that has ended or was settled. `settled` is the `Player`'s own. */
export const lastPay = rule<
  [
    at: Moment,
    ledger: readonly client.PeriodArgs[],
    player: client.PlayerStateArgs,
    settled: client.PeriodPayArgs,
  ],
  client.PeriodPay | null
>('stargrid', 'last_pay');

export const leastPrepayment = rule<[at: Moment, element: client.ElementArgs], client.Fuel>(
  'stargrid',
  'least_prepayment',
);

export const level = rule<[size: bigint, pace: client.PaceArgs], number>('stargrid', 'level');

export const levelFreesStake = rule<
  [stake: client.StakeStateArgs, created: client.CounterStateArgs, pace: client.PaceArgs],
  boolean
>('stargrid', 'level_frees_stake');

/** The capacity that a stranger's mark takes of a planet of this size. */
export const markShare = rule<[size: bigint], bigint>('stargrid', 'mark_share');

export const maxPrepaidPeriods = rule<[], number>('stargrid', 'max_prepaid_periods');

/** Whether the logged-in Counter can act or log out now. */
export const mayAct = rule<[at: Moment, player: client.PlayerStateArgs], boolean>(
  'stargrid',
  'may_act',
);

export const mayFound = rule<[terrain: Terrain], boolean>('stargrid', 'may_found');

/** Whether the player may choose this planet, and it is not the one that grows already. */
export const mayGrow = rule<
  [player: client.PlayerStateArgs, hex: client.HexArgs, terrain: Terrain],
  boolean
>('stargrid', 'may_grow');

/** Whether a login or a jump may end on this planet. */
export const mayLand = rule<[terrain: Terrain, approvedByMarker: boolean], boolean>(
  'stargrid',
  'may_land',
);

/** `allied` is whether the planet's present marker is an ally. */
export const mayMark = rule<[terrain: Terrain, allied: boolean], boolean>('stargrid', 'may_mark');

export const neighbours = rule<[hex: client.HexArgs], client.Hex[]>('stargrid', 'neighbours');

export const newPlanet = rule<[element: client.ElementArgs], client.PlanetState>(
  'stargrid',
  'new_planet',
);

export const newPlayer = rule<[at: Moment], client.PlayerStateArgs>('stargrid', 'new_player');

export const nextCounterIndex = rule<[stake: client.StakeStateArgs], number>(
  'stargrid',
  'next_counter_index',
);

/** The next period, with `land` more capacity of `element` and `partners` more partners. */
export const outlook = rule<
  [
    at: Moment,
    ledger: readonly client.PeriodArgs[],
    player: client.PlayerStateArgs,
    element: client.ElementArgs,
    land: bigint,
    partners: number,
  ],
  Outlook
>('stargrid', 'outlook');

/** The capacity that a planet's owner has of it, and that a sale moves. */
export const ownersLand = rule<[planet: client.PlanetStateArgs], bigint>('stargrid', 'owners_land');

/** Until when nobody can attack or evict the logged-in Counter. */
export const peaceUntil = rule<[player: client.PlayerStateArgs], bigint>('stargrid', 'peace_until');

export const planetFigures = rule<
  [pace: client.PaceArgs, planets: readonly client.PlanetStateArgs[]],
  PlanetFigures[]
>('stargrid', 'planet_figures');

/** What the vault of planet sales must hold. */
export const planetFundsOwed = rule<[funds: client.PlanetFundsArgs], bigint>(
  'stargrid',
  'planet_funds_owed',
);

export const planetMeetsOffer = rule<
  [terms: client.PlanetTermsArgs, hex: client.HexArgs, planet: client.PlanetStateArgs, now: bigint],
  boolean
>('stargrid', 'planet_meets_offer');

export const planetSale = rule<[price: bigint], PlanetSale>('stargrid', 'planet_sale');

export const planetSaleFeeBps = rule<[], number>('stargrid', 'planet_sale_fee_bps');

export const quoteLogin = rule<
  [
    at: Moment,
    ledger: readonly client.PeriodArgs[],
    player: client.PlayerStateArgs,
    counter: client.CounterStateArgs,
    hex: client.HexArgs,
    founding: boolean,
    prepayment: client.PrepaymentArgs,
  ],
  Quote
>('stargrid', 'quote_login');

export const quotePlanet = rule<
  [at: Moment, ledger: readonly client.PeriodArgs[], player: client.PlayerStateArgs],
  Quote
>('stargrid', 'quote_planet');

export const quotePrepayment = rule<
  [
    at: Moment,
    ledger: readonly client.PeriodArgs[],
    player: client.PlayerStateArgs,
    prepayment: client.PrepaymentArgs,
  ],
  Quote
>('stargrid', 'quote_prepayment');

export const regionOf = rule<[hex: client.HexArgs], client.Region>('stargrid', 'region_of');

export const rollAttack = rule<
  [strike: client.StrikeArgs, seed: kit.ReadonlyUint8Array],
  client.Blow
>('stargrid', 'roll_attack');

export const rollRole = rule<
  [odds: client.RoleOddsArgs, seed: kit.ReadonlyUint8Array],
  client.Role
>('stargrid', 'roll_role');

/** The cheapest route to every free cell within the step limit. Cells not in `map` are empty. */
export const routes = rule<
  [
    at: Moment,
    element: client.ElementArgs,
    from: client.HexArgs,
    map: readonly [client.HexArgs, Terrain][],
  ],
  Route[]
>('stargrid', 'routes');

export const settleDue = rule<[at: Moment, player: client.PlayerStateArgs], boolean>(
  'stargrid',
  'settle_due',
);

/** A planet at the size that settling its owner would give it. */
export const settledPlanet = rule<
  [
    at: Moment,
    ledger: readonly client.PeriodArgs[],
    owner: client.PlayerStateArgs,
    hex: client.HexArgs,
    planet: client.PlanetStateArgs,
  ],
  client.PlanetState
>('stargrid', 'settled_planet');

/** The LP tokens that new Counters take. */
export const stakeLp = rule<[at: Moment, element: client.ElementArgs, counters: number], bigint>(
  'stargrid',
  'stake_lp',
);

/** The LP tokens that a stake still holds. */
export const stakedLp = rule<[stake: client.StakeStateArgs], bigint>('stargrid', 'staked_lp');

export const suggestBurn = rule<
  [
    at: Moment,
    ledger: readonly client.PeriodArgs[],
    player: client.PlayerStateArgs,
    element: client.ElementArgs,
    periods: number,
  ],
  client.Prepayment
>('stargrid', 'suggest_burn');

export const supply = rule<[element: client.ElementArgs], Supply>('stargrid', 'supply');

export const timetable = rule<[at: Moment], Timetable>('stargrid', 'timetable');

export const trustHasEnded = rule<[trust: client.TrustStateArgs, period: number], boolean>(
  'stargrid',
  'trust_has_ended',
);
