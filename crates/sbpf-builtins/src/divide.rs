//! Long division in 32-bit digits (Knuth's algorithm D), over the VM's 64-bit division.

use core::num::NonZeroU64;

use crate::{HALF_BITS, from_words, halves, multiply, words};

/// The quotient and remainder. The divisor is not zero.
#[inline(always)]
pub fn div_rem(dividend: u128, divisor: u128) -> (u128, u128) {
    let (high, low) = words(dividend);
    match words(divisor) {
        (0, divisor) if high == 0 => {
            let (quotient, remainder) = word_div_rem(low, divisor);
            (quotient.into(), remainder.into())
        }
        (0, divisor) => {
            let (upper, carried) = word_div_rem(high, divisor);
            let (lower, remainder) = if divisor >> HALF_BITS == 0 {
                by_digit(carried, low, divisor)
            } else {
                by_word(carried, low, divisor)
            };
            (from_words(upper, lower), remainder.into())
        }
        _ if dividend < divisor => (0, dividend),
        _ => by_two_words(dividend, divisor),
    }
}

#[inline(always)]
fn word_div_rem(dividend: u64, divisor: u64) -> (u64, u64) {
    // SAFETY: every caller passes the non-zero divisor, or its leading non-zero part.
    let divisor = unsafe { NonZeroU64::new_unchecked(divisor) };
    (dividend / divisor, dividend % divisor)
}

/// Divides two words by a single digit, where `high < divisor`.
#[inline(always)]
fn by_digit(high: u64, low: u64, divisor: u64) -> (u64, u64) {
    let (next, last) = halves(low);
    let (first, carried) = word_div_rem(high << HALF_BITS | next, divisor);
    let (second, remainder) = word_div_rem(carried << HALF_BITS | last, divisor);
    (first << HALF_BITS | second, remainder)
}

/// Divides two words by one, where `high < divisor`.
#[inline(always)]
fn by_word(high: u64, low: u64, divisor: u64) -> (u64, u64) {
    let shift = divisor.leading_zeros();
    let (quotient, remainder) = by_full_word(
        shifted_high(high, low, shift),
        low.wrapping_shl(shift),
        divisor.wrapping_shl(shift),
    );
    (quotient, remainder.wrapping_shr(shift))
}

/// Divides by a divisor of more than 64 bits, so that the quotient fits one word.
#[inline(always)]
fn by_two_words(dividend: u128, divisor: u128) -> (u128, u128) {
    let (divisor_high, divisor_low) = words(divisor);
    let shift = divisor_high.leading_zeros();
    // Halving the dividend keeps its high word below the divisor's leading 64 bits.
    let (high, low) = words(dividend >> 1);
    let (scaled, _) = by_full_word(high, low, shifted_high(divisor_high, divisor_low, shift));
    // The estimate is the quotient or one more. One less than it cannot overflow the product.
    let quotient = scaled.wrapping_shr(!shift).saturating_sub(1);
    let remainder = dividend.wrapping_sub(multiply::wrapping(quotient.into(), divisor));
    if remainder < divisor {
        (quotient.into(), remainder)
    } else {
        (quotient.wrapping_add(1).into(), remainder.wrapping_sub(divisor))
    }
}

/// The high word of two words shifted left by less than 64 bits.
#[inline(always)]
fn shifted_high(high: u64, low: u64, shift: u32) -> u64 {
    high.wrapping_shl(shift) | (low >> 1).wrapping_shr(!shift)
}

/// Divides two words by a word whose top bit is set, where `high < divisor`.
#[inline(always)]
fn by_full_word(high: u64, low: u64, divisor: u64) -> (u64, u64) {
    let (next, last) = halves(low);
    let (first, carried) = quotient_digit(high, next, divisor);
    let (second, remainder) = quotient_digit(carried, last, divisor);
    (first << HALF_BITS | second, remainder)
}

/// One step of long division: brings `digit` down beside `carried`.
#[inline(always)]
fn quotient_digit(carried: u64, digit: u64, divisor: u64) -> (u64, u64) {
    let (leading, trailing) = halves(divisor);
    // With the divisor's top bit set, a guess from its leading digit is at most two too large.
    let (mut guess, rest) = word_div_rem(carried, leading);
    let (available, needed) = (rest << HALF_BITS | digit, guess.wrapping_mul(trailing));
    let mut remainder = available.wrapping_sub(needed);
    if needed > available {
        let excess = if needed.wrapping_sub(available) > divisor { 2 } else { 1 };
        guess = guess.wrapping_sub(excess);
        remainder = remainder.wrapping_add(divisor.wrapping_mul(excess));
    }
    (guess, remainder)
}
