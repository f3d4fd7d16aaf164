//! Genesis sales: the source of the first dragons, and of every Legendary.

use super::{Constants, Egg, Quality, Refusal, Result};
use crate::{ensure, math};

/// The terms and progress of one sale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Offer {
    /// True until the sale is closed, even when it has sold out.
    pub open: bool,
    pub quality: Quality,
    /// In base units of the currency.
    pub price: u64,
    pub supply: u32,
    pub sold: u32,
}

impl Offer {
    /// The price of the next egg.
    pub fn quote(&self) -> Result<u64> {
        ensure(self.open, Refusal::SaleClosed)?;
        ensure(self.sold < self.supply, Refusal::SoldOut)?;
        Ok(self.price)
    }

    pub fn sell(&mut self, max_price: u64) -> Result<Egg> {
        math::within_limit(self.quote()?, max_price)?;
        self.sold += 1;
        Ok(Egg::genesis(self.quality))
    }
}

/// How much of each genesis cap is spoken for. A sale takes its whole supply when it opens, so
/// that a purchase needs to touch only that sale.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct GenesisSupply {
    /// By quality, the eggs that have been sold or are on sale.
    pub offered: [u32; 5],
}

impl GenesisSupply {
    /// How many more eggs of `quality` can be put on sale.
    pub fn left(&self, quality: Quality, constants: &Constants) -> u32 {
        constants.genesis_caps[quality.index()].saturating_sub(self.offered[quality.index()])
    }

    pub fn open(
        &mut self,
        quality: Quality,
        price: u64,
        supply: u32,
        constants: &Constants,
    ) -> Result<Offer> {
        ensure(price > 0 && supply > 0, Refusal::EmptySale)?;
        ensure(supply <= self.left(quality, constants), Refusal::GenesisCapExceeded)?;
        self.offered[quality.index()] += supply;
        Ok(Offer { open: true, quality, price, supply, sold: 0 })
    }

    /// Ends a sale, and returns how many unsold eggs went back under the cap.
    pub fn close(&mut self, offer: &mut Offer) -> Result<u32> {
        ensure(offer.open, Refusal::SaleClosed)?;
        let unsold = offer.supply - offer.sold;
        self.offered[offer.quality.index()] -= unsold;
        offer.open = false;
        Ok(unsold)
    }
}
