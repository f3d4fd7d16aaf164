use anchor_lang::prelude::*;
use trine_rules::zodiac::market::Listing;
use trine_rules::zodiac::{Refusal, market};

use crate::Config;
use crate::events::CardRepriced;
use crate::state::Card;

#[derive(Accounts)]
pub struct RepriceCard<'info> {
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    pub card: Box<Account<'info, Card>>,
}

impl RepriceCard<'_> {
    pub fn run(&mut self, listing: Listing) -> Result<()> {
        self.config.governance.check_running()?;
        market::reprice(&mut self.card.state, listing)?;
        emit!(CardRepriced { seller: self.card.owner, mint: self.card.mint, listing });
        Ok(())
    }
}
