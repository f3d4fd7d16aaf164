//! Runs the compiled programs, beside the real Token and Metaplex programs.
//!
//! A [`Chain`] holds the ledger and the clock, a [`Wallet`] signs and sends, and a [`Sent`] says
//! what happened. A [`Game`] drives the instructions that all three programs share. Keys come from
//! a seed and time stands still until a test moves it, so every run is the same.

mod accounts;
mod chain;
mod engine;
mod game;
mod guests;
pub mod idl;
pub mod nft;
pub mod oracle;
mod sent;
mod token;
mod wallet;

pub use anchor_lang::prelude::Pubkey;
pub use anchor_lang::solana_program::instruction::{AccountMeta, Instruction};
pub use solana_account::Account;

pub use accounts::{instruction, swap_account, with_lower_bump};
pub use chain::{Chain, Options, Program, START_TIME, days, hours, minutes};
pub use engine::Engine;
pub use game::{Game, branding};
pub use guests::Guests;
pub use oracle::{Oracle, Randomness};
pub use sent::Sent;
pub use token::TestMint;
pub use wallet::{MAX_TRANSACTION_BYTES, SOL, Wallet};
