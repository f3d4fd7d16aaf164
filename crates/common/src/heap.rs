//! A bump allocator, as Solana's own is, but shorter and kept out of line.
//!
//! Anchor allocates twice for every account, and for every error that it might return. With the
//! allocator copied into each of those places, a program is far larger, and its rent with it.

use std::alloc::{GlobalAlloc, Layout};
use std::ptr::NonNull;

use anchor_lang::solana_program::entrypoint::{HEAP_LENGTH, HEAP_START_ADDRESS};

/// Every block starts at a multiple of this, and the heap's first word counts the bytes taken.
const WORD: usize = size_of::<usize>();

/// Only for a program on chain, where [`use_heap!`](crate::use_heap) installs it.
pub struct Heap;

// SAFETY: `take` never gives a byte twice, and a block has room to be aligned.
unsafe impl GlobalAlloc for Heap {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        let padding = layout.align().saturating_sub(WORD);
        // A layout's size and alignment add up to at most 2^63, so nothing here wraps.
        let size = layout.size().wrapping_add(padding).wrapping_add(WORD - 1) & !(WORD - 1);
        // SAFETY: This runs on chain.
        let block = unsafe { take(size) }.as_ptr();
        block.wrapping_add(block.addr().wrapping_neg() & padding)
    }

    /// A bump allocator frees nothing.
    #[inline]
    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

/// It never returns null, which spares every caller its own test for that.
#[inline(never)]
unsafe fn take(size: usize) -> NonNull<u8> {
    let taken = HEAP_START_ADDRESS as *mut usize;
    // SAFETY: The runtime gives a program this memory, zeroed, and nothing else uses it.
    unsafe {
        let (before, after) = (*taken, (*taken).wrapping_add(size));
        assert!(after <= HEAP_LENGTH - WORD, "the heap is full");
        *taken = after;
        NonNull::new_unchecked(taken.add(1).cast::<u8>().add(before))
    }
}

/// Installs [`Heap`]. The program's `custom-heap` feature keeps Anchor from installing its own.
#[macro_export]
macro_rules! use_heap {
    () => {
        #[cfg(all(feature = "custom-heap", target_os = "solana"))]
        #[global_allocator]
        static HEAP: $crate::heap::Heap = $crate::heap::Heap;
    };
}
