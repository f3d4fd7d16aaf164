use crate::{HALF_BITS, from_words, halves, words};

/// The low 128 bits of a product, which are the same for signed and unsigned factors.
#[inline(always)]
pub fn wrapping(a: u128, b: u128) -> u128 {
    let ((a_high, a_low), (b_high, b_low)) = (words(a), words(b));
    let crossed = a_high.wrapping_mul(b_low).wrapping_add(b_high.wrapping_mul(a_low));
    from_words(crossed.wrapping_add(carry(a_low, b_low)), a_low.wrapping_mul(b_low))
}

/// The high word of the product of two words. No sum here can pass 64 bits.
#[inline(always)]
fn carry(a: u64, b: u64) -> u64 {
    let ((a1, a0), (b1, b0)) = (halves(a), halves(b));
    let lowest = opaque(a0.wrapping_mul(b0) >> HALF_BITS);
    let (inner_high, inner_low) = halves(a1.wrapping_mul(b0).wrapping_add(lowest));
    let outer_high = a0.wrapping_mul(b1).wrapping_add(inner_low) >> HALF_BITS;
    a1.wrapping_mul(b1).wrapping_add(inner_high).wrapping_add(outer_high)
}

/// Hides where a value came from, at no cost. LLVM would otherwise recognise `carry` as a wide
/// multiplication and compile it to a call of the very function that it implements.
#[inline(always)]
fn opaque(mut word: u64) -> u64 {
    // SAFETY: the template is only a comment.
    unsafe { core::arch::asm!("/* {0} */", inout(reg) word, options(pure, nomem, nostack)) };
    word
}
