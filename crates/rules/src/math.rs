//! Checked arithmetic. Costs use the functions that round up, and payouts those that round down.

use crate::{Refusal, Result, ensure};

/// Basis points in a whole.
pub const BPS: u64 = 10_000;

pub fn add(a: u64, b: u64) -> Result<u64> {
    a.checked_add(b).ok_or(Refusal::Overflow)
}

pub fn sub(a: u64, b: u64) -> Result<u64> {
    a.checked_sub(b).ok_or(Refusal::Overflow)
}

pub fn mul(a: u64, b: u64) -> Result<u64> {
    a.checked_mul(b).ok_or(Refusal::Overflow)
}

pub fn narrow(wide: u128) -> Result<u64> {
    u64::try_from(wide).map_err(|_| Refusal::Overflow)
}

/// `a × b / divisor`, rounded down, with a 128-bit product.
pub fn mul_div_down(a: u64, b: u64, divisor: u64) -> Result<u64> {
    ensure(divisor > 0, Refusal::Overflow)?;
    narrow(u128::from(a) * u128::from(b) / u128::from(divisor))
}

/// `a × b / divisor`, rounded up, with a 128-bit product.
pub fn mul_div_up(a: u64, b: u64, divisor: u64) -> Result<u64> {
    ensure(divisor > 0, Refusal::Overflow)?;
    narrow((u128::from(a) * u128::from(b)).div_ceil(divisor.into()))
}

pub fn bps_down(amount: u64, bps: u16) -> Result<u64> {
    mul_div_down(amount, bps.into(), BPS)
}

pub fn bps_up(amount: u64, bps: u16) -> Result<u64> {
    mul_div_up(amount, bps.into(), BPS)
}

/// Whole tokens in the base units of a mint with `decimals`.
pub fn base_units(whole: u64, decimals: u8) -> Result<u64> {
    mul(whole, 10u64.checked_pow(decimals.into()).ok_or(Refusal::Overflow)?)
}

/// Passes `price` through if it is within the limit that the payer signed.
pub fn within_limit(price: u64, limit: u64) -> Result<u64> {
    ensure(price <= limit, Refusal::PriceAboveLimit)?;
    Ok(price)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn costs_round_up_and_payouts_down() {
        assert_eq!(bps_up(21, 500), Ok(2));
        assert_eq!(bps_down(21, 500), Ok(1));
        assert_eq!(bps_up(20, 500), Ok(1));
        assert_eq!(bps_up(0, 500), Ok(0));
    }

    #[test]
    fn products_are_wide_and_results_are_checked() {
        assert_eq!(mul_div_up(u64::MAX, u64::MAX, u64::MAX), Ok(u64::MAX));
        assert_eq!(mul_div_down(u64::MAX, 2, 1), Err(Refusal::Overflow));
        assert_eq!(mul_div_down(1, 1, 0), Err(Refusal::Overflow));
        assert_eq!(base_units(200, 6), Ok(200_000_000));
        assert_eq!(base_units(1, 20), Err(Refusal::Overflow));
    }
}
