use anchor_lang::prelude::*;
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
    pub config: Box<Account<'info, Config>>,
    /// It must exist, to take the proceeds.
    #[account(has_one = owner @ Refusal::NotOwner)]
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
        self.custody.deposit(&self.config, &self.card, &self.owner)?;
        emit!(CardListed { seller: self.card.owner, mint: self.card.mint, listing });
        Ok(())
    }
}
