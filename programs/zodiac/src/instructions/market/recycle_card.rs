use anchor_lang::prelude::*;
use trine_common::now;
use trine_rules::zodiac::recycling::Payout;
use trine_rules::zodiac::{Refusal, recycling};

use crate::events::CardRecycled;
use crate::shared::*;
use crate::state::{Card, Ledger, Player};

#[derive(Accounts)]
pub struct RecycleCard<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    pub player: Box<Account<'info, Player>>,
    #[account(mut, close = owner)]
    pub card: Box<Account<'info, Card>>,
    /// CHECK: The card's mint.
    #[account(mut, address = card.mint @ trine_rules::Refusal::WrongAddress)]
    pub nft_mint: UncheckedAccount<'info>,
    pub nft: BurnNft<'info>,
}

impl RecycleCard<'_> {
    pub fn run(&mut self, least: Payout) -> Result<()> {
        self.config.governance.check_running()?;
        self.card.admit(self.owner.key, Some(&self.nft.nft_token))?;
        let (card, purse, books) =
            (&mut **self.card, &mut self.player.purse, &mut self.ledger.books);
        let (tuning, terms) = (&self.config.settings.tuning, &self.config.setup.terms);
        let (payout, mining_rewards) =
            recycling::recycle(&mut card.state, least, purse, books, tuning, terms, now()?)?;
        self.nft.burn(&self.owner, &self.nft_mint)?;
        emit!(CardRecycled { owner: card.owner, mint: card.mint, payout, mining_rewards });
        Ok(())
    }
}
