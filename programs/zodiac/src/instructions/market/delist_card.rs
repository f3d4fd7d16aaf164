use anchor_lang::prelude::*;
use trine_rules::zodiac::{Refusal, market};

use crate::Config;
use crate::assets::*;
use crate::events::CardDelisted;
use crate::state::Card;

#[derive(Accounts)]
pub struct DelistCard<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    pub card: Box<Account<'info, Card>>,
    pub custody: Custody<'info>,
}

impl DelistCard<'_> {
    pub fn run(&mut self) -> Result<()> {
        market::delist(&mut self.card.state)?;
        self.custody.release(&self.config, &self.card, self.owner.key, &self.owner)?;
        emit!(CardDelisted { seller: self.card.owner, mint: self.card.mint });
        Ok(())
    }
}
