import type { ReadonlyUint8Array } from '@solana/kit';
import { rule } from '../rules/call';
import type {
  Bidding,
  Books,
  Bout,
  CardState,
  Currency,
  Duel,
  EggSupply,
  FieldKind,
  FieldState,
  Formula,
  Funds,
  Grade,
  HatchInputs,
  Incubator,
  Listing,
  ListingArgs,
  Mine,
  Odds,
  Payout,
  Prop,
  RateLifetime,
  Sale,
  Search,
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

export const incubatorGrades = rule<[incubator: Incubator], [lower: Grade, higher: Grade]>(
  'zodiac',
  'incubator_grades',
);

/** The weight of each sign, from the rat: its odds within an egg's range, and 0 outside it. */
export const signWeights = rule<[signs: SignRange, odds: Odds], number[]>('zodiac', 'sign_weights');

/** The whole-number attacks that a card can hatch with, both included. */
export const attackRange = rule<
  [formula: Formula, sign: number, grade: Grade],
  [least: bigint, most: bigint]
>('zodiac', 'attack_range');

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

/** What a card has mined and not been paid. */
export const miningRewards = rule<[mine: Mine, card: CardState, terms: Terms, now: bigint], bigint>(
  'zodiac',
  'mining_rewards',
);

/** What a card would mine in `secs` real seconds if no attack changed. */
export const miningForecast = rule<
  [mine: Mine, card: CardState, secs: number, terms: Terms],
  bigint
>('zodiac', 'mining_forecast');

export const miningOwed = rule<[mine: Mine, terms: Terms, now: bigint], bigint>(
  'zodiac',
  'mining_owed',
);

/** What a currency's vault must hold. */
export const fundsOwed = rule<[funds: Funds], bigint>('zodiac', 'funds_owed');

/** When an egg would be due if it were incubated at `now`. */
export const hatchDueAt = rule<[terms: Terms, now: bigint], bigint>('zodiac', 'hatch_due_at');

/** When an egg would be due if a cradle were used at `now`. */
export const cradleDueAt = rule<[terms: Terms, now: bigint], bigint>('zodiac', 'cradle_due_at');

export const eggsDue = rule<
  [eggs: EggSupply, mstSupply: bigint, tuning: Tuning, terms: Terms],
  bigint
>('zodiac', 'eggs_due');

export const mstUntilRelease = rule<[eggs: EggSupply, mstSupply: bigint, terms: Terms], bigint>(
  'zodiac',
  'mst_until_release',
);

export const lotsToOpen = rule<[eggs: EggSupply, tuning: Tuning], bigint>('zodiac', 'lots_to_open');

export const leastBid = rule<[bidding: Bidding, terms: Terms], bigint>('zodiac', 'least_bid');

export const biddingHasEnded = rule<[bidding: Bidding, now: bigint], boolean>(
  'zodiac',
  'bidding_has_ended',
);

/** A card's stats once every drink and upgrade that it has paid for applies. */
export const boosted = rule<[card: CardState, formula: Formula], Stats>('zodiac', 'boosted');

export const afterDrink = rule<[card: CardState, formula: Formula, now: bigint], Stats>(
  'zodiac',
  'after_drink',
);

export const upgradeCost = rule<[card: CardState, terms: Terms], bigint>('zodiac', 'upgrade_cost');

export const afterUpgrade = rule<[card: CardState, formula: Formula], Stats>(
  'zodiac',
  'after_upgrade',
);

/** The least whole attack that a field takes, and the least that is too much. */
export const fieldBand = rule<[field: FieldKind], [least: bigint, limit: bigint | null]>(
  'zodiac',
  'field_band',
);

export const fieldTakes = rule<[field: FieldKind, attackMilli: bigint], boolean>(
  'zodiac',
  'field_takes',
);

export const inBand = rule<[card: CardState, formula: Formula], boolean>('zodiac', 'in_band');

export const checkInWallet = rule<[card: CardState], null>('zodiac', 'check_in_wallet');

export const checkJoin = rule<[card: CardState, field: FieldKind, now: bigint], null>(
  'zodiac',
  'check_join',
);

export const checkLeave = rule<[card: CardState, formula: Formula, now: bigint], null>(
  'zodiac',
  'check_leave',
);

export const checkChallenge = rule<[card: CardState, formula: Formula, now: bigint], null>(
  'zodiac',
  'check_challenge',
);

export const checkShield = rule<[card: CardState, formula: Formula], null>(
  'zodiac',
  'check_shield',
);

/** Refuses a card that is in no field. */
export const seatField = rule<[card: CardState], FieldKind>('zodiac', 'seat_field');

export const challengeFee = rule<[terms: Terms], bigint>('zodiac', 'challenge_fee');

/** What a fight does to both cards, given who wins. */
export const duelDecided = rule<
  [challenger: Stats, opponent: Stats, challengerWon: boolean, formula: Formula],
  Duel
>('zodiac', 'duel_decided');

/** Whether a draw's seed gives the rolls of a recorded search. */
export const replaySearch = rule<[bout: Bout, search: Search, seed: ReadonlyUint8Array], boolean>(
  'zodiac',
  'replay_search',
);

/** The fight that a draw's seed gives between the two cards of a recorded one. */
export const replayDuel = rule<
  [bout: Bout, search: Search, duel: Duel, formula: Formula, seed: ReadonlyUint8Array],
  Duel
>('zodiac', 'replay_duel');

export const canFinishLeaving = rule<
  [card: CardState, field: FieldState, mine: Mine, terms: Terms, now: bigint],
  boolean
>('zodiac', 'can_finish_leaving');

export const canApplyBoosts = rule<
  [card: CardState, field: FieldState, mine: Mine, terms: Terms, now: bigint],
  boolean
>('zodiac', 'can_apply_boosts');

export const marketFeeBps = rule<[], number>('zodiac', 'market_fee_bps');

/** How a price in MST divides when it is paid in `currency`. */
export const saleAt = rule<
  [price: bigint, currency: Currency, rate: UsdtRate, terms: Terms, now: bigint],
  Sale
>('zodiac', 'sale_at');

/** Refuses a card that is not for sale. */
export const listingOf = rule<
  [card: CardState],
  Pick<Listing, 'price'> & { minUsdtProceeds: bigint | null }
>('zodiac', 'listing_of');

export const listingQuote = rule<
  [listing: ListingArgs, currency: Currency, rate: UsdtRate, terms: Terms, now: bigint],
  Sale
>('zodiac', 'listing_quote');

export const recyclingQuote = rule<[card: CardState, books: Books, tuning: Tuning], Payout>(
  'zodiac',
  'recycling_quote',
);
