use anchor_lang::prelude::*;
use anchor_spl::token::{TokenAccount, accessor};
use trine_common::now;

use crate::Config;
use crate::assets::*;
use crate::events::MiningClaimed;
use crate::state::{Card, Ledger};

#[derive(Accounts)]
pub struct ClaimMining<'info> {
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut)]
    pub card: Box<Account<'info, Card>>,
    /// Needed for a card in a wallet.
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = owner, associated_token::mint = card.mint
    ))]
    pub nft_token: Option<Box<Account<'info, TokenAccount>>>,
    pub till: Till<'info>,
}

impl ClaimMining<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.card.admit(self.owner.key, self.nft_token.as_ref().map(|token| &***token))?;
        let (card, mine) = (&mut **self.card, &mut self.ledger.books.mine);
        let (vault, payment) = (self.config.mining_vault(), self.till.payment(&card.owner)?);
        let balance = vault.check(payment).and_then(|()| accessor::amount(payment.vault))?;
        let amount = mine.claim(&mut card.state, balance, &self.config.setup.terms, now()?)?;
        vault.pay_out(payment, Config::signer(&self.config), amount)?;
        let still_owed = mine.pool.owed(&card.state.share);
        emit!(MiningClaimed { owner: card.owner, mint: Some(card.mint), amount, still_owed });
        Ok(())
    }
}
