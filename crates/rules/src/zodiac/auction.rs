//! The release of eggs as MST's supply grows, and their sale by auction.

use super::books::{Books, Purse};
use super::money::Currency;
use super::terms::{MAX_STUDIO_EGGS, Terms, Tuning};
use super::{Refusal, Result};
use crate::{ensure, math};

pub const EGGS_PER_RELEASE: u64 = 200;
pub const MST_PER_RELEASE: u64 = 1_000_000;
pub const OPENING_BID_MST: u64 = 200;
pub const BID_STEP_MST: u64 = 10;

stored! {
    pub struct EggSupply {
        /// MST's supply at set-up.
        pub base_supply: u64,
        /// The highest supply that has released eggs, so burning and minting again releases none.
        pub peak_supply: u64,
        /// How much of the settings' `extra_eggs` has been released.
        pub extra_released: u32,
        /// All eggs released for auction so far.
        pub released: u64,
        /// Lots opened so far. They are numbered from 1.
        pub lots_opened: u64,
        pub lots_running: u8,
    }

    /// One lot's bidding. All zero until its first bid.
    #[derive(Default)]
    pub struct Bidding {
        pub top_bid: u64,
        /// The first second at which the lot takes no bid and can be closed.
        pub closes_at: i64,
        /// The setting at the first bid, which the lot keeps.
        pub quiet_secs: u32,
    }
}

impl EggSupply {
    /// The eggs whose lots have closed.
    pub fn sold(&self) -> u64 {
        self.lots_opened.saturating_sub(self.lots_running.into())
    }

    pub(super) fn new(mst_supply: u64, opening_eggs: u32) -> Result<Self> {
        ensure(opening_eggs <= MAX_STUDIO_EGGS, Refusal::BadEggBatch)?;
        Ok(Self {
            base_supply: mst_supply,
            peak_supply: mst_supply,
            extra_released: 0,
            released: opening_eggs.into(),
            lots_opened: 0,
            lots_running: 0,
        })
    }

    fn millions(&self, supply: u64, terms: &Terms) -> Result<u64> {
        Ok(supply.max(self.peak_supply).saturating_sub(self.base_supply)
            / terms.mst(MST_PER_RELEASE)?)
    }

    /// The eggs that [`Self::release`] would release.
    pub fn due(&self, mst_supply: u64, tuning: &Tuning, terms: &Terms) -> Result<u64> {
        let millions =
            self.millions(mst_supply, terms)? - self.millions(self.peak_supply, terms)?;
        let extra = tuning.extra_eggs.saturating_sub(self.extra_released);
        Ok(math::add(math::mul(millions, EGGS_PER_RELEASE)?, extra.into())?)
    }

    pub fn release(&mut self, mst_supply: u64, tuning: &Tuning, terms: &Terms) -> Result<u64> {
        let eggs = self.due(mst_supply, tuning, terms)?;
        ensure(eggs > 0, Refusal::NoNewEggs)?;
        self.peak_supply = self.peak_supply.max(mst_supply);
        self.extra_released = self.extra_released.max(tuning.extra_eggs);
        self.released = math::add(self.released, eggs)?;
        Ok(eggs)
    }

    /// How many base units MST's supply must grow by to pass its next million.
    pub fn mst_until_release(&self, mst_supply: u64, terms: &Terms) -> Result<u64> {
        let growth = math::mul(self.millions(mst_supply, terms)? + 1, terms.mst(MST_PER_RELEASE)?)?;
        Ok(math::add(self.base_supply, growth)? - mst_supply)
    }

    /// How many more lots can be opened now.
    pub fn lots_to_open(&self, tuning: &Tuning) -> u64 {
        let unsold = self.released.saturating_sub(self.lots_opened);
        unsold.min(tuning.lots.saturating_sub(self.lots_running).into())
    }

    /// Puts the next egg up for auction, and returns its lot's number.
    pub fn open_lot(&mut self, tuning: &Tuning) -> Result<u64> {
        ensure(self.lots_opened < self.released, Refusal::NoEggsLeft)?;
        ensure(self.lots_running < tuning.lots, Refusal::AllLotsOpen)?;
        self.lots_opened += 1;
        self.lots_running += 1;
        Ok(self.lots_opened)
    }
}

impl Bidding {
    pub fn has_bid(&self) -> bool {
        self.top_bid > 0
    }

    pub fn has_ended(&self, now: i64) -> bool {
        self.has_bid() && now >= self.closes_at
    }

    pub fn least_bid(&self, terms: &Terms) -> Result<u64> {
        if self.has_bid() {
            Ok(math::add(self.top_bid, terms.mst(BID_STEP_MST)?)?)
        } else {
            terms.mst(OPENING_BID_MST)
        }
    }

    /// Takes a bid. `outbid` is the purse of the leading bidder, if there is one.
    pub fn bid(
        &mut self,
        amount: u64,
        outbid: Option<&mut Purse>,
        books: &mut Books,
        tuning: &Tuning,
        terms: &Terms,
        now: i64,
    ) -> Result<()> {
        ensure(!self.has_ended(now), Refusal::LotClosed)?;
        ensure(amount >= self.least_bid(terms)?, Refusal::BidTooLow)?;
        if self.has_bid() {
            books.mst.release(self.top_bid)?;
            books.credit(outbid.ok_or(Refusal::WrongPlayer)?, Currency::Mst, self.top_bid)?;
        } else {
            self.quiet_secs = tuning.lot_quiet_secs;
        }
        self.top_bid = amount;
        self.closes_at = terms.time_scale.after(now, self.quiet_secs);
        books.mst.hold(amount)
    }

    /// Turns the winning bid into revenue.
    pub fn close(&self, books: &mut Books, now: i64) -> Result<()> {
        ensure(self.has_ended(now), Refusal::LotStillOpen)?;
        books.eggs.lots_running = books.eggs.lots_running.saturating_sub(1);
        books.mst.release(self.top_bid)?;
        books.mst.earn(self.top_bid)
    }
}
