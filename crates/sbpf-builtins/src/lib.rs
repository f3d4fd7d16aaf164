//! The functions that LLVM calls for 128-bit `*`, `/` and `%` on sBPF, and to copy or compare bytes.
//!
//! LLVM 23 expects their results in two registers, but rustc 1.96 compiles the stock versions to
//! write through a pointer, which corrupts memory. The `unadjusted` ABI leaves the choice to LLVM.
//! Callers have already ruled out a zero divisor and `i128::MIN / -1`.
#![no_std]
#![feature(abi_unadjusted, asm_experimental_arch)]
#![allow(internal_features)]

mod bytes;
mod divide;
mod multiply;

use divide::div_rem;

const HALF_BITS: u32 = 32;

/// The high and low words of a value.
#[inline(always)]
fn words(value: u128) -> (u64, u64) {
    ((value >> 64) as u64, value as u64)
}

#[inline(always)]
fn from_words(high: u64, low: u64) -> u128 {
    u128::from(high) << 64 | u128::from(low)
}

/// The high and low halves of a word.
#[inline(always)]
fn halves(word: u64) -> (u64, u64) {
    (word >> HALF_BITS, u64::from(word as u32))
}

#[inline(always)]
fn with_sign(magnitude: u128, negative: bool) -> i128 {
    let value = magnitude as i128;
    if negative { value.wrapping_neg() } else { value }
}

#[unsafe(no_mangle)]
pub extern "unadjusted" fn __multi3(a: u128, b: u128) -> u128 {
    multiply::wrapping(a, b)
}

#[unsafe(no_mangle)]
pub extern "unadjusted" fn __udivti3(dividend: u128, divisor: u128) -> u128 {
    div_rem(dividend, divisor).0
}

#[unsafe(no_mangle)]
pub extern "unadjusted" fn __umodti3(dividend: u128, divisor: u128) -> u128 {
    div_rem(dividend, divisor).1
}

#[unsafe(no_mangle)]
pub extern "unadjusted" fn __divti3(dividend: i128, divisor: i128) -> i128 {
    let quotient = __udivti3(dividend.unsigned_abs(), divisor.unsigned_abs());
    with_sign(quotient, (dividend ^ divisor) < 0)
}

#[unsafe(no_mangle)]
pub extern "unadjusted" fn __modti3(dividend: i128, divisor: i128) -> i128 {
    let remainder = __umodti3(dividend.unsigned_abs(), divisor.unsigned_abs());
    with_sign(remainder, dividend < 0)
}
