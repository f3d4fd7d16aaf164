//! How much a bot burns, and what its land and partners add.

use anyhow::Result;
use trine_rules::stargrid::{
    FIRST_SIZE, Fuel, ONE, Period, Prepayment, Rebooking, Stages, least_prepayment, planet_capacity,
};

use super::World;
use super::bots::Style;

/// A whale pays up to twice what an EN yields, for this many days.
const WHALE_DAYS: u32 = 60;
const WHALE_MARGIN: f64 = -0.5;

impl World {
    /// The bot's chain as it will be in the next period, logged in or not.
    pub(super) fn stages(&self, id: usize) -> Stages {
        let (bot, element) = (&self.bots[id], self.element(id));
        let land = bot.state.next_holdings.land[element];
        Stages {
            element,
            driver_size: bot.state.driver_size,
            partners: bot.state.next_holdings.partners,
            counter_size: bot.counter.size,
            land: if bot.home.is_some() { land } else { planet_capacity(FIRST_SIZE) },
            planet_size: None,
        }
    }

    /// Today's prices, with the emission of the first period that can still be prepaid.
    fn outlook(&self) -> Period {
        Period { number: self.grid.period + 1, ..*self.row() }
    }

    /// What `fuel` yields, less the cost of the part of it that the land has room for.
    fn surplus(&self, stages: &Stages, fuel: Fuel, row: &Period) -> Result<f64> {
        let made = stages.produce(fuel, row, self.grid.pace())?;
        let useful = made.en_p as f64 / made.en_c.max(1) as f64;
        let cost = self.fuel_worth(stages.element, fuel) * useful;
        Ok(self.token_worth(stages.element, made.output) - cost)
    }

    /// What `land` more capacity would add in a period, with a full Driver.
    pub(super) fn land_worth(&self, id: usize, land: u64) -> Result<f64> {
        let (stages, row) = (self.stages(id), self.outlook());
        let fuel = row.cost(stages.element, stages.driver_size)?;
        let with = self.surplus(&Stages { land: stages.land + land, ..stages }, fuel, &row)?;
        Ok(with - self.surplus(&stages, fuel, &row)?)
    }

    /// A bot bids what the EN that it now buys is worth to it, up to what it has room for. When
    /// all do so, the price of an EN settles where the last bidder just makes its margin.
    pub(super) fn choose_burn(&self, id: usize) -> Result<Option<Prepayment>> {
        let (bot, stages, row) = (&self.bots[id], self.stages(id), self.outlook());
        let (element, pace) = (stages.element, self.grid.pace());
        let invests = bot.style == Style::Whale && self.grid.period < bot.arrives_on + WHALE_DAYS;
        let margin = if invests { WHALE_MARGIN } else { bot.margin };
        let keenness = |fuel| -> Result<f64> {
            let worth = self.token_worth(element, stages.produce(fuel, &row, pace)?.output);
            Ok(worth / self.fuel_worth(element, fuel) / (1.0 + margin))
        };

        let full = stages.produce(row.cost(element, stages.driver_size)?, &row, pace)?;
        let useful = if invests { 1.0 } else { full.en_p as f64 / full.en_c.max(1) as f64 };
        let room = (stages.driver_size as f64 * useful).max(ONE as f64);
        let bought = match bot.state.plan.current {
            Fuel::NONE => room,
            fuel => row.energy(element, fuel)? as f64,
        };
        let keen = keenness(row.cost(element, room as u64)?)?;
        let wanted = row.cost(element, (bought * keen).min(room) as u64)?;

        let least = least_prepayment(&self.grid, element)?;
        let is_new = bot.state.session.is_none();
        let burns =
            if is_new { keen > 1.0 } else { wanted.covers(least) || keenness(least)? > 1.0 };
        let days_left = self.days.saturating_sub(self.grid.period + 1);
        let periods = u32::from(bot.style.visits_every_days()).min(days_left) as u8;
        let fuel = wanted.at_least(least);
        Ok((burns && periods > 0).then_some(Prepayment { fuel, periods }))
    }

    pub(super) fn prepay(&mut self, id: usize, prepayment: Prepayment) -> Result<()> {
        let (cost, rebooking) = self.bots[id].state.prepay(&self.grid, prepayment)?;
        self.book(id, &rebooking, cost)
    }

    pub(super) fn book(&mut self, id: usize, rebooking: &Rebooking, cost: Fuel) -> Result<()> {
        self.rebook(rebooking)?;
        let (spent, burning) = (self.pay(id, cost)?, &mut self.bots[id].tallies.burning);
        burning.uses += 1;
        burning.spent += spent;
        Ok(())
    }

    pub(super) fn rebook(&mut self, rebooking: &Rebooking) -> Result<()> {
        let mut periods = rebooking.periods();
        Ok(periods.try_for_each(|period| rebooking.apply(&mut self.ledger[period as usize]))?)
    }

    /// Works the period out again without each feature, to see what that feature added.
    pub(super) fn credit_features(&mut self, id: usize) -> Result<()> {
        let bot = &self.bots[id];
        let fuel = bot.state.plan.current;
        let Some(stages) = bot.state.stages().filter(|_| fuel != Fuel::NONE) else { return Ok(()) };
        let surplus = self.surplus(&stages, fuel, self.row())?;
        let added_by = |without: Stages| -> Result<f64> {
            Ok(if without == stages {
                0.0
            } else {
                surplus - self.surplus(&without, fuel, self.row())?
            })
        };
        let less_land = |land| Stages { land: stages.land.saturating_sub(land), ..stages };
        let later_planets = u64::from(bot.state.planets_founded - 1) * planet_capacity(FIRST_SIZE);
        let planets = added_by(less_land(later_planets))?;
        let marks = added_by(less_land(bot.marked_land))?;
        let trust = added_by(Stages { partners: 0, ..stages })?;
        let tallies = &mut self.bots[id].tallies;
        tallies.planets.returned += planets;
        tallies.marks.returned += marks;
        tallies.trust.returned += trust;
        Ok(())
    }
}
