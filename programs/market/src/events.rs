//! What the market logs. Amounts are in base units of the stall's currency.

use anchor_lang::prelude::*;
use trine_rules::market::{Game, Kind, Sale, Traits, Wants};

#[event]
pub struct MarketInitialized {
    pub authority: Pubkey,
}

#[event]
pub struct StallOpened {
    pub game: Game,
    pub program: Pubkey,
    pub currency_mint: Pubkey,
}

#[event]
pub struct PauseSet {
    pub paused: bool,
}

#[event]
pub struct AuthorityNominated {
    pub nominee: Pubkey,
}

#[event]
pub struct AuthorityAccepted {
    pub authority: Pubkey,
}

#[event]
pub struct FeesWithdrawn {
    pub game: Game,
    /// The token account that was paid.
    pub destination: Pubkey,
    pub amount: u64,
}

#[event]
pub struct RoyaltiesClaimed {
    pub game: Game,
    pub recipient: Pubkey,
    pub amount: u64,
}

#[event]
pub struct Listed {
    pub seller: Pubkey,
    pub mint: Pubkey,
    pub kind: Kind,
    pub price: u64,
}

#[event]
pub struct Repriced {
    pub seller: Pubkey,
    pub mint: Pubkey,
    pub kind: Kind,
    pub price: u64,
}

#[event]
pub struct Delisted {
    pub seller: Pubkey,
    pub mint: Pubkey,
    pub kind: Kind,
}

/// For a card, Zodiac logs the same sale as `CardSold`, with the market's config as its buyer.
#[event]
pub struct Sold {
    pub seller: Pubkey,
    pub buyer: Pubkey,
    pub mint: Pubkey,
    pub kind: Kind,
    /// The offer that was accepted, or `None` for a listing that was bought.
    pub offer: Option<Pubkey>,
    pub sale: Sale,
    pub traits: Traits,
}

#[event]
pub struct ProceedsClaimed {
    pub seller: Pubkey,
    pub mint: Pubkey,
    pub kind: Kind,
    pub amount: u64,
}

#[event]
pub struct OfferMade {
    pub buyer: Pubkey,
    pub offer: Pubkey,
    /// `None` for an offer on traits.
    pub mint: Option<Pubkey>,
    pub kind: Kind,
    pub price: u64,
    pub expires_at: i64,
    pub wants: Wants,
}

#[event]
pub struct OfferCancelled {
    pub buyer: Pubkey,
    pub offer: Pubkey,
    pub kind: Kind,
    pub price: u64,
}

#[event]
pub struct NftClaimed {
    pub buyer: Pubkey,
    pub offer: Pubkey,
    pub mint: Pubkey,
    pub kind: Kind,
}
