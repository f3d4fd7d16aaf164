//! Selling planets.

use super::{
    Element, Fuel, Grid, Growing, Hex, PlanetState, PlayerState, Refusal, Result, planet_capacity,
};
use crate::{ensure, math};

/// Comes out of the seller's proceeds.
pub const PLANET_SALE_FEE_BPS: u16 = 500;

/// What the vault of planet sales owes, in base units.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct PlanetFunds {
    /// To the makers of open offers.
    pub offered: u64,
    /// To sellers who have not claimed.
    pub credited: u64,
    /// To the studio.
    pub fees: u64,
}

/// What a buyer pays for, and which planets will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct PlanetTerms {
    pub price: u64,
    pub expires_at: i64,
    /// The least capacity that the sale must add to the buyer's land.
    pub min_land: u64,
    pub element: Option<Element>,
    pub hex: Option<Hex>,
}

/// How a price divides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct PlanetSale {
    pub fee: u64,
    pub proceeds: u64,
}

impl PlanetSale {
    pub fn at(price: u64) -> Result<Self> {
        ensure(price > 0, Refusal::ZeroPrice)?;
        let fee = math::bps_up(price, PLANET_SALE_FEE_BPS)?;
        Ok(Self { fee, proceeds: price - fee })
    }
}

impl PlanetFunds {
    pub fn owed(&self) -> Result<u64> {
        Ok(math::add(math::add(self.offered, self.credited)?, self.fees)?)
    }

    pub fn hold_offer(&mut self, terms: &PlanetTerms, now: i64) -> Result<()> {
        PlanetSale::at(terms.price)?;
        terms.ensure_live(now)?;
        terms.hex.as_ref().map_or(Ok(()), |hex| hex.check())?;
        self.offered = math::add(self.offered, terms.price)?;
        Ok(())
    }

    pub fn release_offer(&mut self, terms: &PlanetTerms) -> Result<()> {
        self.offered = math::sub(self.offered, terms.price)?;
        Ok(())
    }

    /// Takes the fee from `price`, and adds the rest to a seller's `proceeds`.
    pub fn sell(&mut self, price: u64, proceeds: &mut u64) -> Result<PlanetSale> {
        let sale = PlanetSale::at(price)?;
        self.fees = math::add(self.fees, sale.fee)?;
        self.credited = math::add(self.credited, sale.proceeds)?;
        *proceeds = math::add(*proceeds, sale.proceeds)?;
        Ok(sale)
    }

    /// Takes all of a seller's `proceeds`.
    pub fn claim(&mut self, proceeds: &mut u64) -> Result<u64> {
        ensure(*proceeds > 0, Refusal::NoProceeds)?;
        self.credited = math::sub(self.credited, *proceeds)?;
        Ok(core::mem::take(proceeds))
    }

    pub fn withdraw_fees(&mut self, amount: u64) -> Result<()> {
        self.fees = self.fees.checked_sub(amount).ok_or(Refusal::AboveFees)?;
        Ok(())
    }
}

impl PlanetTerms {
    /// Refuses unless the offer still stands, and asks for this planet.
    pub fn ensure_met(&self, hex: Hex, planet: &PlanetState, now: i64) -> Result<()> {
        self.ensure_live(now)?;
        let wanted = self.hex.is_none_or(|it| it == hex)
            && self.element.is_none_or(|it| it == planet.element);
        ensure(wanted, Refusal::PlanetNotWanted)?;
        planet.ensure_land(self.min_land)
    }

    fn ensure_live(&self, now: i64) -> Result<()> {
        ensure(now < self.expires_at, Refusal::PlanetOfferExpired)
    }
}

impl PlanetState {
    /// The capacity that its owner has of it, and that a sale moves.
    pub fn owners_land(&self) -> u64 {
        planet_capacity(self.size).saturating_sub(self.marker_share)
    }

    /// A stranger can mark a planet while a purchase is on its way.
    pub fn ensure_land(&self, least: u64) -> Result<()> {
        ensure(self.owners_land() >= least, Refusal::LandBelowLimit)
    }
}

impl PlayerState {
    /// Moves an own planet to `buyer`, from the next period, and returns the land that moved.
    /// `planet` must have its settled size, from [`Self::planet_size`].
    ///
    /// A third wallet's mark stays. The buyer's own mark ends, since its share is then part of an
    /// own planet.
    pub fn hand_over_planet(
        &mut self,
        grid: &Grid,
        buyer: &mut Self,
        (hex, planet): (Hex, &mut PlanetState),
        marked_by_buyer: bool,
    ) -> Result<u64> {
        self.ensure_free(grid)?;
        buyer.ensure_free(grid)?;
        // An exit works out the period in progress. The buyer could grow the planet in it again.
        let just_left = self.session.is_none() && self.plan.current != Fuel::NONE;
        ensure(!just_left, Refusal::SellerJustLeft)?;
        let (element, land) = (planet.element, planet.owners_land());
        self.next_holdings.land.debit(element, land)?;
        buyer.next_holdings.land.credit(element, land)?;
        if marked_by_buyer {
            planet.marker_share = 0;
        }

        if let Some(session) = &mut self.session {
            session.growing.take_if(|growing| growing.hex == hex);
        }
        if let Some(session) = buyer.session.as_mut().filter(|_| buyer.plan.element == element) {
            session.growing.get_or_insert(Growing { hex, size: planet.size });
        }
        // The seller's count stays, so no trade lowers anyone's next founding fee.
        buyer.planets_founded = buyer.planets_founded.saturating_add(1);
        Ok(land)
    }
}
