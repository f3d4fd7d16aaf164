//! Every formula, table and state transition of the Trine games.
//!
//! The programs, the SDK (through WASM) and the simulator all run this code. It uses integers
//! only and knows nothing of Solana: costs round up, payouts round down, and overflow is a named
//! refusal.
#![cfg_attr(not(any(test, feature = "anchor")), no_std)]

pub mod draw;
pub mod governance;
#[cfg(feature = "market")]
pub mod market;
pub mod math;
#[cfg(feature = "modragon")]
pub mod modragon;
#[cfg(feature = "pass")]
pub mod pass;
pub mod pool;
pub mod random;
mod refusal;
#[cfg(feature = "stargrid")]
pub mod stargrid;
pub mod time;
#[cfg(feature = "zodiac")]
pub mod zodiac;

pub use refusal::{GAME_CODES_FROM, Reason, Refusal, Result, SHARED_CODES_FROM, ensure};
