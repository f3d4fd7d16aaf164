//! Fractional powers in 64-bit arithmetic.
//!
//! On sBPF a 128-bit product, and so also a checked 64-bit one, is a library call. The products
//! here wrap instead, and each one's factors are bounded so that it never does.

/// One EN, one unit of size or capacity, or a rate of 100%.
pub const ONE: u64 = 1_000_000;

/// Logarithms and mantissas have this many fraction bits.
const BITS: u32 = 30;
const UNIT: u64 = 1 << BITS;
const LN_2: u64 = 744_261_118;
const LN_ONE: u64 = 14_834_291_506;

/// `base` to the power of `exponent_milli` / 1,000, for a base of at least [`ONE`] and an exponent
/// of at most 1. The relative error is under one part in a million.
pub(super) fn power(base: u64, exponent_milli: u64) -> u64 {
    let log = ln(base.max(ONE)).saturating_sub(LN_ONE);
    let scaled = log.wrapping_mul(exponent_milli) / 1_000;
    let (doublings, mantissa) = ((scaled / LN_2) as u32, exp(scaled % LN_2).wrapping_mul(ONE));
    match BITS.checked_sub(doublings) {
        Some(shift) => mantissa >> shift,
        None => mantissa.saturating_mul(1 << (doublings - BITS)),
    }
}

/// The high half of a 128-bit product: `a × b / 2^64`, rounded down.
pub(super) fn mul_high(a: u64, b: u64) -> u64 {
    const LOW: u64 = u32::MAX as u64;
    let (a_high, a_low, b_high, b_low) = (a >> 32, a & LOW, b >> 32, b & LOW);
    let first = a_high.wrapping_mul(b_low).wrapping_add(a_low.wrapping_mul(b_low) >> 32);
    let second = a_low.wrapping_mul(b_high).wrapping_add(first & LOW);
    a_high.wrapping_mul(b_high).wrapping_add(first >> 32).wrapping_add(second >> 32)
}

/// `amount × rate`, rounded down, for a rate of at most [`ONE`].
pub(super) fn scale(amount: u64, rate: u64) -> u64 {
    (amount / ONE).wrapping_mul(rate).wrapping_add((amount % ONE).wrapping_mul(rate) / ONE)
}

/// With `whole` = m × 2^e and z = (m − 1) / (m + 1), ln m = 2(z + z³/3 + z⁵/5 + …) and z < 1/3.
fn ln(whole: u64) -> u64 {
    let zeros = whole.leading_zeros();
    let mantissa = (whole << zeros) >> (63 - BITS);
    let z = ((mantissa - UNIT) << BITS) / (mantissa + UNIT);
    let square = mul(z, z);
    let series = [13, 11, 9, 7, 5, 3, 1].iter().fold(0, |sum, odd| UNIT / odd + mul(sum, square));
    u64::from(63 - zeros).wrapping_mul(LN_2) + (mul(z, series) << 1)
}

/// Taylor's series, for `x` below ln 2.
fn exp(x: u64) -> u64 {
    [9, 8, 7, 6, 5, 4, 3, 2, 1].iter().fold(UNIT, |sum, order| UNIT + mul(sum, x) / order)
}

/// Both factors are below 2.
fn mul(a: u64, b: u64) -> u64 {
    a.wrapping_mul(b) >> BITS
}
