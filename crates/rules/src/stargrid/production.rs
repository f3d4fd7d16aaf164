//! The chain EN(B) → EN(D) → EN(C) → EN(P), and the growth that it brings.

use super::fixed::{power, scale};
use super::{EPD, Element, Fuel, ONE, Pace, Period, Result, period_maximum};
use crate::math;

/// The size of a new Driver, Counter or planet.
pub const FIRST_SIZE: u64 = 10 * ONE;

/// A Driver's or Counter's conversion rate: 1 − (2c)^0.65 / c. Its capacity is its size c.
pub fn conversion_rate(size: u64) -> u64 {
    ONE - fill(power(size.saturating_add(size), 650), size)
}

/// A Driver's rate in a period, with its trust bonus.
pub fn driver_rate(size: u64, partners: u32, row: &Period) -> u64 {
    (conversion_rate(size) + row.trust_bonus(partners)).min(ONE)
}

/// c − (2c)^0.455.
pub fn planet_capacity(size: u64) -> u64 {
    size.saturating_sub(power(size.saturating_add(size), 455))
}

/// The level of a Driver, Counter or planet.
pub fn level(size: u64, pace: &Pace) -> u32 {
    let steps = size.saturating_sub(FIRST_SIZE) / u64::from(pace.level_step.max(1));
    u32::try_from(steps).unwrap_or(u32::MAX)
}

/// Everything of a player's that a period's production depends on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Stages {
    pub element: Element,
    pub driver_size: u64,
    /// The wallets that count towards the trust bonus.
    pub partners: u32,
    pub counter_size: u64,
    /// The player's planet capacity of the element, marks included.
    pub land: u64,
    /// The size of the planet chosen to grow.
    pub planet_size: Option<u64>,
}

/// What one period makes of a player's burn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Production {
    pub en_b: u64,
    pub en_d: u64,
    pub en_c: u64,
    pub en_p: u64,
    /// With the trust bonus.
    pub driver_rate: u64,
    pub counter_rate: u64,
    /// Base units of the element's token.
    pub output: u64,
    pub driver_growth: u64,
    pub counter_growth: u64,
    pub planet_growth: u64,
}

impl Stages {
    pub fn produce(&self, fuel: Fuel, row: &Period, pace: &Pace) -> Result<Production> {
        let driver_rate = driver_rate(self.driver_size, self.partners, row);
        let counter_rate = conversion_rate(self.counter_size);

        let en_b = row.energy(self.element, fuel)?;
        let en_d = scale(en_b.min(self.driver_size), driver_rate);
        let en_c = scale(en_d.min(self.counter_size), counter_rate);
        let en_p = en_c.min(self.land);

        let driver_fill = fill(en_b, self.driver_size);
        let counter_fill = fill(en_d, self.counter_size).max(driver_fill);
        let planet_fill = match self.planet_size {
            None => 0,
            Some(_) if counter_fill == ONE => ONE,
            Some(size) => fill(en_c, planet_capacity(size)).max(counter_fill),
        };
        let maximum = period_maximum(self.element, row.number, pace);
        Ok(Production {
            en_b,
            en_d,
            en_c,
            en_p,
            driver_rate,
            counter_rate,
            output: math::mul_div_down(en_p, maximum, EPD * ONE)?,
            driver_growth: scale(pace.driver_growth.into(), driver_fill),
            counter_growth: scale(pace.counter_growth.into(), counter_fill),
            planet_growth: scale(pace.planet_growth.into(), planet_fill),
        })
    }
}

/// `input / capacity`, at most [`ONE`]. No input is above a period's EPD, so the product fits.
fn fill(input: u64, capacity: u64) -> u64 {
    if input >= capacity { ONE } else { input.saturating_mul(ONE) / capacity }
}
