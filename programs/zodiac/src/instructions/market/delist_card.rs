use anchor_lang::prelude::*;
use trine_common::nft::Escrowed;
use trine_rules::zodiac::{Refusal, market};

use crate::Config;
use crate::assets::*;
use crate::events::CardDelisted;
use crate::state::Card;

#[derive(Accounts)]
pub struct DelistCard<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    pub card: Box<Account<'info, Card>>,
    pub custody: Custody<'info>,
}

impl DelistCard<'_> {
    pub fn run(&mut self) -> Result<()> {
        market::delist(&mut self.card.state)?;
        let escrow = self.custody.escrow(&self.config);
        self.card.release(escrow, &self.owner, self.owner.key, &self.custody.nft_token)?;
        emit!(CardDelisted { seller: self.card.owner, mint: self.card.mint });
        Ok(())
    }
}
