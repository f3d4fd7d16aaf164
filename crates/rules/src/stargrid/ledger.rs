//! What everybody burned in each period, and so what one EN cost.

use core::ops::RangeInclusive;

use super::{DECIMALS, Element, Fuel, Grid, ONE, Result, Tokens};
use crate::math;

/// EN per day (EPD): the most EN that all of one token's burns can buy in a period.
pub const EPD: u64 = 100_000;

/// One period's row. It is opened by the first prepayment that reaches the period, keeps the
/// settings of that moment, and is final once the period begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Period {
    pub number: u32,
    /// All players' prepayments for the period, in base units.
    pub burned: Tokens,
    /// What the period's 100,000 EN cost at floor prices, in base units.
    pub floors: Tokens,
    pub trust_bps: u16,
    pub trust_cap_bps: u16,
}

/// The rows of every period that anyone prepaid.
pub trait Ledger {
    fn row(&self, period: u32) -> Option<Period>;

    /// The period's row, or the one that it would be opened with now.
    fn row_or_empty(&self, period: u32, grid: &Grid) -> Result<Period> {
        self.row(period).map_or_else(|| Period::open(period, grid), Ok)
    }
}

/// Rows in rising order of period.
impl Ledger for [Period] {
    fn row(&self, period: u32) -> Option<Period> {
        self.binary_search_by_key(&period, |row| row.number).ok().map(|index| self[index])
    }
}

impl Period {
    pub fn open(number: u32, grid: &Grid) -> Result<Self> {
        let Grid { constants, settings, .. } = grid;
        let floor =
            |price, decimals| math::mul_div_up(price, math::base_units(EPD, decimals)?, ONE);
        let prices = &settings.floor_prices;
        Ok(Self {
            number,
            burned: Tokens::default(),
            floors: Tokens {
                blight: floor(prices.blight, constants.blight_decimals)?,
                bdark: floor(prices.bdark, constants.bdark_decimals)?,
                water: floor(prices.water, DECIMALS)?,
                earth: floor(prices.earth, DECIMALS)?,
            },
            trust_bps: settings.trust_bps,
            trust_cap_bps: settings.trust_cap_bps,
        })
    }

    /// EN(B): the smaller of the EN that the two tokens buy.
    pub fn energy(&self, element: Element, fuel: Fuel) -> Result<u64> {
        let each = fuel.try_zip(self.cost_of_epd(element), |amount, all| {
            math::mul_div_down(amount, EPD * ONE, all)
        })?;
        Ok(each.bridged.min(each.native))
    }

    /// What `energy`, in millionths of an EN, costs at this period's prices.
    pub fn cost(&self, element: Element, energy: u64) -> Result<Fuel> {
        self.cost_of_epd(element).try_map(|all| math::mul_div_up(all, energy, EPD * ONE))
    }

    /// What `partners` trusting or trusted wallets add to a Driver's rate.
    pub fn trust_bonus(&self, partners: u32) -> u64 {
        let bps = u64::from(partners).wrapping_mul(self.trust_bps.into());
        bps.min(self.trust_cap_bps.into()).wrapping_mul(ONE / math::BPS)
    }

    fn cost_of_epd(&self, element: Element) -> Fuel {
        self.burned.fuel(element).at_least(self.floors.fuel(element))
    }
}

/// The same burn in every period up to `last_period`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Booking {
    pub fuel: Fuel,
    pub last_period: u32,
}

impl Booking {
    pub fn fuel_in(&self, period: u32) -> Fuel {
        if period <= self.last_period { self.fuel } else { Fuel::NONE }
    }

    /// The total of the periods after `period`.
    pub fn total_after(&self, period: u32) -> Result<Fuel> {
        self.fuel.times(self.last_period.saturating_sub(period))
    }
}

/// A change to one player's part of the totals, which the keeper of the rows must apply.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rebooking {
    pub element: Element,
    /// The first period that has not begun.
    pub first_period: u32,
    pub old: Booking,
    pub new: Booking,
}

impl Rebooking {
    /// The periods whose rows change: seven at most.
    pub fn periods(&self) -> RangeInclusive<u32> {
        self.first_period..=self.old.last_period.max(self.new.last_period)
    }

    pub fn apply(&self, row: &mut Period) -> Result<()> {
        row.burned.debit(self.element, self.old.fuel_in(row.number))?;
        row.burned.credit(self.element, self.new.fuel_in(row.number))
    }
}
