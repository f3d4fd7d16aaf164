use anchor_lang::prelude::*;
use trine_rules::zodiac::books::{Books, Purse};

/// The game's totals: what each vault owes, the mining pool, the egg supply and the USDT rate.
#[account]
#[derive(InitSpace, Debug)]
pub struct Ledger {
    pub version: u8,
    pub books: Books,
    pub airdrop_root: Option<[u8; 32]>,
    pub reserved: [u8; 128],
}

/// A wallet's props and credit. It is never closed: others rely on being able to credit it.
#[account]
#[derive(InitSpace, Debug)]
pub struct Player {
    pub version: u8,
    pub owner: Pubkey,
    pub purse: Purse,
    /// Egg deposits from bids that were beaten. The lamports are in this account.
    pub credit_lamports: u64,
    pub reserved: [u8; 32],
}
