//! What a player's account holds while a Counter is on the map.

use super::{CounterState, Grid, Hex, PlanetState, PlayerState, Refusal, Result, Terrain};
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

impl PlayerState {
    pub fn session(&self) -> Result<&Session> {
        self.session.as_ref().ok_or(Refusal::NotLoggedIn)
    }

    pub(super) fn session_mut(&mut self) -> Result<&mut Session> {
        self.session.as_mut().ok_or(Refusal::NotLoggedIn)
    }

    /// Whether choosing the planet at `hex` is allowed, and would change which one grows.
    pub fn may_grow(&self, hex: Hex, terrain: &Terrain) -> bool {
        let is_other = |session: Session| session.growing.is_none_or(|planet| planet.hex != hex);
        self.session.is_some_and(is_other) && self.growable(terrain).is_ok()
    }

    fn growable(&self, terrain: &Terrain) -> Result<PlanetState> {
        let planet = terrain.planet.ok_or(Refusal::NoPlanet)?;
        ensure(planet.owned, Refusal::NotYourPlanet)?;
        ensure(planet.state.element == self.plan.element, Refusal::WrongElement)?;
        Ok(planet.state)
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
        let size = self.planet_size(hex, &self.growable(terrain)?);
        Ok(self.session_mut()?.growing.replace(Growing { hex, size }))
    }

    /// The settled size of one of this player's own planets.
    pub fn planet_size(&self, hex: Hex, planet: &PlanetState) -> u64 {
        let growing = self.session.and_then(|session| session.growing);
        growing.filter(|growing| growing.hex == hex).map_or(planet.size, |growing| growing.size)
    }

    /// Writes the settled size to the Counter. Returns the growing planet, for the same.
    pub fn record_growth(&mut self, counter: &mut CounterState) -> Result<Option<Growing>> {
        self.ensure_out_of_combat()?;
        let session = self.session_mut()?;
        counter.size = session.counter_size;
        session.has_new_growth = false;
        Ok(session.growing)
    }
}
