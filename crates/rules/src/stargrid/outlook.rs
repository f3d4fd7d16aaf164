//! What a planet, a mark or an approval would add to a player's next period.

use super::{
    Element, Fuel, Grid, Ledger, PeriodPay, PlayerState, Result, conversion_rate, driver_rate,
};

/// A player's next period, if nobody changes anything else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Outlook {
    pub land: u64,
    /// The Driver's, without the trust bonus.
    pub base_rate: u64,
    pub rate: u64,
    /// Present if a Counter of the element is logged in, and the period is prepaid.
    pub output: Option<u64>,
}

impl PlayerState {
    /// The next period, with `land` more capacity of `element` and `partners` more partners.
    pub fn outlook(
        &self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        element: Element,
        (land, partners): (u64, u32),
    ) -> Result<Outlook> {
        let row = ledger.row_or_empty(grid.period + 1, grid)?;
        let mut next = self.projected(grid, ledger, row.number)?;
        next.holdings.land.credit(element, land)?;
        next.holdings.partners = next.holdings.partners.saturating_add(partners);
        let burn = next.plan.current;
        let stages = next.stages().filter(|it| it.element == element && burn != Fuel::NONE);
        let made = stages.map(|it| it.produce(burn, &row, grid.pace())).transpose()?;
        Ok(Outlook {
            land: next.holdings.land[element],
            base_rate: conversion_rate(next.driver_size),
            rate: driver_rate(next.driver_size, next.holdings.partners, &row),
            output: made.map(|it| it.output),
        })
    }

    /// The newest prepaid period that has been worked out or has ended. `settled` is the one that
    /// the player's account records.
    pub fn last_pay(
        &self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        settled: PeriodPay,
    ) -> Result<Option<PeriodPay>> {
        let since = Self { in_combat: false, ..*self }.catch_up(grid, ledger)?;
        Ok([since.last, settled].into_iter().find(|pay| pay.period > 0))
    }
}
