//! `memcpy` and `memcmp`, for fewer compute units than the stock ones.

use core::ffi::c_void;

use solana_define_syscall::definitions::{sol_memcmp_, sol_memmove_};

const WORD: usize = 8;
/// Past this many bytes, the syscall is the cheaper way.
const MOST_IN_LINE: usize = 4 * WORD;

/// The syscall costs less than a loop over two bytes. It is `memmove`'s, because LLVM may copy a
/// value onto itself, which `memcpy`'s refuses.
///
/// # Safety
///
/// `to` and `from` must each point to `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn memcpy(
    to: *mut c_void,
    from: *const c_void,
    length: usize,
) -> *mut c_void {
    // SAFETY: The caller keeps the same contract.
    unsafe { sol_memmove_(to.cast(), from.cast(), length as u64) };
    to
}

/// The stock one also searches the differing word for its first differing byte, in a loop that
/// LLVM copies to every caller. Here a test for equality comes to one jump for each word.
///
/// # Safety
///
/// `a` and `b` must each point to `length` bytes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn memcmp(a: *const c_void, b: *const c_void, length: usize) -> i32 {
    if length > MOST_IN_LINE || !length.is_multiple_of(WORD) {
        // SAFETY: The caller keeps the same contract.
        return unsafe { by_syscall(a, b, length) };
    }
    let order_at = |at: usize| {
        // SAFETY: The word lies within `length` bytes.
        let word =
            |bytes: *const c_void| unsafe { bytes.byte_add(at).cast::<u64>().read_unaligned() };
        (at < length && word(a) != word(b))
            .then(|| if word(a).to_be() < word(b).to_be() { -1 } else { 1 })
    };
    // Written out, since LLVM does not always unroll a loop.
    order_at(0)
        .or_else(|| order_at(WORD))
        .or_else(|| order_at(2 * WORD))
        .or_else(|| order_at(3 * WORD))
        .unwrap_or(0)
}

#[inline(never)]
unsafe fn by_syscall(a: *const c_void, b: *const c_void, length: usize) -> i32 {
    let mut order = 0;
    // SAFETY: The runtime checks every address.
    unsafe { sol_memcmp_(a.cast(), b.cast(), length as u64, &mut order) };
    order
}
