//! Founding and marking planets.

use super::{
    Element, FIRST_SIZE, Fuel, Grid, Growing, Ledger, ONE, PerElement, PlanetView, PlayerState,
    Refusal, Result, Terrain, planet_capacity,
};
use crate::{ensure, math};

const PLANET_FEE_STEP_EN: u64 = 120;
const PLANET_FEE_CAP_EN: u64 = 1_200;
/// What a stranger's mark takes of a planet's capacity.
pub const MARK_SHARE_BPS: u16 = 2_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct PlanetState {
    pub element: Element,
    pub size: u64,
    /// The capacity that the mark moved from the owner to the marker.
    pub marker_share: u64,
}

impl PlanetState {
    pub fn new(element: Element) -> Self {
        Self { element, size: FIRST_SIZE, marker_share: 0 }
    }

    /// Adds a new planet to the game's totals of capacity and of planets.
    pub fn count_in(&self, land: &mut PerElement, planets: &mut PerElement) -> Result<()> {
        land.credit(self.element, planet_capacity(self.size))?;
        planets.credit(self.element, 1)
    }

    /// Takes the size that its owner has settled, and keeps `land`, a total that includes its
    /// capacity, in step.
    pub fn grow_to(&mut self, size: u64, land: &mut PerElement) -> Result<()> {
        resize_in(land, self.element, core::mem::replace(&mut self.size, size), size)
    }
}

/// Changes a total of capacity for one planet's change of size.
pub(super) fn resize_in(land: &mut PerElement, element: Element, from: u64, to: u64) -> Result<()> {
    land.credit(element, planet_capacity(to))?;
    land.debit(element, planet_capacity(from))
}

/// The whole EN that a wallet's next planet costs.
pub fn planet_fee_en(planets_founded: u32) -> u64 {
    ((u64::from(planets_founded) + 1) * PLANET_FEE_STEP_EN).min(PLANET_FEE_CAP_EN)
}

/// That fee in both tokens, at the last period's prices.
pub fn planet_fee(
    grid: &Grid,
    ledger: &(impl Ledger + ?Sized),
    element: Element,
    planets_founded: u32,
) -> Result<Fuel> {
    let last = ledger.row_or_empty(grid.period.saturating_sub(1), grid)?;
    last.cost(element, planet_fee_en(planets_founded) * ONE)
}

/// The capacity that a stranger's mark takes of a planet of this size.
pub fn mark_share(size: u64) -> Result<u64> {
    Ok(math::bps_down(planet_capacity(size), MARK_SHARE_BPS)?)
}

/// The other players that a mark affects, caught up.
#[derive(Debug)]
pub struct MarkParties<'a> {
    /// None if the planet is the new marker's own.
    pub owner: Option<&'a mut PlayerState>,
    pub replaced: Replaced<'a>,
    /// Whether the new marker and the one that it replaces are allies.
    pub allied: bool,
}

/// Whose mark is on the planet now.
#[derive(Debug)]
pub enum Replaced<'a> {
    /// The new marker's own, which is renewed at the planet's present capacity.
    Own,
    Owner,
    Stranger(&'a mut PlayerState),
}

impl PlayerState {
    /// Founds a planet under the Counter, and grows it if no other was chosen. Returns it with
    /// the fee that is left to [`Self::pay`].
    pub fn found_planet(
        &mut self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        cell: &Terrain,
    ) -> Result<(PlanetState, Fuel)> {
        cell.ensure_no_planet()?;
        self.ensure_free(grid)?;
        let element = self.plan.element;
        let fee = planet_fee(grid, ledger, element, self.planets_founded)?;
        let session = self.session_mut()?;
        session.growing.get_or_insert(Growing { hex: session.hex, size: FIRST_SIZE });
        self.planets_founded += 1;
        self.next_holdings.land.credit(element, planet_capacity(FIRST_SIZE))?;
        Ok((PlanetState::new(element), fee))
    }

    /// Marks the planet under the Counter. The old marker's share goes back to the owner, and a
    /// stranger takes a new one.
    pub fn mark(&mut self, grid: &Grid, planet: &mut PlanetState, with: MarkParties) -> Result<()> {
        self.ensure_free(grid)?;
        let (owned, marked) = (with.owner.is_none(), matches!(with.replaced, Replaced::Own));
        let view = PlanetView { state: *planet, owned, marked };
        Terrain { occupied: true, planet: Some(view) }.ensure_markable(with.allied)?;
        let (hex, element, returned) = (self.session()?.hex, planet.element, planet.marker_share);
        let taken = match &with.owner {
            Some(owner) => mark_share(owner.planet_size(hex, planet))?,
            None => 0,
        };
        match with.replaced {
            Replaced::Own => {
                ensure(taken != returned, Refusal::AlreadyMarked)?;
                self.move_land(grid, element, 0, returned)?;
            }
            Replaced::Owner => {}
            Replaced::Stranger(marker) => marker.move_land(grid, element, 0, returned)?,
        }
        self.move_land(grid, element, taken, 0)?;
        with.owner.unwrap_or(self).move_land(grid, element, returned, taken)?;
        planet.marker_share = taken;
        Ok(())
    }

    fn move_land(&mut self, grid: &Grid, element: Element, gained: u64, lost: u64) -> Result<()> {
        self.ensure_caught_up(grid)?;
        self.next_holdings.land.credit(element, gained)?;
        self.next_holdings.land.debit(element, lost)
    }
}
