//! Paths, hindrance, jumps and the action timer.

use super::{
    CounterState, Element, Grid, Hex, Pace, PlanetState, PlayerState, Refusal, Result, level,
};
use crate::ensure;

/// A cell as one player finds it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Terrain {
    /// Whether any Counter stands there.
    pub occupied: bool,
    pub planet: Option<PlanetView>,
}

/// A planet, and what it is to one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct PlanetView {
    pub state: PlanetState,
    pub owned: bool,
    pub marked: bool,
}

impl Terrain {
    /// What it costs a Counter of `element` to step here.
    pub fn step_cost(&self, element: Element, pace: &Pace) -> u32 {
        match self.planet {
            Some(PlanetView { state, marked: false, .. }) if state.element != element => {
                level(state.size, pace).saturating_add(2)
            }
            _ => 1,
        }
    }

    pub fn ensure_free(&self) -> Result<()> {
        ensure(!self.occupied, Refusal::CellOccupied)
    }

    /// Checks a login that founds a planet here.
    pub fn ensure_empty(&self) -> Result<()> {
        self.ensure_no_planet()?;
        self.ensure_free()
    }

    /// Checks a new planet here.
    pub fn ensure_no_planet(&self) -> Result<()> {
        ensure(self.planet.is_none(), Refusal::PlanetExists)
    }

    /// Checks a mark on the planet here. `allied` is whether its present marker is an ally.
    pub fn ensure_markable(&self, allied: bool) -> Result<()> {
        let planet = self.planet.ok_or(Refusal::NoPlanet)?;
        ensure(!allied, Refusal::Allied)?;
        ensure(!(planet.owned && planet.marked), Refusal::AlreadyMarked)
    }

    /// Checks a login or a jump onto the planet here.
    pub fn ensure_access(&self, approved_by_marker: bool) -> Result<()> {
        let planet = self.planet.ok_or(Refusal::NoPlanet)?;
        ensure(planet.owned || planet.marked || approved_by_marker, Refusal::NoAccess)?;
        self.ensure_free()
    }
}

impl PlayerState {
    /// Walks a path, given without its start, and returns its cost. Other Counters block the way.
    pub fn walk(
        &mut self,
        grid: &Grid,
        counter: &CounterState,
        path: &[(Hex, Terrain)],
    ) -> Result<u32> {
        self.ensure_ready(grid)?;
        let length = 1..=usize::from(grid.settings.max_steps);
        ensure(length.contains(&path.len()), Refusal::BadPathLength)?;
        let (mut at, mut cost) = (self.session()?.hex, 0u32);
        for &(hex, terrain) in path {
            hex.check()?;
            ensure(at.distance(hex) == 1, Refusal::NotNeighbour)?;
            terrain.ensure_free()?;
            cost = cost.saturating_add(terrain.step_cost(counter.element, grid.pace()));
            at = hex;
        }
        ensure(cost <= counter.move_points, Refusal::PathTooCostly)?;
        self.act(grid, at)?;
        self.session_mut()?.walked_at = grid.now;
        Ok(cost)
    }

    /// Jumps to a free planet where the player could log in.
    pub fn jump(
        &mut self,
        grid: &Grid,
        hex: Hex,
        terrain: &Terrain,
        approved_by_marker: bool,
    ) -> Result<()> {
        self.ensure_ready(grid)?;
        terrain.ensure_access(approved_by_marker)?;
        self.act(grid, hex)
    }

    /// Uses the action timer for a mark, a new planet or an attack. One of them may end a path:
    /// it is free in the second of the walk, and so in the same transaction.
    pub fn finish_action(&mut self, grid: &Grid) -> Result<()> {
        self.ensure_out_of_combat()?;
        if self.session()?.walked_at != grid.now {
            self.ensure_ready(grid)?;
        }
        self.act(grid, self.session()?.hex)
    }

    /// Checks that the Counter can act or log out now.
    pub fn ensure_ready(&self, grid: &Grid) -> Result<()> {
        self.ensure_out_of_combat()?;
        ensure(grid.now >= self.session()?.ready_at, Refusal::ActionNotReady)
    }

    fn act(&mut self, grid: &Grid, hex: Hex) -> Result<()> {
        let session = self.session_mut()?;
        session.hex = hex;
        session.ready_at = grid.after(grid.settings.action_secs);
        session.walked_at = 0;
        Ok(())
    }
}
