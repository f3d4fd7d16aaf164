// Generated from crates/rules-wasm by `npm run generate`. Do not edit.

import type * as kit from '@solana/kit';
import { rule } from '../../rules/call';
import type * as client from './index';

export interface Asking {
  readonly price: bigint;
  readonly minUsdtProceeds: bigint | null;
}

export interface KnownCard {
  readonly mint: kit.Address;
  readonly state: client.CardStateArgs;
}

export interface Pairing {
  readonly search: client.SearchArgs;
  readonly opponent: kit.Address | null;
}

export interface Turn {
  readonly owner: kit.Address;
  readonly mint: kit.Address;
  readonly bout: client.Bout;
  readonly leastOpen: number;
  readonly seed: kit.ReadonlyUint8Array;
}

export const afterDrink = rule<
  [card: client.CardStateArgs, formula: client.FormulaArgs, now: bigint],
  client.Stats
>('zodiac', 'after_drink');

export const afterUpgrade = rule<
  [card: client.CardStateArgs, formula: client.FormulaArgs],
  client.Stats
>('zodiac', 'after_upgrade');

/** What is left of airdropped cards' share of the recycling fund. */
export const airdropAllowance = rule<
  [recycled: client.RecycledArgs, books: client.BooksArgs],
  client.Payout
>('zodiac', 'airdrop_allowance');

/** The least balance, in whole MST, that earns a place in the airdrop. */
export const airdropMinBalanceMst = rule<[], bigint>('zodiac', 'airdrop_min_balance_mst');

/** The whole-number attacks that a card can hatch with, both included. */
export const attackRange = rule<
  [formula: client.FormulaArgs, sign: number, grade: client.GradeArgs],
  [bigint, bigint]
>('zodiac', 'attack_range');

export const biddingHasEnded = rule<[bidding: client.BiddingArgs, now: bigint], boolean>(
  'zodiac',
  'bidding_has_ended',
);

/** A card's stats once every drink and upgrade that it has paid for applies. */
export const boosted = rule<
  [card: client.CardStateArgs, formula: client.FormulaArgs],
  client.Stats
>('zodiac', 'boosted');

export const canApplyBoosts = rule<
  [
    card: client.CardStateArgs,
    field: client.FieldStateArgs,
    mine: client.MineArgs,
    terms: client.TermsArgs,
    now: bigint,
  ],
  boolean
>('zodiac', 'can_apply_boosts');

export const canFinishLeaving = rule<
  [
    card: client.CardStateArgs,
    field: client.FieldStateArgs,
    mine: client.MineArgs,
    terms: client.TermsArgs,
    now: bigint,
  ],
  boolean
>('zodiac', 'can_finish_leaving');

export const ceilingMilli = rule<[stats: client.StatsArgs, formula: client.FormulaArgs], bigint>(
  'zodiac',
  'ceiling_milli',
);

export const challengeFee = rule<[terms: client.TermsArgs], bigint>('zodiac', 'challenge_fee');

/** Refuses a second airdrop list, and one that comes too late. */
export const checkAirdropCommit = rule<[committed: boolean, eggs: client.EggSupplyArgs], null>(
  'zodiac',
  'check_airdrop_commit',
);

export const checkChallenge = rule<
  [card: client.CardStateArgs, formula: client.FormulaArgs, now: bigint],
  null
>('zodiac', 'check_challenge');

export const checkFormula = rule<[formula: client.FormulaArgs], null>('zodiac', 'check_formula');

export const checkInWallet = rule<[card: client.CardStateArgs], null>('zodiac', 'check_in_wallet');

export const checkJoin = rule<
  [card: client.CardStateArgs, field: client.FieldKindArgs, now: bigint],
  null
>('zodiac', 'check_join');

export const checkLeave = rule<
  [card: client.CardStateArgs, formula: client.FormulaArgs, now: bigint],
  null
>('zodiac', 'check_leave');

export const checkOpeningEggs = rule<[eggs: number], null>('zodiac', 'check_opening_eggs');

export const checkShield = rule<[card: client.CardStateArgs, formula: client.FormulaArgs], null>(
  'zodiac',
  'check_shield',
);

export const checkTuning = rule<[tuning: client.TuningArgs], null>('zodiac', 'check_tuning');

/** When an egg would be due if a cradle were used at `now`. */
export const cradleDueAt = rule<[terms: client.TermsArgs, now: bigint], bigint>(
  'zodiac',
  'cradle_due_at',
);

export const defaultFormula = rule<[], client.Formula>('zodiac', 'default_formula');

export const defaultOpeningEggs = rule<[], number>('zodiac', 'default_opening_eggs');

export const defaultTuning = rule<[], client.Tuning>('zodiac', 'default_tuning');

/** What a fight does to both cards, given who wins. */
export const duelDecided = rule<
  [
    challenger: client.StatsArgs,
    opponent: client.StatsArgs,
    challengerWon: boolean,
    formula: client.FormulaArgs,
  ],
  client.Duel
>('zodiac', 'duel_decided');

export const eggsDue = rule<
  [
    eggs: client.EggSupplyArgs,
    mstSupply: bigint,
    tuning: client.TuningArgs,
    terms: client.TermsArgs,
  ],
  bigint
>('zodiac', 'eggs_due');

/** The least whole attack that a field takes, and the least that is too much. */
export const fieldBand = rule<[field: client.FieldKindArgs], [bigint, bigint | null]>(
  'zodiac',
  'field_band',
);

export const fieldTakes = rule<[field: client.FieldKindArgs, attackMilli: bigint], boolean>(
  'zodiac',
  'field_takes',
);

/** What a currency's vault must hold. */
export const fundsOwed = rule<[funds: client.FundsArgs], bigint>('zodiac', 'funds_owed');

/** The card that a draw's seed gives. */
export const hatch = rule<
  [inputs: client.HatchInputsArgs, seed: kit.ReadonlyUint8Array],
  client.Stats
>('zodiac', 'hatch');

/** When an egg would be due if it were incubated at `now`. */
export const hatchDueAt = rule<[terms: client.TermsArgs, now: bigint], bigint>(
  'zodiac',
  'hatch_due_at',
);

/** How many cards a studio keeps seated in the Willful field. */
export const houseCards = rule<[], number>('zodiac', 'house_cards');

export const inBand = rule<[card: client.CardStateArgs, formula: client.FormulaArgs], boolean>(
  'zodiac',
  'in_band',
);

export const incubatorGrades = rule<
  [incubator: client.IncubatorArgs],
  [client.Grade, client.Grade]
>('zodiac', 'incubator_grades');

export const incubatorProp = rule<[incubator: client.IncubatorArgs], client.Prop>(
  'zodiac',
  'incubator_prop',
);

export const leastBid = rule<[bidding: client.BiddingArgs, terms: client.TermsArgs], bigint>(
  'zodiac',
  'least_bid',
);

/** Refuses a card that is not for sale. */
export const listingOf = rule<[card: client.CardStateArgs], Asking>('zodiac', 'listing_of');

export const listingQuote = rule<
  [
    listing: client.ListingArgs,
    currency: client.CurrencyArgs,
    rate: client.UsdtRateArgs,
    terms: client.TermsArgs,
    now: bigint,
  ],
  client.Sale
>('zodiac', 'listing_quote');

export const lotsToOpen = rule<[eggs: client.EggSupplyArgs, tuning: client.TuningArgs], bigint>(
  'zodiac',
  'lots_to_open',
);

export const marketFeeBps = rule<[], number>('zodiac', 'market_fee_bps');

/** What a card would mine in `secs` real seconds if no attack changed. */
export const miningForecast = rule<
  [mine: client.MineArgs, card: client.CardStateArgs, secs: number, terms: client.TermsArgs],
  bigint
>('zodiac', 'mining_forecast');

/** The real seconds for which a new game can mine. */
export const miningLifetimeSecs = rule<[terms: client.TermsArgs], bigint>(
  'zodiac',
  'mining_lifetime_secs',
);

export const miningOwed = rule<
  [mine: client.MineArgs, terms: client.TermsArgs, now: bigint],
  bigint
>('zodiac', 'mining_owed');

/** What a card has mined and not been paid. */
export const miningRewards = rule<
  [mine: client.MineArgs, card: client.CardStateArgs, terms: client.TermsArgs, now: bigint],
  bigint
>('zodiac', 'mining_rewards');

/** How long the mining vault can go on paying. */
export const miningRunwaySecs = rule<
  [mine: client.MineArgs, vault: bigint, terms: client.TermsArgs, now: bigint],
  bigint
>('zodiac', 'mining_runway_secs');

/** The real seconds of mining that are left before it stops for good, however well funded. */
export const miningSecsLeft = rule<
  [mine: client.MineArgs, terms: client.TermsArgs, now: bigint],
  bigint
>('zodiac', 'mining_secs_left');

export const mstUntilRelease = rule<
  [eggs: client.EggSupplyArgs, mstSupply: bigint, terms: client.TermsArgs],
  bigint
>('zodiac', 'mst_until_release');

/** The opponents of a field's next fights, in order. Those after an opponent that is not among `cards` are guesses, which are good only for choosing the cards to fetch. */
export const pairAhead = rule<
  [
    field: client.FieldStateArgs,
    seats: readonly (readonly bigint[])[],
    turns: readonly Turn[],
    cards: readonly KnownCard[],
    books: client.BooksArgs,
    terms: client.TermsArgs,
    now: bigint,
  ],
  Pairing[]
>('zodiac', 'pair_ahead');

/** In base units of `currency`. */
export const propCost = rule<
  [
    prop: client.PropArgs,
    count: number,
    currency: client.CurrencyArgs,
    rate: client.UsdtRateArgs,
    terms: client.TermsArgs,
    now: bigint,
  ],
  bigint
>('zodiac', 'prop_cost');

export const recyclingPayout = rule<
  [
    card: client.CardStateArgs,
    airdropped: boolean,
    recycled: client.RecycledArgs,
    books: client.BooksArgs,
    tuning: client.TuningArgs,
  ],
  client.Payout
>('zodiac', 'recycling_payout');

/** For an auctioned card. `recyclingPayout` quotes any card. */
export const recyclingQuote = rule<
  [card: client.CardStateArgs, books: client.BooksArgs, tuning: client.TuningArgs],
  client.Payout
>('zodiac', 'recycling_quote');

/** The fight that a draw's seed gives between the two cards of a recorded one. */
export const replayDuel = rule<
  [
    bout: client.BoutArgs,
    search: client.SearchArgs,
    duel: client.DuelArgs,
    formula: client.FormulaArgs,
    seed: kit.ReadonlyUint8Array,
  ],
  client.Duel
>('zodiac', 'replay_duel');

/** Whether a draw's seed gives the rolls of a recorded search. */
export const replaySearch = rule<
  [bout: client.BoutArgs, search: client.SearchArgs, seed: kit.ReadonlyUint8Array],
  boolean
>('zodiac', 'replay_search');

/** How a price in MST divides when it is paid in `currency`. */
export const saleAt = rule<
  [
    price: bigint,
    currency: client.CurrencyArgs,
    rate: client.UsdtRateArgs,
    terms: client.TermsArgs,
    now: bigint,
  ],
  client.Sale
>('zodiac', 'sale_at');

/** Refuses a card that is in no field. */
export const seatField = rule<[card: client.CardStateArgs], client.FieldKind>(
  'zodiac',
  'seat_field',
);

export const signName = rule<[stats: client.StatsArgs], string>('zodiac', 'sign_name');

/** The weight of each sign, from the rat: its odds within an egg's range, and 0 outside it. */
export const signWeights = rule<[signs: client.SignRangeArgs, odds: client.OddsArgs], number[]>(
  'zodiac',
  'sign_weights',
);

/** The signs that the airdrop's egg for `rank`, counted from 1, can hatch. */
export const signsForRank = rule<[rank: number], client.SignRange>('zodiac', 'signs_for_rank');

/** The signs that an egg would hatch from now, given how many top airdrop eggs have hatched. */
export const signsToHatch = rule<
  [signs: client.SignRangeArgs, topEggsHatched: kit.ReadonlyUint8Array],
  client.SignRange
>('zodiac', 'signs_to_hatch');

export const upgradeCost = rule<[card: client.CardStateArgs, terms: client.TermsArgs], bigint>(
  'zodiac',
  'upgrade_cost',
);

/** The rate as the program would store it if it were posted at `now`. */
export const usdtRate = rule<
  [
    nanoUsdtPerMst: bigint,
    lifetime: client.RateLifetimeArgs,
    tuning: client.TuningArgs,
    now: bigint,
  ],
  client.UsdtRate
>('zodiac', 'usdt_rate');

/** The card that an expired egg gives. */
export const worstHatch = rule<[inputs: client.HatchInputsArgs], client.Stats>(
  'zodiac',
  'worst_hatch',
);
