//! Cargo builds only local crates as programs, so this one passes on SPL Token Swap's entry point.

pub use spl_token_swap::*;
