//! Zodiac's rules. app/sdk/src/zodiac/rules.ts gives each its TypeScript type.

use trine_rules::random::Dice;
use trine_rules::zodiac::airdrop;
use trine_rules::zodiac::books::Books;
use trine_rules::zodiac::card::Stats;
use trine_rules::zodiac::hatch::{self, HatchInputs};
use trine_rules::zodiac::mining::Mine;
use trine_rules::zodiac::money::{Currency, RateLifetime, UsdtRate};
use trine_rules::zodiac::shop::Prop;
use trine_rules::zodiac::terms::{DEFAULT_OPENING_EGGS, Formula, Terms, Tuning};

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

    hatch(inputs: HatchInputs, seed: [u8; 32]) => hatch::hatch(&inputs, &mut Dice::new(seed)),
    sign_name(stats: Stats) => stats.sign_name(),
    ceiling_milli(stats: Stats, formula: Formula) => stats.ceiling_milli(&formula),

    mining_runway_secs(mine: Mine, vault: u64, terms: Terms, now: i64) =>
        mine.runway_secs(vault, &terms, now)?,
}
