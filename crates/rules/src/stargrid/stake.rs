//! Liquidity staked for Counters, and the three ways to get it back.

use super::{CounterState, Element, Grid, Pace, Refusal, Result};
use crate::time::DAY;
use crate::{ensure, math};

/// Game seconds after which a stake comes back whatever became of its Counters.
pub const STAKE_LOCK_SECS: u32 = 90 * DAY;
/// The level at which a singly created Counter frees its stake.
pub const REFUND_LEVEL: u32 = 8;

/// One deposit, for one or more Counters. Each Counter's part is a unit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct StakeState {
    pub element: Element,
    /// Counters paid for and not yet minted.
    pub unminted: u8,
    /// Units not yet returned.
    pub units: u8,
    /// Counters paid for.
    pub counters: u8,
    /// LP base units in one unit.
    pub unit_lp: u64,
    pub unlocks_at: i64,
}

impl CounterState {
    pub fn has_refund_level(&self, pace: &Pace) -> bool {
        self.level(pace) >= REFUND_LEVEL
    }
}

impl StakeState {
    pub fn new(grid: &Grid, element: Element, counters: u8) -> Result<Self> {
        ensure((1..=grid.settings.max_batch).contains(&counters), Refusal::BadCounterCount)?;
        Ok(Self {
            element,
            unminted: counters,
            units: counters,
            counters,
            unit_lp: grid.settings.counter_stake[element],
            unlocks_at: grid.after(STAKE_LOCK_SECS),
        })
    }

    /// The LP base units still owed to the depositor.
    pub fn lp(&self) -> Result<u64> {
        Ok(math::mul(self.unit_lp, self.units.into())?)
    }

    /// The place in the batch of the next Counter to be minted.
    pub fn next_index(&self) -> u8 {
        self.counters - self.unminted
    }

    pub fn mint(&mut self) -> Result<CounterState> {
        self.unminted = self.unminted.checked_sub(1).ok_or(Refusal::NothingToMint)?;
        Ok(CounterState::new(self.element))
    }

    /// Returns one unit for a burned Counter of the same element.
    pub fn return_for_burn(&mut self, burned: &CounterState) -> Result<u64> {
        self.ensure_held()?;
        ensure(burned.element == self.element, Refusal::WrongElement)?;
        self.units -= 1;
        Ok(self.unit_lp)
    }

    /// Returns the stake of one Counter, given the Counter that it created.
    pub fn return_for_level(&mut self, created: &CounterState, pace: &Pace) -> Result<u64> {
        self.ensure_freed_by(created, pace)?;
        self.return_all()
    }

    /// Ends the lock if the level of the Counter that it created has freed it. The refund then
    /// outlives that Counter. Returns whether it did.
    pub fn unlock_for_level(&mut self, created: &CounterState, grid: &Grid) -> bool {
        let freed =
            grid.now < self.unlocks_at && self.ensure_freed_by(created, grid.pace()).is_ok();
        if freed {
            self.unlocks_at = grid.now;
        }
        freed
    }

    /// Returns every unit that is left, once the lock has run out.
    pub fn return_for_time(&mut self, now: i64) -> Result<u64> {
        self.ensure_held()?;
        ensure(now >= self.unlocks_at, Refusal::StakeLocked)?;
        self.return_all()
    }

    /// Whether nothing more is owed, in Counters or in LP.
    pub fn is_finished(&self) -> bool {
        self.unminted == 0 && self.units == 0
    }

    fn ensure_freed_by(&self, created: &CounterState, pace: &Pace) -> Result<()> {
        self.ensure_held()?;
        ensure(self.counters == 1, Refusal::NotSinglyCreated)?;
        ensure(created.has_refund_level(pace), Refusal::BelowRefundLevel)
    }

    fn ensure_held(&self) -> Result<()> {
        ensure(self.units > 0, Refusal::StakeReturned)
    }

    fn return_all(&mut self) -> Result<u64> {
        let lp = self.lp()?;
        self.units = 0;
        Ok(lp)
    }
}
