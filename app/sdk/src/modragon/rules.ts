// Token amounts are base units.

import type { Address, OptionOrNullable, ReadonlyUint8Array } from '@solana/kit';
import { rule } from '../rules/call';
import type { TimeScale } from '../shared';
import type {
  AbilityFormula,
  Clutch,
  Constants,
  DragonArgs,
  Egg,
  Element,
  ElementSet,
  FormArgs,
  GenesisSupply,
  Habitat,
  Mines,
  Offer,
  Quality,
  Ranch,
  Settings,
} from './generated';

export type Limits = Readonly<Record<'breedings' | 'pairs' | 'star', number>>;

export interface Stone {
  readonly name: string;
  readonly symbol: string;
  readonly decimals: number;
}

/** `hatchSecs` is game time. */
export type QualityFacts = Readonly<
  Record<'elements' | 'leastPotential' | 'mostPotential' | 'hatchSecs', number>
>;

export interface Growth {
  /** In the stone of the dragon's habitat. */
  readonly cost: bigint;
  readonly grown: DragonArgs;
}

export interface Mate {
  readonly id: Address;
  readonly parents: readonly Address[] | null;
  readonly dragon: OptionOrNullable<DragonArgs>;
}

export interface BreedingQuote {
  readonly price: bigint;
  /** The true odds of a Common, Uncommon, Rare and Epic egg, and the elements that it can have. */
  readonly clutch: Clutch;
  readonly endsAt: bigint;
}

export interface HabitatFigures {
  readonly habitat: Habitat;
  readonly totalPower: bigint;
  /** Whole stones, which all miners share. */
  readonly stonesADay: number;
  /** The wallet's, with its handbook bonus. */
  readonly power: bigint;
  readonly dailyStones: bigint;
  readonly claimable: bigint;
}

export type Tier = Readonly<Record<'forms' | 'power', number>>;

/** One quality's part of a wallet's handbook. */
export interface Chapter {
  readonly quality: Quality;
  /** Distinct forms stationed. */
  readonly forms: number;
  readonly allForms: number;
  readonly reached: Tier | null;
  readonly next: Tier | null;
  readonly tiers: readonly Tier[];
}

/** A form, with its place in the handbook's counts. */
export interface Entry {
  readonly index: number;
  readonly elements: readonly Element[];
  readonly variant: number;
}

function own<Arguments extends unknown[], Result>(name: string): (...args: Arguments) => Result {
  return rule('modragon', name);
}

export const defaultConstants = own<[], Constants>('default_constants');
export const defaultSettings = own<[], Settings>('default_settings');
export const checkConstants = own<[constants: Constants], null>('check_constants');
export const checkSettings = own<[settings: Settings], null>('check_settings');
export const limits = own<[], Limits>('limits');
export const stone = own<[habitat: Habitat], Stone>('stone');
export const qualityFacts = own<[quality: Quality], QualityFacts>('quality_facts');

export const genesisEgg = own<[quality: Quality], Egg>('genesis_egg');
export const eggPrice = own<[offer: Offer], bigint>('egg_price');
/** How many more genesis eggs of a quality can be put on sale. */
export const genesisLeft = own<
  [supply: GenesisSupply, quality: Quality, constants: Constants],
  number
>('genesis_left');
/** The supply after a new sale has opened. */
export const offerEggs = own<
  [supply: GenesisSupply, quality: Quality, price: bigint, eggs: number, constants: Constants],
  GenesisSupply
>('offer_eggs');

export const poolElements = own<[pool: ElementSet], Element[]>('pool_elements');
/** In order, the main element first. */
export const formElements = own<[form: FormArgs], Element[]>('form_elements');
export const habitatOf = own<[dragon: DragonArgs], Habitat>('habitat_of');
export const levelCap = own<[dragon: DragonArgs], number>('level_cap');
export const quoteLevels = own<
  [dragon: DragonArgs, toLevel: number, settings: Settings, formula: AbilityFormula],
  Growth
>('quote_levels');
export const quoteStar = own<
  [dragon: DragonArgs, settings: Settings, formula: AbilityFormula],
  Growth
>('quote_star');

export const quoteBreeding = own<
  [
    pair: readonly Mate[],
    ranch: Ranch | null,
    now: bigint,
    settings: Settings,
    scale: TimeScale,
    currencyDecimals: number,
  ],
  BreedingQuote
>('quote_breeding');

export const habitatFigures = own<
  [ranch: Ranch | null, mines: Mines, now: bigint, scale: TimeScale],
  HabitatFigures[]
>('habitat_figures');
export const ranchIsEmpty = own<[ranch: Ranch, mines: Mines], boolean>('ranch_is_empty');
export const yieldsAreStale = own<[mines: Mines, settings: Settings], boolean>('yields_are_stale');

export const chapters = own<[ranch: Ranch | null], Chapter[]>('chapters');
export const entries = own<[quality: Quality], Entry[]>('entries');

export const rollHatch = own<
  [egg: Egg, formula: AbilityFormula, seed: ReadonlyUint8Array],
  DragonArgs
>('roll_hatch');
export const rollLay = own<[clutch: Clutch, seed: ReadonlyUint8Array], Egg>('roll_lay');
