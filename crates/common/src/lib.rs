//! What the three programs share: governance, payments and NFTs.
//!
//! Anchor's accounts, events and errors reach an IDL only from the program's own crate. So the
//! logic lives here as plain structs and functions, and [`shared_code!`] and [`error_enum!`] stamp
//! thin Anchor wrappers around it into each program.

mod base58;
mod governance;
pub mod heap;
pub mod holder;
pub mod lamports;
pub mod nft;
pub mod seeds;
mod signer;
mod stamp;
pub mod token;

pub use governance::{GameRules, Governance, SharedSettings};
pub use signer::GameSigner;

/// The version byte of every account that is created today.
pub const ACCOUNT_VERSION: u8 = 1;

/// The chain's time, in Unix seconds.
pub fn now() -> anchor_lang::Result<i64> {
    use anchor_lang::prelude::{Clock, SolanaSysvar};
    Ok(Clock::get()?.unix_timestamp)
}
