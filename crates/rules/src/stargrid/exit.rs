//! The ways off the map: logging out, eviction and defeat.

use super::{
    Booking, CounterState, Fuel, Grid, Growing, Hex, Ledger, PlayerState, Rebooking, Refusal,
    Result, Settlement,
};
use crate::ensure;
use crate::time::DAY;

/// Game seconds for which the Counter and its wallet stay off the map.
pub const REST_SECS: u32 = DAY;

/// What the caller must do to the map and the ledger when a Counter leaves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Exit {
    /// The cell to free.
    pub hex: Hex,
    /// The planet to write a size back to.
    pub grown: Option<Growing>,
    pub rebooking: Rebooking,
    /// The period in progress, which an exit settles early.
    pub settlement: Settlement,
    /// The prepayment for periods that had not begun.
    pub unburned: Fuel,
}

impl PlayerState {
    /// The player's own exit. The prepayment for later periods goes on hold.
    pub fn log_out(
        &mut self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        counter: &mut CounterState,
    ) -> Result<Exit> {
        self.ensure_ready(grid)?;
        self.ensure_caught_up(grid)?;
        let exit = self.leave(grid, ledger, counter)?;
        self.on_hold.credit(self.plan.element, exit.unburned)?;
        Ok(exit)
    }

    /// When anyone can log the Counter out, unless its player prepays first.
    ///
    /// A pause refuses prepayments, so the idle periods count again from its end. An attack refuses
    /// them too, and the peace after it is the player's chance to prepay.
    pub fn evictable_at(&self, grid: &Grid) -> i64 {
        if grid.paused {
            return i64::MAX;
        }
        let last = self.plan.future.last_period.max(grid.constants.period_at(grid.resumed_at));
        let idle_at = grid.constants.start_of(last + 1 + u32::from(grid.settings.idle_periods));
        idle_at.max(self.peace_until())
    }

    /// Anyone's removal of a Counter that stopped burning.
    pub fn evict(
        &mut self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        counter: &mut CounterState,
    ) -> Result<Exit> {
        self.session()?;
        self.ensure_free(grid)?;
        ensure(!grid.paused, crate::Refusal::Paused)?;
        ensure(grid.now >= self.evictable_at(grid), Refusal::NotIdle)?;
        self.leave(grid, ledger, counter)
    }

    /// Leaves in `self.period`, which after a defeat can be earlier than `grid.period`. The totals
    /// of periods that began in between are final, so they keep the burn, though it earns nothing.
    pub(super) fn leave(
        &mut self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        counter: &mut CounterState,
    ) -> Result<Exit> {
        let mut settlement = Settlement::default();
        self.produce(grid, ledger, &mut settlement)?;
        let grown = self.record_growth(counter)?;
        let hex = self.session()?.hex;
        self.session = None;
        self.rests_until = grid.after(REST_SECS);
        counter.rests_until = self.rests_until;

        let (element, old, new) = (self.plan.element, self.plan.future, Booking::default());
        self.plan.future = Booking { last_period: old.last_period.min(self.period), ..new };
        let rebooking = Rebooking { element, first_period: grid.period + 1, old, new };
        Ok(Exit { hex, grown, rebooking, settlement, unburned: old.total_after(self.period)? })
    }
}
