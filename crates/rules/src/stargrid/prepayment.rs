//! Paying for periods to come.
//!
//! A prepaid token never goes back to a wallet: at best it goes on hold. So tokens burn as they
//! are paid, and prepayments and on-hold balances are only entries in a player's account.

use super::{Booking, Element, Fuel, Grid, ONE, Period, PlayerState, Rebooking, Refusal, Result};
use crate::ensure;

pub const MAX_PREPAID_PERIODS: u8 = 7;

/// What a player burns around the period that their account is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Plan {
    /// The element of the Counter that is logged in, or last was.
    pub element: Element,
    pub previous: Fuel,
    pub current: Fuel,
    /// The periods after the current one.
    pub future: Booking,
}

/// The burn that a player asks for, from the next period on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Prepayment {
    /// For each period.
    pub fuel: Fuel,
    pub periods: u8,
}

/// How a cost is met.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Payment {
    pub from_hold: Fuel,
    /// To be burned from the player's token accounts.
    pub from_wallet: Fuel,
}

/// The least that a period's prepayment can be.
pub fn least_prepayment(grid: &Grid, element: Element) -> Result<Fuel> {
    let energy = u64::from(grid.settings.least_prepayment_en) * ONE;
    Period::open(grid.period, grid)?.cost(element, energy)
}

impl PlayerState {
    /// Replaces what is booked for the periods not yet begun. What was booked counts towards the
    /// new plan, and any surplus goes on hold. Returns the cost that is left to [`Self::pay`].
    pub fn prepay(&mut self, grid: &Grid, prepayment: Prepayment) -> Result<(Fuel, Rebooking)> {
        let Prepayment { fuel, periods } = prepayment;
        let (element, old) = (self.plan.element, self.plan.future);
        self.session()?;
        self.ensure_free(grid)?;
        ensure((1..=MAX_PREPAID_PERIODS).contains(&periods), Refusal::BadPeriodCount)?;
        ensure(fuel.covers(least_prepayment(grid, element)?), Refusal::PrepaymentTooSmall)?;

        let new = Booking { fuel, last_period: self.period + u32::from(periods) };
        let (booked, wanted) = (old.total_after(self.period)?, new.total_after(self.period)?);
        self.on_hold.credit(element, booked.above(wanted))?;
        self.plan.future = new;
        Ok((wanted.above(booked), Rebooking { element, first_period: self.period + 1, old, new }))
    }

    /// Meets a cost in the logged-in Counter's two tokens, from what is on hold first.
    pub fn pay(&mut self, cost: Fuel) -> Result<Payment> {
        let element = self.plan.element;
        let from_wallet = cost.above(self.on_hold.fuel(element));
        let from_hold = cost.minus(from_wallet)?;
        self.on_hold.debit(element, from_hold)?;
        Ok(Payment { from_hold, from_wallet })
    }
}
