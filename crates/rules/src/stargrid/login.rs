//! Logging in: every step, in the order that the program, the quotes and the simulator share.

use super::{
    CounterState, Fuel, Grid, Hex, Ledger, Plan, PlanetState, PlayerState, Prepayment, Rebooking,
    Refusal, Result, Session, Terrain,
};
use crate::ensure;

/// By what right a Counter logs in on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Landing {
    /// On empty space, where it founds a planet.
    NewPlanet,
    /// On a planet that the player owns or marked, or whose marker approved them.
    Planet,
    /// Next to the player's own planet, on which another Counter stands.
    Beside { planet: Hex },
}

/// Where a login lands, as the player finds the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LandingSite {
    pub hex: Hex,
    pub landing: Landing,
    pub cell: Terrain,
    pub approved_by_marker: bool,
    /// The cell that `Landing::Beside` names.
    pub home: Option<Terrain>,
    /// The own planet to grow. Without one, a planet that the login founds grows.
    pub growing: Option<(Hex, Terrain)>,
}

/// What the caller must do to the map, the ledger and the wallet after a login.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Arrival {
    /// The planet that it founded, if any.
    pub planet: Option<PlanetState>,
    pub planet_fee: Fuel,
    /// The prepayment and that fee together, which are left to [`PlayerState::pay`].
    pub cost: Fuel,
    pub rebooking: Rebooking,
}

impl LandingSite {
    pub fn empty_space(hex: Hex) -> Self {
        Self {
            hex,
            landing: Landing::NewPlanet,
            cell: Terrain::default(),
            approved_by_marker: false,
            home: None,
            growing: None,
        }
    }

    /// Refuses unless the player has the right that `landing` claims.
    pub fn check(&self) -> Result<()> {
        match self.landing {
            Landing::NewPlanet => self.cell.ensure_empty(),
            Landing::Planet => self.cell.ensure_access(self.approved_by_marker),
            Landing::Beside { planet } => {
                let home = self.home.ok_or(Refusal::WrongCell)?;
                ensure(home.planet.ok_or(Refusal::NoPlanet)?.owned, Refusal::NotYourPlanet)?;
                ensure(home.occupied, Refusal::PlanetNotBlocked)?;
                ensure(self.hex.distance(planet) == 1, Refusal::NotNeighbour)?;
                self.cell.ensure_free()
            }
        }
    }
}

impl PlayerState {
    /// Puts `counter` on the map with its first prepayment. That is its first action.
    pub fn log_in(
        &mut self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        counter: &CounterState,
        site: &LandingSite,
        prepayment: Prepayment,
    ) -> Result<Arrival> {
        self.open_session(grid, counter, site.hex)?;
        site.check()?;
        if let Some((hex, terrain)) = &site.growing {
            self.choose_planet(grid, *hex, terrain)?;
        }
        let founding = site.landing == Landing::NewPlanet;
        let founded = founding.then(|| self.found_planet(grid, ledger, &site.cell)).transpose()?;
        let (planet, fee) = founded.unzip();
        let planet_fee = fee.unwrap_or(Fuel::NONE);
        let (burn, rebooking) = self.prepay(grid, prepayment)?;
        Ok(Arrival { planet, planet_fee, cost: burn.plus(planet_fee)?, rebooking })
    }

    fn open_session(&mut self, grid: &Grid, counter: &CounterState, hex: Hex) -> Result<()> {
        hex.check()?;
        ensure(self.session.is_none(), Refusal::AlreadyLoggedIn)?;
        self.ensure_free(grid)?;
        ensure(grid.now >= counter.rests_until, Refusal::CounterResting)?;
        ensure(grid.now >= self.rests_until, Refusal::WalletResting)?;
        if self.plan.element != counter.element {
            self.plan = Plan { element: counter.element, ..Plan::default() };
        }
        self.session = Some(Session {
            hex,
            ready_at: grid.after(grid.settings.action_secs),
            walked_at: 0,
            counter_size: counter.size,
            has_new_growth: false,
            growing: None,
        });
        Ok(())
    }
}
