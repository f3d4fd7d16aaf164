//! What the game owes, in total and to each player.

use super::auction::EggSupply;
use super::mining::Mine;
use super::money::{Currency, UsdtRate};
use super::{Refusal, Result};
use crate::{ensure, math};

/// The part of all revenue that goes to the recycling fund.
pub const RECYCLING_SHARE_BPS: u16 = 2_000;

stored! {
    /// Whose money one vault holds, in base units.
    #[derive(Default)]
    pub struct Funds {
        pub treasury: u64,
        pub recycling: u64,
        /// The sum of all players' claimable credit.
        pub credits: u64,
        /// Leading bids and the fees of unsettled challenges.
        pub held: u64,
    }

    pub struct Books {
        pub mst: Funds,
        pub usdt: Funds,
        pub mine: Mine,
        pub eggs: EggSupply,
        pub usdt_rate: UsdtRate,
    }

    /// What one wallet has in the game, apart from eggs and cards.
    #[derive(Default)]
    pub struct Purse {
        /// How many of each prop, in the order of `Prop`.
        pub props: [u32; 6],
        pub credit_mst: u64,
        pub credit_usdt: u64,
        /// Mining rewards of cards that the wallet has sold or recycled.
        pub mining_owed: u64,
        pub airdrop_claimed: bool,
    }
}

impl Funds {
    /// What the vault must hold.
    pub fn owed(&self) -> Result<u64> {
        Ok([self.recycling, self.credits, self.held]
            .into_iter()
            .try_fold(self.treasury, math::add)?)
    }

    /// Splits revenue between the recycling fund and the treasury.
    pub(super) fn earn(&mut self, revenue: u64) -> Result<()> {
        let recycling = math::bps_down(revenue, RECYCLING_SHARE_BPS)?;
        self.recycling = math::add(self.recycling, recycling)?;
        self.treasury = math::add(self.treasury, revenue - recycling)?;
        Ok(())
    }

    pub(super) fn hold(&mut self, amount: u64) -> Result<()> {
        self.held = math::add(self.held, amount)?;
        Ok(())
    }

    pub(super) fn release(&mut self, amount: u64) -> Result<()> {
        self.held = math::sub(self.held, amount)?;
        Ok(())
    }
}

impl Purse {
    fn credit_mut(&mut self, currency: Currency) -> &mut u64 {
        match currency {
            Currency::Mst => &mut self.credit_mst,
            Currency::Usdt => &mut self.credit_usdt,
        }
    }
}

impl Books {
    pub fn new(mst_supply: u64, opening_eggs: u32, mining_starts_at: i64) -> Result<Self> {
        Ok(Self {
            mst: Funds::default(),
            usdt: Funds::default(),
            mine: Mine::starting_at(mining_starts_at),
            eggs: EggSupply::new(mst_supply, opening_eggs)?,
            usdt_rate: UsdtRate::default(),
        })
    }

    pub(super) fn funds_mut(&mut self, currency: Currency) -> &mut Funds {
        match currency {
            Currency::Mst => &mut self.mst,
            Currency::Usdt => &mut self.usdt,
        }
    }

    pub(super) fn credit(
        &mut self,
        purse: &mut Purse,
        currency: Currency,
        amount: u64,
    ) -> Result<()> {
        let (funds, credit) = (self.funds_mut(currency), purse.credit_mut(currency));
        funds.credits = math::add(funds.credits, amount)?;
        *credit = math::add(*credit, amount)?;
        Ok(())
    }

    /// Takes all of a player's credit in `currency`, and returns the amount to pay.
    pub fn claim_credit(&mut self, purse: &mut Purse, currency: Currency) -> Result<u64> {
        let amount = core::mem::take(purse.credit_mut(currency));
        ensure(amount > 0, Refusal::NothingToClaim)?;
        let funds = self.funds_mut(currency);
        funds.credits = math::sub(funds.credits, amount)?;
        Ok(amount)
    }

    pub fn withdraw_treasury(&mut self, currency: Currency, amount: u64) -> Result<()> {
        ensure(amount > 0, Refusal::ZeroAmount)?;
        let funds = self.funds_mut(currency);
        funds.treasury = funds.treasury.checked_sub(amount).ok_or(Refusal::TreasuryShort)?;
        Ok(())
    }
}
