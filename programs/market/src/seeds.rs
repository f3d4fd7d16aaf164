//! The seeds of the market's own addresses. Its config and escrows have the same seeds as a game's.

use anchor_lang::prelude::{Pubkey, constant};
use trine_rules::market::Game;

/// `[STALL, game as a u8]`
#[constant]
pub const STALL: &[u8] = b"stall";
/// `[VAULT, game as a u8]`: the token account for a stall's currency.
#[constant]
pub const VAULT: &[u8] = b"vault";
/// `[LISTING, mint, seller]`. With the seller in it, unclaimed proceeds never keep the next owner
/// from listing the NFT.
#[constant]
pub const LISTING: &[u8] = b"listing";
/// `[OFFER, buyer, nonce as a little-endian u64]`
#[constant]
pub const OFFER: &[u8] = b"offer";

pub fn stall(game: Game) -> Pubkey {
    find(&[STALL, &[game as u8]])
}

pub fn vault(game: Game) -> Pubkey {
    find(&[VAULT, &[game as u8]])
}

pub fn listing(mint: &Pubkey, seller: &Pubkey) -> Pubkey {
    find(&[LISTING, mint.as_ref(), seller.as_ref()])
}

pub fn offer(buyer: &Pubkey, nonce: u64) -> Pubkey {
    find(&[OFFER, buyer.as_ref(), &nonce.to_le_bytes()])
}

fn find(seeds: &[&[u8]]) -> Pubkey {
    Pubkey::find_program_address(seeds, &crate::ID).0
}
