//! Solana's own allocator, kept out of line.
//!
//! Anchor allocates for every error that it might return. With the allocator copied into each of
//! those places, a program is far larger, and its rent with it.

use std::alloc::{GlobalAlloc, Layout, handle_alloc_error};
use std::ptr::NonNull;

use anchor_lang::solana_program::entrypoint::{BumpAllocator, HEAP_LENGTH, HEAP_START_ADDRESS};

/// Only for a program on chain, where [`use_heap!`](crate::use_heap) installs it.
pub struct Heap;

// SAFETY: Every request goes to the allocator that `entrypoint!` would install, on the same memory.
unsafe impl GlobalAlloc for Heap {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: The caller keeps the same contract.
        unsafe { take(layout) }.as_ptr()
    }

    /// A bump allocator frees nothing.
    #[inline]
    unsafe fn dealloc(&self, _: *mut u8, _: Layout) {}
}

/// It never returns null, which spares every caller its own test for that.
#[inline(never)]
unsafe fn take(layout: Layout) -> NonNull<u8> {
    // SAFETY: The runtime gives a program this memory, zeroed, and nothing else uses it.
    let taken = unsafe {
        BumpAllocator::with_fixed_address_range(HEAP_START_ADDRESS as usize, HEAP_LENGTH)
            .alloc(layout)
    };
    NonNull::new(taken).unwrap_or_else(|| handle_alloc_error(layout))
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
