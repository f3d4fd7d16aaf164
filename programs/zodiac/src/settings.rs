//! What a studio chooses.

use anchor_lang::prelude::*;
use trine_rules::time::TimeScale;
use trine_rules::zodiac::terms::{Formula, Terms, Tuning};

/// The studio's choices that can never change.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Launch {
    pub formula: Formula,
    pub time_scale: TimeScale,
    /// Eggs released for auction at once.
    pub opening_eggs: u32,
    /// Any time in the past starts mining with the first card.
    pub mining_starts_at: i64,
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Setup {
    pub mst_mint: Pubkey,
    pub usdt_mint: Pubkey,
    pub mst_vault: Pubkey,
    pub usdt_vault: Pubkey,
    pub mining_vault: Pubkey,
    pub terms: Terms,
    pub opening_eggs: u32,
    pub mining_starts_at: i64,
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub tuning: Tuning,
    /// Who posts the USDT rate.
    pub price_authority: Pubkey,
}
