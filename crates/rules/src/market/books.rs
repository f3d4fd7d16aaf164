//! How a price divides, and whose money a stall's vault holds.

use super::{Refusal, Result};
use crate::zodiac::stored;
use crate::{ensure, math};

/// Comes out of the seller's proceeds. It is the fee of Zodiac's own market.
pub const FEE_BPS: u16 = crate::zodiac::market::FEE_BPS;

stored! {
    /// In base units of the stall's currency. The buyer pays `price`, which the rest add up to.
    pub struct Sale {
        pub price: u64,
        pub fee: u64,
        pub royalty: u64,
        pub proceeds: u64,
    }

    /// In base units of the stall's currency.
    #[derive(Default)]
    pub struct Books {
        /// The studio's.
        pub fees: u64,
        /// The game's royalty recipient's.
        pub royalties: u64,
        /// Of sold listings, until their sellers claim them.
        pub proceeds: u64,
        /// Of offers that are neither accepted nor cancelled.
        pub offers: u64,
    }
}

impl Sale {
    pub fn at(price: u64, royalty_bps: u16) -> Result<Self> {
        ensure(price > 0, Refusal::ZeroAmount)?;
        let fee = math::bps_up(price, FEE_BPS)?;
        let royalty = math::bps_down(price, royalty_bps)?;
        Ok(Self { price, fee, royalty, proceeds: math::sub(price - fee, royalty)? })
    }

    /// Passes the sale through if it pays what the seller signed for.
    pub fn paying(self, min_proceeds: u64) -> Result<Self> {
        ensure(self.proceeds >= min_proceeds, Refusal::ProceedsBelowLimit)?;
        Ok(self)
    }
}

impl Books {
    /// What the vault must hold.
    pub fn owed(&self) -> Result<u64> {
        Ok([self.royalties, self.proceeds, self.offers]
            .into_iter()
            .try_fold(self.fees, math::add)?)
    }

    pub(super) fn earn(&mut self, sale: &Sale) -> Result<()> {
        self.fees = math::add(self.fees, sale.fee)?;
        self.royalties = math::add(self.royalties, sale.royalty)?;
        Ok(())
    }

    pub fn withdraw_fees(&mut self, amount: u64) -> Result<()> {
        ensure(amount > 0, Refusal::ZeroAmount)?;
        self.fees = self.fees.checked_sub(amount).ok_or(Refusal::FeesTooSmall)?;
        Ok(())
    }

    /// Takes all the royalties, and returns the amount to pay.
    pub fn claim_royalties(&mut self) -> Result<u64> {
        ensure(self.royalties > 0, Refusal::NoRoyalties)?;
        Ok(core::mem::take(&mut self.royalties))
    }
}
