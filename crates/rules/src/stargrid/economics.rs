//! Figures for players: the manual's Economic Information, forecasts and the burn suggestion.

use super::{
    EPD, Element, Fuel, Grid, Ledger, MAX_PREPAID_PERIODS, ONE, PerElement, PlayerState,
    Prepayment, Production, Refusal, Result, Tokens, conversion_rate, least_prepayment, level,
    period_maximum,
};
use crate::{ensure, math};

/// A Driver's or Counter's main attributes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct StageInfo {
    pub capacity: u64,
    /// Without the trust bonus.
    pub rate: u64,
    pub level: u32,
}

impl StageInfo {
    pub fn new(size: u64, grid: &Grid) -> Self {
        Self { capacity: size, rate: conversion_rate(size), level: level(size, grid.pace()) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct PlanetInfo {
    pub element: Element,
    /// The capacity of all planets of the element.
    pub total: u64,
    /// The player's capacity in the period in progress, marks included.
    pub mine: u64,
    /// The same from the next period, before this one's growth.
    pub mine_next: u64,
    /// `mine / total`, in millionths.
    pub share: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct UserInfo {
    /// The manual's TM.
    pub on_hold: Tokens,
    /// The manual's Unsettle: what a withdrawal would pay now.
    pub withdrawable: PerElement,
    /// What the period in progress will add to that.
    pub pending: PerElement,
    /// The period that the player's account has been settled up to, not inclusive.
    pub settled_to_period: u32,
    pub current_period: u32,
    /// The last prepaid period, or 0 if there never was one.
    pub end_period: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct PeriodInfo {
    pub number: u32,
    pub starts_at: i64,
    pub ends_at: i64,
    /// In whole EN.
    pub epd: u64,
    /// Base units of the element's token for one EN(P).
    pub epe: u64,
    /// The most that the period can produce.
    pub maximum: u64,
    /// What 1,000 EN cost. One EN can be less than a base unit.
    pub thousand_en: Fuel,
    pub burned_total: Fuel,
    pub burned_mine: Fuel,
    /// `burned_mine / burned_total` for each token, in millionths.
    pub share: Fuel,
    /// What the player makes, for a prepaid period not yet ended. A future one is a forecast.
    pub production: Option<Production>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct EconomicInformation {
    pub driver: StageInfo,
    /// Present while a Counter is logged in.
    pub counter: Option<StageInfo>,
    pub planets: PlanetInfo,
    pub user: UserInfo,
    /// Absent in period 0.
    pub last: Option<PeriodInfo>,
    pub current: PeriodInfo,
    pub future: [PeriodInfo; MAX_PREPAID_PERIODS as usize],
}

impl PlayerState {
    /// The player as they will be in `period` if nobody does anything, a pending attack aside.
    pub fn projected(
        &self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        period: u32,
    ) -> Result<Self> {
        let mut player = Self { in_combat: false, ..*self };
        player.catch_up(&Grid { period, ..*grid }, ledger)?;
        Ok(player)
    }

    /// Everything about `element`'s economy, as of now. `total_land` is the capacity of all of
    /// that element's planets.
    pub fn economic_information(
        &self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        element: Element,
        total_land: u64,
    ) -> Result<EconomicInformation> {
        let now = self.projected(grid, ledger, grid.period)?;
        let next = now.projected(grid, ledger, grid.period + 1)?;
        let info = |period| now.period_info(grid, ledger, element, period);
        let current = info(grid.period)?;
        let mut future = [current; MAX_PREPAID_PERIODS as usize];
        for (period, slot) in (grid.period + 1..).zip(&mut future) {
            *slot = info(period)?;
        }
        let mine = now.holdings.land[element];
        Ok(EconomicInformation {
            driver: StageInfo::new(now.driver_size, grid),
            counter: now.session.map(|session| StageInfo::new(session.counter_size, grid)),
            planets: PlanetInfo {
                element,
                total: total_land,
                mine,
                mine_next: now.next_holdings.land[element],
                share: share(mine, total_land)?,
            },
            user: UserInfo {
                on_hold: now.on_hold,
                withdrawable: now.earned,
                pending: PerElement {
                    water: next.earned.water - now.earned.water,
                    earth: next.earned.earth - now.earned.earth,
                },
                settled_to_period: self.period,
                current_period: grid.period,
                end_period: now.plan.future.last_period,
            },
            last: grid.period.checked_sub(1).map(info).transpose()?,
            current,
            future,
        })
    }

    /// The burn that keeps the Driver full for `periods` periods, as it grows.
    ///
    /// It assumes that the others burn the more of what they did in the last period and in this
    /// one, and it allows for the player's own burn raising the price. What they have booked for
    /// later does not count: they can still take it back, so it would cost nothing to inflate.
    pub fn suggest_burn(
        &self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        element: Element,
        periods: u8,
    ) -> Result<Prepayment> {
        ensure((1..=MAX_PREPAID_PERIODS).contains(&periods), Refusal::BadPeriodCount)?;
        let now = self.projected(grid, ledger, grid.period)?;
        let (mut others, mut floors) = (Fuel::NONE, Fuel::NONE);
        for period in grid.period.saturating_sub(1)..=grid.period + u32::from(periods) {
            let row = ledger.row_or_empty(period, grid)?;
            if period > grid.period {
                floors = floors.at_least(row.floors.fuel(element));
            } else {
                others =
                    others.at_least(row.burned.fuel(element).above(now.burn_in(element, period)));
            }
        }
        let growth = u64::from(grid.pace().driver_growth) * u64::from(periods - 1);
        let capacity = now.projected(grid, ledger, grid.period + 1)?.driver_size + growth;
        // No burn buys a whole period's EN while others burn too.
        let wanted = capacity.min(EPD * ONE / 2);
        let at_floor = floors.try_map(|all| math::mul_div_up(all, wanted, EPD * ONE))?;
        let at_market = others.try_map(|all| math::mul_div_up(all, wanted, EPD * ONE - wanted))?;
        let fuel = at_floor.at_least(at_market).at_least(least_prepayment(grid, element)?);
        Ok(Prepayment { fuel, periods })
    }

    /// What a caught-up player burns in a period from the last one on.
    fn burn_in(&self, element: Element, period: u32) -> Fuel {
        match period.cmp(&self.period) {
            _ if element != self.plan.element => Fuel::NONE,
            core::cmp::Ordering::Less => self.plan.previous,
            core::cmp::Ordering::Equal => self.plan.current,
            core::cmp::Ordering::Greater => self.plan.future.fuel_in(period),
        }
    }

    fn period_info(
        &self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        element: Element,
        number: u32,
    ) -> Result<PeriodInfo> {
        let row = ledger.row_or_empty(number, grid)?;
        let maximum = period_maximum(element, number, grid.pace());
        let (burned_total, burned_mine) = (row.burned.fuel(element), self.burn_in(element, number));
        let stages = if number >= self.period && burned_mine != Fuel::NONE {
            self.projected(grid, ledger, number)?.stages()
        } else {
            None
        };
        Ok(PeriodInfo {
            number,
            starts_at: grid.constants.start_of(number),
            ends_at: grid.constants.start_of(number + 1),
            epd: EPD,
            epe: maximum / EPD,
            maximum,
            thousand_en: row.cost(element, 1_000 * ONE)?,
            burned_total,
            burned_mine,
            share: burned_mine.try_zip(burned_total, share)?,
            production: stages.map(|it| it.produce(burned_mine, &row, grid.pace())).transpose()?,
        })
    }
}

fn share(part: u64, whole: u64) -> crate::Result<u64> {
    if whole == 0 { Ok(0) } else { Ok(math::mul_div_down(part, ONE, whole)?.min(ONE)) }
}
