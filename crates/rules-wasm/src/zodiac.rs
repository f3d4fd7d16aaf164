//! Zodiac's rules.

use serde::{Deserialize, Serialize};
use trine_rules::random::Dice;
use trine_rules::zodiac::arena::{self, Arena, Bout, Duel, FieldKind, FieldState, Search, Seat};
use trine_rules::zodiac::auction::{Bidding, EggSupply};
use trine_rules::zodiac::books::{Books, Funds, Purse};
use trine_rules::zodiac::card::{CardState, Grade, Place, Stats};
use trine_rules::zodiac::care::Boost;
use trine_rules::zodiac::hatch::{self, HatchInputs, SignRange};
use trine_rules::zodiac::market::{self, Listing, Sale};
use trine_rules::zodiac::mining::{self, Mine};
use trine_rules::zodiac::money::{Currency, RateLifetime, UsdtRate};
use trine_rules::zodiac::recycling::Recycled;
use trine_rules::zodiac::shop::Prop;
use trine_rules::zodiac::terms::{DEFAULT_OPENING_EGGS, Formula, Odds, Terms, Tuning};
use trine_rules::zodiac::{Result, airdrop, recycling};

use self::ahead::{KnownCard, Play, SeatWords, Turn};

mod ahead;

#[derive(Serialize, Deserialize)]
struct Asking {
    price: u64,
    min_usdt_proceeds: Option<u64>,
}

rules! {
    enums: [Boost, Currency, FieldKind, Grade, hatch::Incubator, Place, Prop, RateLifetime],

    default_formula() => Formula::default(),
    default_tuning() => Tuning::default(),
    default_opening_eggs() => DEFAULT_OPENING_EGGS,
    check_formula(formula: Formula) => formula.check()?,
    check_tuning(tuning: Tuning) => tuning.check()?,
    check_opening_eggs(eggs: u32) => Books::new(0, eggs, 0).map(drop)?,

    /// The least balance, in whole MST, that earns a place in the airdrop.
    airdrop_min_balance_mst() => airdrop::AIRDROP_MIN_BALANCE_MST,
    /// The signs that the airdrop's egg for `rank`, counted from 1, can hatch.
    signs_for_rank(rank: u32) => airdrop::signs_for_rank(rank),
    /// The signs that an egg would hatch from now, given how many top airdrop eggs have hatched.
    signs_to_hatch(signs: SignRange, top_eggs_hatched: [u8; 2]) =>
        airdrop::take_place(&mut { top_eggs_hatched }, signs),
    /// Refuses a second airdrop list, and one that comes too late.
    check_airdrop_commit(committed: bool, eggs: EggSupply) =>
        airdrop::ensure_can_commit(committed, &eggs)?,

    /// The rate as the program would store it if it were posted at `now`.
    usdt_rate(nano_usdt_per_mst: u64, lifetime: RateLifetime, tuning: Tuning, now: i64) =>
        UsdtRate::new(nano_usdt_per_mst, lifetime, &tuning, now)?,
    /// In base units of `currency`.
    prop_cost(prop: Prop, count: u32, currency: Currency, rate: UsdtRate, terms: Terms, now: i64) =>
        prop.cost(count, currency, &rate, &terms, now)?,
    incubator_prop(incubator: hatch::Incubator) => incubator.prop(),

    incubator_grades(incubator: hatch::Incubator) => incubator.grades(),
    /// The weight of each sign, from the rat: its odds within an egg's range, and 0 outside it.
    sign_weights(signs: SignRange, odds: Odds) => signs.weights(&odds),
    /// The whole-number attacks that a card can hatch with, both included.
    attack_range(formula: Formula, sign: u8, grade: Grade) =>
        hatch::attack_range(&formula, sign, grade).into_inner(),
    /// When an egg would be due if it were incubated at `now`.
    hatch_due_at(terms: Terms, now: i64) => terms.time_scale.after(now, hatch::HATCH_SECS),
    /// When an egg would be due if a cradle were used at `now`.
    cradle_due_at(terms: Terms, now: i64) => terms.time_scale.after(now, hatch::CRADLE_SECS),
    /// The card that a draw's seed gives.
    hatch(inputs: HatchInputs, seed: [u8; 32]) => hatch::hatch(&inputs, &mut Dice::new(seed)),
    /// The card that an expired egg gives.
    worst_hatch(inputs: HatchInputs) => hatch::worst(&inputs),
    sign_name(stats: Stats) => stats.sign_name(),
    ceiling_milli(stats: Stats, formula: Formula) => stats.ceiling_milli(&formula),

    eggs_due(eggs: EggSupply, mst_supply: u64, tuning: Tuning, terms: Terms) =>
        eggs.due(mst_supply, &tuning, &terms)?,
    mst_until_release(eggs: EggSupply, mst_supply: u64, terms: Terms) =>
        eggs.mst_until_release(mst_supply, &terms)?,
    lots_to_open(eggs: EggSupply, tuning: Tuning) => eggs.lots_to_open(&tuning),
    least_bid(bidding: Bidding, terms: Terms) => bidding.least_bid(&terms)?,
    bidding_has_ended(bidding: Bidding, now: i64) => bidding.has_ended(now),

    /// A card's stats once every drink and upgrade that it has paid for applies.
    boosted(card: CardState, formula: Formula) => card.boosted(&formula),
    after_drink(card: CardState, formula: Formula, now: i64) => card.after_drink(&formula, now)?,
    upgrade_cost(card: CardState, terms: Terms) => card.upgrade_cost(&terms)?,
    after_upgrade(card: CardState, formula: Formula) => {
        let mut stats = card.boosted(&formula);
        stats.boost(Boost::Upgrade, &formula);
        stats
    },

    /// How many cards a studio keeps seated in the Willful field.
    house_cards() => arena::HOUSE_CARDS,
    /// The least whole attack that a field takes, and the least that is too much.
    field_band(field: FieldKind) => field.band(),
    field_takes(field: FieldKind, attack_milli: u64) => field.takes(attack_milli),
    in_band(card: CardState, formula: Formula) => card.in_band(&formula)?,
    check_in_wallet(card: CardState) => card.ensure_in_wallet()?,
    check_join(card: CardState, field: FieldKind, now: i64) => card.ensure_can_join(field, now)?,
    check_leave(card: CardState, formula: Formula, now: i64) =>
        card.ensure_can_leave(&formula, now)?,
    check_challenge(card: CardState, formula: Formula, now: i64) =>
        card.ensure_can_challenge(&formula, now)?,
    check_shield(card: CardState, formula: Formula) => {
        let mut stocked = Purse { props: [1; 6], ..Purse::default() };
        let field = FieldState::new(card.seating()?.field);
        attempt(card, field, |arena, card| arena.shield(card, &mut stocked, &formula))?
    },
    /// Refuses a card that is in no field.
    seat_field(card: CardState) => card.seating()?.field,
    challenge_fee(terms: Terms) => terms.mst(arena::CHALLENGE_FEE_MST)?,
    /// What a fight does to both cards, given who wins.
    duel_decided(challenger: Stats, opponent: Stats, challenger_won: bool, formula: Formula) =>
        Duel::decided(challenger, opponent, challenger_won, &formula),
    /// Whether a draw's seed gives the rolls of a recorded search.
    replay_search(bout: Bout, search: Search, seed: [u8; 32]) =>
        search.replay(&bout, &mut Dice::new(seed)),
    /// The fight that a draw's seed gives between the two cards of a recorded one.
    replay_duel(bout: Bout, search: Search, duel: Duel, formula: Formula, seed: [u8; 32]) => {
        let mut dice = Dice::new(seed);
        search.replay(&bout, &mut dice);
        arena::duel(duel.challenger_before, duel.opponent_before, &formula, &mut dice)
    },
    /// The opponents of a field's next fights, in order. Those after an opponent that is not among
    /// `cards` are guesses, which are good only for choosing the cards to fetch.
    pair_ahead(field: FieldState, seats: Vec<SeatWords>, turns: Vec<Turn>, cards: Vec<KnownCard>, books: Books, terms: Terms, now: i64) =>
        Play { cards, books, terms: &terms, now }.run(field, &seats, &turns),
    can_finish_leaving(card: CardState, field: FieldState, mine: Mine, terms: Terms, now: i64) =>
        attempt(card, field, |arena, card| arena.release(card, &mut { mine }, &terms, now)).is_ok(),
    can_apply_boosts(card: CardState, field: FieldState, mine: Mine, terms: Terms, now: i64) =>
        attempt(card, field, |arena, card| arena.apply_boosts(card, &mut { mine }, &terms, now))
            .is_ok(),

    market_fee_bps() => market::FEE_BPS,
    /// How a price in MST divides when it is paid in `currency`.
    sale_at(price: u64, currency: Currency, rate: UsdtRate, terms: Terms, now: i64) =>
        Sale::at(price, currency, &rate, &terms, now)?,
    /// Refuses a card that is not for sale.
    listing_of(card: CardState) => {
        let Listing { price, min_usdt_proceeds } = card.listing()?;
        Asking { price, min_usdt_proceeds }
    },
    listing_quote(listing: Listing, currency: Currency, rate: UsdtRate, terms: Terms, now: i64) =>
        listing.quote(currency, &rate, &terms, now)?,
    /// For an auctioned card. `recyclingPayout` quotes any card.
    recycling_quote(card: CardState, books: Books, tuning: Tuning) =>
        recycling::quote(&card, &books, &tuning)?,
    recycling_payout(card: CardState, airdropped: bool, recycled: Recycled, books: Books, tuning: Tuning) =>
        recycled.quote(&card, airdropped, &books, &tuning)?,
    /// What is left of airdropped cards' share of the recycling fund.
    airdrop_allowance(recycled: Recycled, books: Books) => recycled.airdrop_allowance(&books)?,

    /// What a card has mined and not been paid.
    mining_rewards(mine: Mine, card: CardState, terms: Terms, now: i64) =>
        mine.rewards_of(&card, &terms, now)?,
    /// What a card would mine in `secs` real seconds if no attack changed.
    mining_forecast(mine: Mine, card: CardState, secs: u32, terms: Terms) =>
        mine.forecast(&card, secs, &terms)?,
    mining_owed(mine: Mine, terms: Terms, now: i64) => mine.owed(&terms, now)?,
    /// How long the mining vault can go on paying.
    mining_runway_secs(mine: Mine, vault: u64, terms: Terms, now: i64) =>
        mine.runway_secs(vault, &terms, now)?,
    /// The real seconds of mining that are left before it stops for good, however well funded.
    mining_secs_left(mine: Mine, terms: Terms, now: i64) => mine.secs_left(&terms, now)?,
    /// The real seconds for which a new game can mine.
    mining_lifetime_secs(terms: Terms) => mining::lifetime_secs(&terms)?,
    /// What a currency's vault must hold.
    funds_owed(funds: Funds) => funds.owed()?,
}

/// Tries a change on a copy of one seated card. Such a change reads no other seat, so a table of
/// one stands in for the field's.
fn attempt(
    mut card: CardState,
    mut field: FieldState,
    change: impl FnOnce(&mut Arena, &mut CardState) -> Result<()>,
) -> Result<()> {
    if let Place::Field { seating } = &mut card.place {
        seating.seat = 0;
    }
    let seat = Seat { mint: [0; 32], owner: [0; 32], cools_until: 0, open_from: 0, closed_from: 0 };
    change(&mut Arena { field: &mut field, seats: &mut [seat] }, &mut card)
}
