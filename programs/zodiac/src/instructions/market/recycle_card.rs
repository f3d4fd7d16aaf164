use anchor_lang::prelude::*;
use trine_common::now;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::recycling::{Fund, Payout};

use crate::events::CardRecycled;
use crate::shared::*;
use crate::state::{Card, Ledger, Player};

#[derive(Accounts)]
pub struct RecycleCard<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, owner.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut, close = owner)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::CARD, nft_mint.key().as_ref()], bump
    ))]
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
        let (card, purse) = (&mut **self.card, &mut self.player.purse);
        let (tuning, terms) = (&self.config.settings.tuning, &self.config.setup.terms);
        let Ledger { books, recycled, .. } = &mut **self.ledger;
        let fund = Fund { books, recycled, tuning };
        let (payout, mining_rewards) =
            fund.recycle(&mut card.state, card.airdropped, least, purse, terms, now()?)?;
        self.nft.burn(&self.owner, &self.nft_mint)?;
        emit!(CardRecycled { owner: card.owner, mint: card.mint, payout, mining_rewards });
        Ok(())
    }
}
