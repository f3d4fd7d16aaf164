//! Prices an action by playing it on a copy of the player and the ledger.

use serde::{Deserialize, Serialize};
use trine_rules::stargrid::{
    Arrival, CounterState, Fuel, Grid, Hex, Landing, LandingSite, Ledger, Payment, Period,
    PlanetState, PlanetView, PlayerState, Prepayment, Production, Rebooking, Result, Terrain,
};

#[derive(Serialize, Deserialize)]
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
        player.ensure_out_of_combat()?;
        Ok(Self { player: player.projected(&grid, &ledger[..], grid.period)?, grid, ledger })
    }

    /// Every landing but a founding one costs the same, so an own planet stands in for them.
    pub fn log_in(
        mut self,
        counter: &CounterState,
        hex: Hex,
        founding: bool,
        prepayment: Prepayment,
    ) -> Result<Quote> {
        let mut site = LandingSite::empty_space(hex);
        if !founding {
            let state = PlanetState::new(counter.element);
            site.landing = Landing::Planet;
            site.cell.planet = Some(PlanetView { state, owned: true, marked: true });
        }
        let Arrival { cost, planet_fee, rebooking, .. } =
            self.player.log_in(&self.grid, &self.ledger[..], counter, &site, prepayment)?;
        self.quote(cost, planet_fee, Some(rebooking))
    }

    pub fn prepay(mut self, prepayment: Prepayment) -> Result<Quote> {
        let (cost, rebooking) = self.player.prepay(&self.grid, prepayment)?;
        self.quote(cost, Fuel::NONE, Some(rebooking))
    }

    pub fn found_planet(mut self) -> Result<Quote> {
        let (_, fee) =
            self.player.found_planet(&self.grid, &self.ledger[..], &Terrain::default())?;
        self.quote(fee, fee, None)
    }

    fn quote(
        mut self,
        cost: Fuel,
        planet_fee: Fuel,
        rebooking: Option<Rebooking>,
    ) -> Result<Quote> {
        let forecast = rebooking.map(|it| self.forecast(&it)).transpose()?.flatten();
        Ok(Quote { cost, planet_fee, payment: self.player.pay(cost)?, forecast })
    }

    fn forecast(&self, rebooking: &Rebooking) -> Result<Option<Production>> {
        let Self { grid, ledger, player } = self;
        let mut row = ledger.row_or_empty(rebooking.first_period, grid)?;
        rebooking.apply(&mut row)?;
        let stages = player.projected(grid, &ledger[..], row.number)?.stages();
        stages.map(|stages| stages.produce(rebooking.new.fuel, &row, grid.pace())).transpose()
    }
}
