//! StarGrid's rules.

mod quote;
mod route;

use serde::{Deserialize, Serialize};
use trine_rules::random::Dice;
use trine_rules::stargrid::{
    Blow, Constants, CounterState, DECIMALS, Element, FULL_HEALTH_MILLI, Grid, Hex,
    MAX_PREPAID_PERIODS, PLANET_SALE_FEE_BPS, Pace, Period, PeriodPay, PlanetFunds, PlanetSale,
    PlanetState, PlanetTerms, PlayerState, Prepayment, RoleOdds, Settings, Side, StakeState,
    Strike, Terrain, TrustState, conversion_rate, least_prepayment, level, mark_share,
    planet_capacity, truce_at,
};

/// A deployment's numbers at one instant.
#[derive(Deserialize)]
struct Moment {
    constants: Constants,
    settings: Settings,
    now: i64,
    /// The shared setting. Without it, the default.
    lead_secs: Option<u32>,
    paused: Option<bool>,
    /// When the last pause ended.
    resumed_at: Option<i64>,
}

impl Moment {
    fn grid(&self) -> Grid {
        let grid = Grid::new(&self.constants, &self.settings, self.now);
        Grid {
            lead_secs: self.lead_secs.unwrap_or(grid.lead_secs),
            paused: self.paused.unwrap_or(grid.paused),
            resumed_at: self.resumed_at.unwrap_or(grid.resumed_at),
            ..grid
        }
    }
}

#[derive(Serialize, Deserialize)]
struct Timetable {
    period: u32,
    period_ends_at: i64,
    truce_at: i64,
}

#[derive(Serialize, Deserialize)]
struct CounterFigures {
    level: u32,
    points: u32,
    rate: u64,
    health_milli: u32,
}

#[derive(Serialize, Deserialize)]
struct PlanetFigures {
    level: u32,
    capacity: u64,
}

#[derive(Serialize, Deserialize)]
struct AttackOdds {
    ordinary: Blow,
    critical: Blow,
    favourable: u64,
    possible: u64,
}

rules! {
    enums: [Element, trine_rules::stargrid::Role],

    default_pace() => Pace::default(),
    default_settings() => Settings::default(),
    check_pace(pace: Pace) => pace.check()?,
    check_settings(settings: Settings) => settings.check()?,
    /// Of WATER and EARTH.
    decimals() => DECIMALS,
    max_prepaid_periods() => MAX_PREPAID_PERIODS,
    full_health_milli() => FULL_HEALTH_MILLI,
    supply(element: Element) => element.supply(),
    timetable(at: Moment) => {
        let grid = at.grid();
        let period_ends_at = grid.constants.start_of(grid.period.saturating_add(1));
        Timetable { period: grid.period, period_ends_at, truce_at: truce_at(&grid) }
    },

    level(size: u64, pace: Pace) => level(size, &pace),
    /// Points not yet spent.
    counter_points(counter: CounterState, pace: Pace) => counter.points(&pace),
    counter_figures(at: Moment, counter: CounterState) => CounterFigures {
        level: counter.level(&at.constants.pace),
        points: counter.points(&at.constants.pace),
        rate: conversion_rate(counter.size),
        health_milli: counter.health_milli(at.grid().period),
    },
    planet_figures(pace: Pace, planets: Vec<PlanetState>) => planets
        .iter()
        .map(|it| PlanetFigures { level: level(it.size, &pace), capacity: planet_capacity(it.size) })
        .collect::<Vec<_>>(),

    /// The capacity that a stranger's mark takes of a planet of this size.
    mark_share(size: u64) => mark_share(size)?,
    new_planet(element: Element) => PlanetState::new(element),
    /// A planet at the size that settling its owner would give it.
    settled_planet(at: Moment, ledger: Vec<Period>, owner: PlayerState, hex: Hex, planet: PlanetState) => {
        let grid = at.grid();
        let size = owner.projected(&grid, &ledger[..], grid.period)?.planet_size(hex, &planet);
        PlanetState { size, ..planet }
    },
    /// The capacity that a planet's owner has of it, and that a sale moves.
    owners_land(planet: PlanetState) => planet.owners_land(),
    planet_sale_fee_bps() => PLANET_SALE_FEE_BPS,
    planet_sale(price: u64) => PlanetSale::at(price)?,
    planet_meets_offer(terms: PlanetTerms, hex: Hex, planet: PlanetState, now: i64) =>
        terms.ensure_met(hex, &planet, now).is_ok(),
    /// What the vault of planet sales must hold.
    planet_funds_owed(funds: PlanetFunds) => funds.owed()?,

    /// The LP tokens that new Counters take.
    stake_lp(at: Moment, element: Element, counters: u8) =>
        StakeState::new(&at.grid(), element, counters)?.lp()?,
    /// The LP tokens that a stake still holds.
    staked_lp(stake: StakeState) => stake.lp()?,
    next_counter_index(stake: StakeState) => stake.next_index(),
    level_frees_stake(stake: StakeState, created: CounterState, pace: Pace) =>
        { stake }.return_for_level(&created, &pace).is_ok(),

    new_player(at: Moment) => PlayerState::new(&at.grid()),
    economic_information(
        at: Moment,
        ledger: Vec<Period>,
        player: PlayerState,
        element: Element,
        total_land: u64,
    ) => player.economic_information(&at.grid(), &ledger[..], element, total_land)?,
    /// The next period, with `land` more capacity of `element` and `partners` more partners.
    outlook(at: Moment, ledger: Vec<Period>, player: PlayerState, element: Element, land: u64, partners: u32) =>
        player.outlook(&at.grid(), &ledger[..], element, (land, partners))?,
    /// The newest prepaid period that has ended or was settled. `settled` is the `Player`'s own.
    last_pay(at: Moment, ledger: Vec<Period>, player: PlayerState, settled: PeriodPay) =>
        player.last_pay(&at.grid(), &ledger[..], settled)?,
    suggest_burn(at: Moment, ledger: Vec<Period>, player: PlayerState, element: Element, periods: u8) =>
        player.suggest_burn(&at.grid(), &ledger[..], element, periods)?,
    least_prepayment(at: Moment, element: Element) => least_prepayment(&at.grid(), element)?,
    quote_login(
        at: Moment,
        ledger: Vec<Period>,
        player: PlayerState,
        counter: CounterState,
        hex: Hex,
        founding: bool,
        prepayment: Prepayment,
    ) => quote::Draft::new(at.grid(), ledger, &player)?.log_in(&counter, hex, founding, prepayment)?,
    quote_prepayment(at: Moment, ledger: Vec<Period>, player: PlayerState, prepayment: Prepayment) =>
        quote::Draft::new(at.grid(), ledger, &player)?.prepay(prepayment)?,
    quote_planet(at: Moment, ledger: Vec<Period>, player: PlayerState) =>
        quote::Draft::new(at.grid(), ledger, &player)?.found_planet()?,
    settle_due(at: Moment, player: PlayerState) => player.settle_due(&at.grid()),
    /// While the game is paused, the greatest `i64`.
    evictable_at(at: Moment, player: PlayerState) => player.evictable_at(&at.grid()),

    region_of(hex: Hex) => hex.region(),
    distance(from: Hex, to: Hex) => from.distance(to),
    neighbours(hex: Hex) => hex.neighbours().collect::<Vec<_>>(),
    /// Whether a login or a jump may end on this planet.
    may_land(terrain: Terrain, approved_by_marker: bool) =>
        terrain.ensure_access(approved_by_marker).is_ok(),
    /// Whether the logged-in Counter can act or log out now.
    may_act(at: Moment, player: PlayerState) => player.ensure_ready(&at.grid()).is_ok(),
    may_found(terrain: Terrain) => terrain.ensure_no_planet().is_ok(),
    /// `allied` is whether the planet's present marker is an ally.
    may_mark(terrain: Terrain, allied: bool) => terrain.ensure_markable(allied).is_ok(),
    /// Whether the player may choose this planet, and it is not the one that grows already.
    may_grow(player: PlayerState, hex: Hex, terrain: Terrain) => player.may_grow(hex, &terrain),
    /// The cheapest route to every free cell within the step limit. Cells not in `map` are empty.
    routes(at: Moment, element: Element, from: Hex, map: Vec<(Hex, Terrain)>) =>
        route::cheapest(&at.grid(), element, from, &map.into_iter().collect()),
    approvals_in_force(trust: TrustState, period: u32) => trust.in_force(period),
    trust_has_ended(trust: TrustState, period: u32) => trust.ensure_ended(period).is_ok(),
    /// Whether one side's own approval has run out, so that it may decline the other's.
    approval_has_ended(trust: TrustState, by_first: bool, period: u32) =>
        trust.ensure_ended_by(if by_first { Side::First } else { Side::Second }, period).is_ok(),

    /// Checks all that an attack needs but the distance and the action timer.
    check_attack(
        at: Moment,
        player: PlayerState,
        counter: CounterState,
        target: PlayerState,
        allied: bool,
    ) => player.ensure_can_attack(&at.grid(), &counter, &target, allied)?,
    /// Until when nobody can attack or evict the logged-in Counter.
    peace_until(player: PlayerState) => player.peace_until(),
    attack_odds(at: Moment, attacker: CounterState, target: CounterState) => {
        let strike = Strike::new(&at.grid(), &attacker, &target);
        let (favourable, possible) = strike.critical_odds();
        AttackOdds { ordinary: strike.blow(false), critical: strike.blow(true), favourable, possible }
    },
    roll_attack(strike: Strike, seed: [u8; 32]) => strike.roll(&mut Dice::new(seed)),
    roll_role(odds: RoleOdds, seed: [u8; 32]) => odds.roll(&mut Dice::new(seed)),
}
