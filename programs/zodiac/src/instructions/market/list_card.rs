use anchor_lang::prelude::*;
use trine_common::nft::Escrowed;
use trine_rules::zodiac::market::Listing;
use trine_rules::zodiac::{Refusal, market};

use crate::Config;
use crate::assets::*;
use crate::events::CardListed;
use crate::state::{Card, Player};

#[derive(Accounts)]
pub struct ListCard<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// It must exist, to take the proceeds.
    #[account(has_one = owner @ Refusal::NotOwner)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, owner.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut)]
    pub card: Box<Account<'info, Card>>,
    pub custody: Custody<'info>,
    pub system_program: Program<'info, System>,
}

impl ListCard<'_> {
    pub fn run(&mut self, listing: Listing) -> Result<()> {
        self.config.governance.check_running()?;
        self.card.admit(self.owner.key, Some(&self.custody.nft_token))?;
        market::list(&mut self.card.state, listing)?;
        let escrow = self.custody.escrow(&self.config);
        self.card.deposit(escrow, &self.owner, &self.custody.nft_token)?;
        emit!(CardListed { seller: self.card.owner, mint: self.card.mint, listing });
        Ok(())
    }
}
