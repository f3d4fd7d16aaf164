use anchor_lang::prelude::*;
use anchor_spl::token::TokenAccount;
use trine_common::nft::check_holder;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::card::{CardState, Place};

/// A card's game state, and the only proof that its NFT is a Zodiac card.
#[account]
#[derive(InitSpace, Debug)]
pub struct Card {
    pub version: u8,
    /// The wallet that put the card in a field or on the market. For a card in a wallet this is
    /// only the last holder that the program saw: whoever holds the NFT owns the card.
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub state: CardState,
    /// The bump of the card's challenge address, found when the card joins a field.
    pub challenge_bump: u8,
    pub reserved: [u8; 32],
}

impl Card {
    /// Refuses unless `wallet` holds the NFT in `token`, or is the one that escrowed it.
    pub fn admit(&mut self, wallet: &Pubkey, token: Option<&TokenAccount>) -> Result<()> {
        if let Place::Wallet = self.state.place {
            check_holder(token.ok_or(trine_rules::Refusal::NotNftHolder)?, &self.mint, wallet)?;
            self.owner = *wallet;
        }
        Ok(ensure(self.owner == *wallet, Refusal::NotOwner)?)
    }
}
