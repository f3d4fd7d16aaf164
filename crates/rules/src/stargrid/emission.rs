//! The caps of WATER and EARTH, and their falling emission.

use super::fixed::mul_high;
use super::{DECIMALS, Element, Pace};
use crate::math::BPS;

const TOKEN: u64 = 10u64.pow(DECIMALS as u32);

/// A token's supply figures, in base units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Supply {
    /// The total ever minted stays below this.
    pub cap: u64,
    pub pre_issue: u64,
    /// The most that the first day can produce.
    pub first_day: u64,
}

impl Element {
    pub const fn supply(self) -> Supply {
        let (cap, pre_issue, first_day) = match self {
            Self::Water => (100_000_000, 1_300_000, 98_717),
            Self::Earth => (1_000_000_000_000, 2_500_000_000, 189_432_348),
        };
        Supply { cap: cap * TOKEN, pre_issue: pre_issue * TOKEN, first_day: first_day * TOKEN }
    }

    /// The daily decay at which all days together would just fill the cap, in 2^-64, rounded up.
    const fn slowest_decay(self) -> u64 {
        let Supply { cap, pre_issue, first_day } = self.supply();
        ((first_day as u128) << 64).div_ceil((cap - pre_issue) as u128) as u64
    }
}

/// The most of `element`'s token that all players together can earn in a period.
///
/// Period 0 is when the game opens, so nobody can have prepaid it: period 1 is the first day.
/// Every product rounds down, so the sum over all periods stays under the cap.
pub fn period_maximum(element: Element, period: u32, pace: &Pace) -> u64 {
    let Some(mut days) = period.checked_sub(1) else {
        return 0;
    };
    let slowest = match element {
        Element::Water => const { Element::Water.slowest_decay() },
        Element::Earth => const { Element::Earth.slowest_decay() },
    };
    let decay = slowest.div_ceil(BPS).saturating_mul(pace.decay_bps.into());

    // Spare low bits keep the rounding of many products below one base unit.
    const SPARE_BITS: u32 = 16;
    let mut maximum = element.supply().first_day << SPARE_BITS;
    let mut factor = u64::MAX - decay;
    while days > 0 {
        if days & 1 == 1 {
            maximum = mul_high(maximum, factor);
        }
        factor = mul_high(factor, factor);
        days >>= 1;
    }
    maximum >> SPARE_BITS
}
