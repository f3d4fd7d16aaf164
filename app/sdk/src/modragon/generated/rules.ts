// Generated from crates/rules-wasm by `npm run generate`. Do not edit.

import type * as kit from '@solana/kit';
import { rule } from '../../rules/call';
import type * as client from './index';

export interface Chapter {
  readonly quality: client.Quality;
  readonly forms: number;
  readonly allForms: number;
  readonly reached: Tier | null;
  readonly next: Tier | null;
  readonly tiers: readonly Tier[];
}

export interface Entry {
  readonly index: number;
  readonly elements: readonly client.Element[];
  readonly variant: number;
}

export interface Growth {
  readonly cost: bigint;
  readonly grown: client.DragonArgs;
}

export interface HabitatFigures {
  readonly habitat: client.Habitat;
  readonly totalPower: bigint;
  readonly stonesADay: number;
  readonly power: bigint;
  readonly dailyStones: bigint;
  readonly claimable: bigint;
}

export interface Limits {
  readonly breedings: number;
  readonly pairs: number;
  readonly star: number;
}

export interface Mate {
  readonly id: kit.Address;
  readonly parents: readonly kit.Address[] | null;
  readonly dragon: kit.OptionOrNullable<client.DragonArgs>;
}

export interface QualityFacts {
  readonly elements: number;
  readonly leastPotential: number;
  readonly mostPotential: number;
  readonly hatchSecs: number;
}

export interface Quote {
  readonly price: bigint;
  readonly clutch: client.Clutch;
  readonly endsAt: bigint;
}

export interface Stone {
  readonly name: string;
  readonly symbol: string;
  readonly decimals: number;
}

export interface Tier {
  readonly forms: number;
  readonly power: number;
}

export const chapters = rule<[ranch: kit.OptionOrNullable<client.RanchArgs>], Chapter[]>(
  'modragon',
  'chapters',
);

export const checkConstants = rule<[constants: client.ConstantsArgs], null>(
  'modragon',
  'check_constants',
);

export const checkSettings = rule<[settings: client.SettingsArgs], null>(
  'modragon',
  'check_settings',
);

export const defaultConstants = rule<[], client.Constants>('modragon', 'default_constants');

export const defaultSettings = rule<[], client.Settings>('modragon', 'default_settings');

export const eggPrice = rule<[offer: client.OfferArgs], bigint>('modragon', 'egg_price');

export const entries = rule<[quality: client.QualityArgs], Entry[]>('modragon', 'entries');

/** In order, the main element first. */
export const formElements = rule<[form: client.FormArgs], client.Element[]>(
  'modragon',
  'form_elements',
);

export const genesisEgg = rule<[quality: client.QualityArgs], client.Egg>(
  'modragon',
  'genesis_egg',
);

/** How many more genesis eggs of a quality can be put on sale. */
export const genesisLeft = rule<
  [supply: client.GenesisSupplyArgs, quality: client.QualityArgs, constants: client.ConstantsArgs],
  number
>('modragon', 'genesis_left');

export const habitatFigures = rule<
  [
    ranch: kit.OptionOrNullable<client.RanchArgs>,
    mines: client.MinesArgs,
    now: bigint,
    scale: client.TimeScaleArgs,
  ],
  HabitatFigures[]
>('modragon', 'habitat_figures');

export const habitatOf = rule<[dragon: client.DragonArgs], client.Habitat>(
  'modragon',
  'habitat_of',
);

export const levelCap = rule<[dragon: client.DragonArgs], number>('modragon', 'level_cap');

export const limits = rule<[], Limits>('modragon', 'limits');

/** What wallets call an egg, or a dragon with this main element. */
export const nftName = rule<
  [quality: client.QualityArgs, main: kit.OptionOrNullable<client.ElementArgs>],
  string
>('modragon', 'nft_name');

/** The supply after a new sale has opened. */
export const offerEggs = rule<
  [
    supply: client.GenesisSupplyArgs,
    quality: client.QualityArgs,
    price: bigint,
    eggs: number,
    constants: client.ConstantsArgs,
  ],
  client.GenesisSupply
>('modragon', 'offer_eggs');

export const poolElements = rule<[pool: client.ElementSetArgs], client.Element[]>(
  'modragon',
  'pool_elements',
);

export const qualityFacts = rule<[quality: client.QualityArgs], QualityFacts>(
  'modragon',
  'quality_facts',
);

export const quoteBreeding = rule<
  [
    pair: readonly Mate[],
    ranch: kit.OptionOrNullable<client.RanchArgs>,
    now: bigint,
    settings: client.SettingsArgs,
    scale: client.TimeScaleArgs,
    currencyDecimals: number,
  ],
  Quote
>('modragon', 'quote_breeding');

export const quoteLevels = rule<
  [
    dragon: client.DragonArgs,
    toLevel: number,
    settings: client.SettingsArgs,
    formula: client.AbilityFormulaArgs,
  ],
  Growth
>('modragon', 'quote_levels');

export const quoteStar = rule<
  [dragon: client.DragonArgs, settings: client.SettingsArgs, formula: client.AbilityFormulaArgs],
  Growth
>('modragon', 'quote_star');

export const ranchIsEmpty = rule<[ranch: client.RanchArgs, mines: client.MinesArgs], boolean>(
  'modragon',
  'ranch_is_empty',
);

export const rollHatch = rule<
  [egg: client.EggArgs, formula: client.AbilityFormulaArgs, seed: kit.ReadonlyUint8Array],
  client.DragonArgs
>('modragon', 'roll_hatch');

export const rollLay = rule<[clutch: client.ClutchArgs, seed: kit.ReadonlyUint8Array], client.Egg>(
  'modragon',
  'roll_lay',
);

export const stone = rule<[habitat: client.HabitatArgs], Stone>('modragon', 'stone');

export const yieldsAreStale = rule<
  [mines: client.MinesArgs, settings: client.SettingsArgs],
  boolean
>('modragon', 'yields_are_stale');
