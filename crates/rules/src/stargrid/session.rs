//! Logging in, and what a player's account holds while a Counter is on the map.

use super::{CounterState, Grid, Hex, Plan, PlanetState, PlayerState, Refusal, Result, Terrain};
use crate::ensure;

/// The sizes that grow live here during a session, so that settling needs no other account.
/// [`PlayerState::record_growth`] copies them to the Counter and the planet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Session {
    pub hex: Hex,
    /// When the Counter can next act.
    pub ready_at: i64,
    /// When the Counter walked a path that has not yet ended in a mark, planet or attack.
    pub walked_at: i64,
    pub counter_size: u64,
    /// Whether the sizes here are ahead of the Counter's and the planet's own.
    pub has_new_growth: bool,
    pub growing: Option<Growing>,
}

/// The own planet that a player chose to grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Growing {
    pub hex: Hex,
    pub size: u64,
}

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

/// Checks a login next to the own planet `home`.
pub fn check_beside(hex: Hex, cell: &Terrain, home_hex: Hex, home: &Terrain) -> Result<()> {
    ensure(home.planet.ok_or(Refusal::NoPlanet)?.owned, Refusal::NotYourPlanet)?;
    ensure(home.occupied, Refusal::PlanetNotBlocked)?;
    ensure(hex.distance(home_hex) == 1, Refusal::NotNeighbour)?;
    cell.ensure_free()
}

impl PlayerState {
    pub fn session(&self) -> Result<&Session> {
        self.session.as_ref().ok_or(Refusal::NotLoggedIn)
    }

    pub(super) fn session_mut(&mut self) -> Result<&mut Session> {
        self.session.as_mut().ok_or(Refusal::NotLoggedIn)
    }

    /// Puts `counter` on `hex`, which is its first action. A prepayment must follow.
    pub fn log_in(&mut self, grid: &Grid, counter: &CounterState, hex: Hex) -> Result<()> {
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

    /// Chooses the own planet that grows when the period in progress ends, and after that.
    /// Returns the planet that was growing, whose size must be written back to it.
    pub fn choose_planet(
        &mut self,
        grid: &Grid,
        hex: Hex,
        terrain: &Terrain,
    ) -> Result<Option<Growing>> {
        self.session()?;
        self.ensure_free(grid)?;
        let planet = terrain.planet.ok_or(Refusal::NoPlanet)?;
        ensure(planet.owned, Refusal::NotYourPlanet)?;
        ensure(planet.state.element == self.plan.element, Refusal::WrongElement)?;
        let size = self.planet_size(hex, &planet.state);
        Ok(self.session_mut()?.growing.replace(Growing { hex, size }))
    }

    /// The settled size of one of this player's own planets.
    pub fn planet_size(&self, hex: Hex, planet: &PlanetState) -> u64 {
        let growing = self.session.and_then(|session| session.growing);
        growing.filter(|growing| growing.hex == hex).map_or(planet.size, |growing| growing.size)
    }

    /// Writes the settled size to the Counter. Returns the growing planet, for the same.
    pub fn record_growth(&mut self, counter: &mut CounterState) -> Result<Option<Growing>> {
        self.ensure_at_peace()?;
        let session = self.session_mut()?;
        counter.size = session.counter_size;
        session.has_new_growth = false;
        Ok(session.growing)
    }
}
