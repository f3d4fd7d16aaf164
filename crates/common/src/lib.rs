//! What the three programs share: governance, payments and NFTs.
//!
//! Anchor's accounts, events and errors reach an IDL only from the program's own crate. So `Config`
//! and the other shared ones are in the `stamp` folder, which each program compiles for itself.

pub mod account;
pub mod address;
mod base58;
mod branding;
mod governance;
pub mod heap;
pub mod holder;
pub mod lamports;
mod macros;
pub mod nft;
pub mod seeds;
mod signer;
// Declared only so that rustfmt finds it.
#[cfg(false)]
mod stamp;
pub mod token;
pub mod upgrade;

pub use branding::Branding;
pub use governance::{Governance, SharedSettings};
pub use signer::GameSigner;

/// The version byte of every account that is created today.
pub const ACCOUNT_VERSION: u8 = 1;

/// The chain's time, in Unix seconds.
pub fn now() -> anchor_lang::Result<i64> {
    use anchor_lang::prelude::{Clock, SolanaSysvar};
    Ok(Clock::get()?.unix_timestamp)
}
