use anchor_lang::prelude::*;
use trine_rules::zodiac::books::{Books, Purse};
use trine_rules::zodiac::recycling::Recycled;

/// The game's totals: what each vault owes, the mining pool, the egg supply and the USDT rate.
#[account]
#[derive(InitSpace, Debug)]
pub struct Ledger {
    pub version: u8,
    pub books: Books,
    pub airdrop_root: Option<[u8; 32]>,
    /// The airdropped eggs that have hatched as place 1, and as places 2 to 10.
    pub top_eggs_hatched: [u8; 2],
    pub recycled: Recycled,
    pub reserved: [u8; 94],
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
