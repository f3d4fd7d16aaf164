use anchor_lang::prelude::*;
use trine_common::now;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;

use crate::Config;
use crate::events::CardRetired;
use crate::state::{Card, Ledger};

#[derive(Accounts)]
pub struct RetireCard<'info> {
    /// CHECK: The card's last known holder, who gets its rent.
    #[account(mut)]
    pub owner: UncheckedAccount<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut, close = owner, has_one = owner @ trine_rules::Refusal::WrongRentPayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::CARD, nft_mint.key().as_ref()], bump
    ))]
    pub card: Box<Account<'info, Card>>,
    #[account(address = card.mint @ trine_rules::Refusal::WrongAddress)]
    pub nft_mint: Box<Account<'info, anchor_spl::token::Mint>>,
}

impl RetireCard<'_> {
    pub fn run(&mut self) -> Result<()> {
        ensure(self.nft_mint.supply == 0, Refusal::CardNotBurned)?;
        let forfeited = self.ledger.books.mine.retire(
            &mut self.card.state,
            &self.config.setup.terms,
            now()?,
        )?;
        emit!(CardRetired { mint: self.card.mint, forfeited });
        Ok(())
    }
}
