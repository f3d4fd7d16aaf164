//! StarGrid: bots stake, burn, produce, sell, found and mark planets, and raid.
//!
//! Bots take their turns one after another. A turn runs its own clock through the period.

mod bots;
mod burning;
mod land;
mod map;
mod money;
mod pool;
mod raids;
mod results;
mod session;

use std::collections::BTreeMap;

use anyhow::Result;
use trine_rules::random::Dice;
use trine_rules::stargrid::{
    Element, Grid, MAX_PREPAID_PERIODS, PerElement, Period, TrustState, truce_at,
};

use crate::Scenario;
use crate::assumptions::{self, Assumption};
use crate::crowd::{self, Census, Luck};
use crate::outcome::{Outcome, base_units};
use crate::settings::StargridSettings;
use bots::{Bot, MIX};
use map::Map;
use money::Books;
use pool::Pool;
use results::Day;

const ASSUMPTIONS: [Assumption; 3] = [
    Assumption {
        name: "blight_price",
        value: 1.0,
        bounds: (0.001, 10_000.0),
        meaning: "USDT for one bLIGHT, in any amount.",
    },
    Assumption {
        name: "bdark_price",
        value: 3.0,
        bounds: (0.001, 10_000.0),
        meaning: "USDT for one bDARK, in any amount.",
    },
    Assumption {
        name: "demand",
        value: 1_000.0,
        bounds: (0.0, 100_000.0),
        meaning: "The USDT that outsiders spend in each of the two pools every day.",
    },
];

struct World {
    settings: StargridSettings,
    /// USDT for one of the bridged token that each element burns.
    bridged_prices: [f64; 2],
    dice: Dice,
    grid: Grid,
    days: u32,
    bots: Vec<Bot>,
    /// Every period's row, from period 0.
    ledger: Vec<Period>,
    map: Map,
    /// By the lesser bot and the greater.
    trust: BTreeMap<(usize, usize), TrustState>,
    pools: [Pool; 2],
    books: Books,
}

pub fn play(scenario: &Scenario, settings: StargridSettings) -> Result<Outcome> {
    let assumed = assumptions::choose(ASSUMPTIONS, &scenario.assume)?;
    let [blight_price, bdark_price, demand] = assumed.map(|it| it.value);
    let demand = base_units(demand, settings.usdt_decimals);
    let mut dice = crowd::dice(scenario.seed);
    let grid = Grid::new(&settings.constants, &settings.tuning, 0);
    let periods = 0..=scenario.days + u32::from(MAX_PREPAID_PERIODS);
    let PerElement { water, earth } = settings.pool_usdt;
    let mut world = World {
        bridged_prices: [blight_price, bdark_price],
        days: scenario.days,
        bots: bots::populate(scenario.bots, &grid, &mut dice),
        ledger: periods.map(|number| Period::open(number, &grid)).collect::<Result<_, _>>()?,
        map: Map::new(scenario.bots),
        trust: BTreeMap::new(),
        pools: Element::ALL.map(|element| Pool {
            tokens: element.supply().pre_issue,
            usdt: settings.pool_usdt[element],
            lp: settings.pool_lp,
            fee_bps: settings.pool_fee_bps,
        }),
        books: Books::new(u128::from(water) + u128::from(earth)),
        dice,
        grid,
        settings,
    };
    let (mut history, mut census) = (Vec::new(), Census::new(&MIX));
    for day in 1..=scenario.days {
        world.pass_period(demand)?;
        world.balances().iter().try_for_each(|balance| balance.check(day))?;
        history.push(Day::of(&world)?);
        census.take(world.bots.iter().map(|bot| bot.account));
    }
    Ok(world.outcome(&history, &census, assumed.into()))
}

impl World {
    fn pass_period(&mut self, demand: u64) -> Result<()> {
        let (period, start) = (self.grid.period, self.grid.now);
        self.outsiders_buy(demand)?;
        for id in self.dice.order(self.bots.len()) {
            self.grid.now = start;
            let Some(days_here) = period.checked_sub(self.bots[id].arrives_on) else { continue };
            if days_here.is_multiple_of(self.bots[id].style.visits_every_days().into()) {
                self.visit(id)?;
            } else {
                self.evict_if_idle(id)?;
            }
        }
        (0..self.bots.len()).try_for_each(|id| self.credit_features(id))?;

        let Grid { constants, settings, .. } = self.grid;
        self.grid = Grid::new(&constants, &settings, constants.start_of(period + 1));
        for id in 0..self.bots.len() {
            self.settle(id)?;
            if self.grid.period == self.days {
                self.sell_earnings(id)?;
                self.unstake(id)?;
            }
        }
        Ok(())
    }

    fn visit(&mut self, id: usize) -> Result<()> {
        self.sell_earnings(id)?;
        self.unstake(id)?;
        match (self.choose_burn(id)?, self.bots[id].state.session.is_some()) {
            (Some(prepayment), true) => self.prepay(id, prepayment)?,
            (Some(prepayment), false) => return self.log_in(id, prepayment),
            (None, true) if self.grid.period + 1 < self.days => return self.log_out(id),
            (None, _) => return Ok(()),
        }
        for _ in 0..self.bots[id].style.actions_a_day() {
            self.grid.now = self.grid.now.max(self.bots[id].state.session()?.ready_at);
            if self.grid.now >= truce_at(&self.grid)
                || !(self.found_planet(id)? || self.seek_mark(id)? || self.raid(id)?)
            {
                break;
            }
        }
        Ok(())
    }

    fn element(&self, id: usize) -> Element {
        self.bots[id].counter.element
    }

    /// The row of the period in progress, whose prices are final.
    fn row(&self) -> &Period {
        &self.ledger[self.grid.period as usize]
    }
}
