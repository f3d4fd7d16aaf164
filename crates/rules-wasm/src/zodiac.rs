//! Zodiac's rules. app/sdk/src/zodiac/rules.ts gives each its TypeScript type.

use trine_rules::random::Dice;
use trine_rules::zodiac::arena::{self, Arena, Bout, Duel, FieldKind, FieldState, Search, Seat};
use trine_rules::zodiac::auction::{Bidding, EggSupply};
use trine_rules::zodiac::books::{Books, Funds, Purse};
use trine_rules::zodiac::card::{CardState, Grade, Place, Stats};
use trine_rules::zodiac::care::Boost;
use trine_rules::zodiac::hatch::{self, HatchInputs, SignRange};
use trine_rules::zodiac::market::{self, Listing, Sale};
use trine_rules::zodiac::mining::Mine;
use trine_rules::zodiac::money::{Currency, RateLifetime, UsdtRate};
use trine_rules::zodiac::shop::Prop;
use trine_rules::zodiac::terms::{DEFAULT_OPENING_EGGS, Formula, Odds, Terms, Tuning};
use trine_rules::zodiac::{Result, airdrop, recycling};

rules! {
    default_formula() => Formula::default(),
    default_tuning() => Tuning::default(),
    default_opening_eggs() => DEFAULT_OPENING_EGGS,
    check_formula(formula: Formula) => formula.check()?,
    check_tuning(tuning: Tuning) => tuning.check()?,
    check_opening_eggs(eggs: u32) => Books::new(0, eggs, 0).map(drop)?,

    airdrop_min_balance_mst() => airdrop::AIRDROP_MIN_BALANCE_MST,
    signs_for_rank(rank: u32) => airdrop::signs_for_rank(rank),

    usdt_rate(nano_usdt_per_mst: u64, lifetime: RateLifetime, tuning: Tuning, now: i64) =>
        UsdtRate::new(nano_usdt_per_mst, lifetime, &tuning, now)?,
    prop_cost(prop: Prop, count: u32, currency: Currency, rate: UsdtRate, terms: Terms, now: i64) =>
        prop.cost(count, currency, &rate, &terms, now)?,
    incubator_prop(incubator: hatch::Incubator) => incubator.prop(),

    incubator_grades(incubator: hatch::Incubator) => incubator.grades(),
    sign_weights(signs: SignRange, odds: Odds) => signs.weights(&odds),
    attack_range(formula: Formula, sign: u8, grade: Grade) =>
        hatch::attack_range(&formula, sign, grade).into_inner(),
    hatch_due_at(terms: Terms, now: i64) => terms.time_scale.after(now, hatch::HATCH_SECS),
    cradle_due_at(terms: Terms, now: i64) => terms.time_scale.after(now, hatch::CRADLE_SECS),
    hatch(inputs: HatchInputs, seed: [u8; 32]) => hatch::hatch(&inputs, &mut Dice::new(seed)),
    sign_name(stats: Stats) => stats.sign_name(),
    ceiling_milli(stats: Stats, formula: Formula) => stats.ceiling_milli(&formula),

    eggs_due(eggs: EggSupply, mst_supply: u64, tuning: Tuning, terms: Terms) =>
        eggs.due(mst_supply, &tuning, &terms)?,
    mst_until_release(eggs: EggSupply, mst_supply: u64, terms: Terms) =>
        eggs.mst_until_release(mst_supply, &terms)?,
    lots_to_open(eggs: EggSupply, tuning: Tuning) => eggs.lots_to_open(&tuning),
    least_bid(bidding: Bidding, terms: Terms) => bidding.least_bid(&terms)?,
    bidding_has_ended(bidding: Bidding, now: i64) => bidding.has_ended(now),

    boosted(card: CardState, formula: Formula) => card.boosted(&formula),
    after_drink(card: CardState, formula: Formula, now: i64) => card.after_drink(&formula, now)?,
    upgrade_cost(card: CardState, terms: Terms) => card.upgrade_cost(&terms)?,
    after_upgrade(card: CardState, formula: Formula) => {
        let mut stats = card.boosted(&formula);
        stats.boost(Boost::Upgrade, &formula);
        stats
    },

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
    seat_field(card: CardState) => card.seating()?.field,
    challenge_fee(terms: Terms) => terms.mst(arena::CHALLENGE_FEE_MST)?,
    duel_decided(challenger: Stats, opponent: Stats, challenger_won: bool, formula: Formula) =>
        Duel::decided(challenger, opponent, challenger_won, &formula),
    replay_search(bout: Bout, search: Search, seed: [u8; 32]) =>
        search.replay(&bout, &mut Dice::new(seed)),
    replay_duel(bout: Bout, search: Search, duel: Duel, formula: Formula, seed: [u8; 32]) => {
        let mut dice = Dice::new(seed);
        search.replay(&bout, &mut dice);
        arena::duel(duel.challenger_before, duel.opponent_before, &formula, &mut dice)
    },
    can_finish_leaving(card: CardState, field: FieldState, mine: Mine, terms: Terms, now: i64) =>
        attempt(card, field, |arena, card| arena.release(card, &mut { mine }, &terms, now)).is_ok(),
    can_apply_boosts(card: CardState, field: FieldState, mine: Mine, terms: Terms, now: i64) =>
        attempt(card, field, |arena, card| arena.apply_boosts(card, &mut { mine }, &terms, now))
            .is_ok(),

    market_fee_bps() => market::FEE_BPS,
    sale_at(price: u64, currency: Currency, rate: UsdtRate, terms: Terms, now: i64) =>
        Sale::at(price, currency, &rate, &terms, now)?,
    listing_of(card: CardState) => card.listing()?,
    listing_quote(listing: Listing, currency: Currency, rate: UsdtRate, terms: Terms, now: i64) =>
        listing.quote(currency, &rate, &terms, now)?,
    recycling_quote(card: CardState, books: Books, tuning: Tuning) =>
        recycling::quote(&card, &books, &tuning)?,

    mining_rewards(mine: Mine, card: CardState, terms: Terms, now: i64) =>
        mine.rewards_of(&card, &terms, now)?,
    mining_forecast(mine: Mine, card: CardState, secs: u32, terms: Terms) =>
        mine.forecast(&card, secs, &terms)?,
    mining_owed(mine: Mine, terms: Terms, now: i64) => mine.owed(&terms, now)?,
    mining_runway_secs(mine: Mine, vault: u64, terms: Terms, now: i64) =>
        mine.runway_secs(vault, &terms, now)?,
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
