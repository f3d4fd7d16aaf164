//! Metaplex NFTs: supply 1, a master edition, verified in the game's unsized collection.
//!
//! The only proof that an NFT is a game's is the game's own PDA for its mint. Callers check that
//! before they use anything here.

mod escrow;
mod label;
mod metadata;
mod mint;

use anchor_lang::prelude::*;
use anchor_spl::token::TokenAccount;
use trine_rules::{Refusal, ensure};

pub use escrow::Escrow;
pub use label::{Label, Labelling};
pub use metadata::{Burn, refresh_uri};
pub use mint::{Collection, Minting, NewNft, mint_deposit};

/// Refuses unless `token` is `wallet`'s and holds the NFT `mint`.
pub fn check_holder(
    token: &TokenAccount,
    mint: &Pubkey,
    wallet: &Pubkey,
) -> trine_rules::Result<()> {
    ensure(
        token.mint == *mint && token.owner == *wallet && token.amount == 1,
        Refusal::NotNftHolder,
    )
}
