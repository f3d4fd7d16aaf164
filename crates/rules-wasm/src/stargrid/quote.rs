//! Prices an action by playing it on a copy of the player and the ledger.

use serde::Serialize;
use trine_rules::stargrid::{
    CounterState, Fuel, Grid, Hex, Ledger, Payment, Period, PlayerState, Prepayment, Production,
    Result,
};

#[derive(Serialize)]
pub struct Quote {
    cost: Fuel,
    /// The part of `cost` that founds a planet.
    planet_fee: Fuel,
    payment: Payment,
    /// What the first prepaid period would make, if nobody else changed their burn.
    forecast: Option<Production>,
}

pub struct Draft {
    grid: Grid,
    ledger: Vec<Period>,
    player: PlayerState,
}

impl Draft {
    pub fn new(grid: Grid, ledger: Vec<Period>, player: &PlayerState) -> Result<Self> {
        player.ensure_at_peace()?;
        Ok(Self { player: player.projected(&grid, &ledger[..], grid.period)?, grid, ledger })
    }

    pub fn log_in(mut self, counter: &CounterState, hex: Hex) -> Result<Self> {
        self.player.log_in(&self.grid, counter, hex)?;
        Ok(self)
    }

    pub fn price(mut self, founding: bool, prepayment: Option<Prepayment>) -> Result<Quote> {
        let planet_fee = match founding {
            true => self.player.found_planet(&self.grid, &self.ledger[..])?.1,
            false => Fuel::NONE,
        };
        let (burn, forecast) = match prepayment {
            Some(prepayment) => self.prepay(prepayment)?,
            None => (Fuel::NONE, None),
        };
        let cost = burn.plus(planet_fee)?;
        Ok(Quote { cost, planet_fee, payment: self.player.pay(cost)?, forecast })
    }

    fn prepay(&mut self, prepayment: Prepayment) -> Result<(Fuel, Option<Production>)> {
        let Self { grid, ledger, player } = self;
        let (cost, rebooking) = player.prepay(grid, prepayment)?;
        let mut row = ledger.row_or_empty(rebooking.first_period, grid)?;
        rebooking.apply(&mut row)?;
        let stages = player.projected(grid, &ledger[..], row.number)?.stages();
        let forecast = stages.map(|stages| stages.produce(prepayment.fuel, &row, grid.pace()));
        Ok((cost, forecast.transpose()?))
    }
}
