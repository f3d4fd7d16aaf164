use anchor_lang::prelude::*;
use anchor_spl::token::TokenAccount;
use trine_common::now;

use crate::Config;
use crate::assets::*;
use crate::events::MiningClaimed;
use crate::state::{Card, Ledger};

#[derive(Accounts)]
pub struct ClaimMining<'info> {
    pub owner: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut)]
    pub card: Box<Account<'info, Card>>,
    /// Needed for a card in a wallet.
    pub nft_token: Option<Box<Account<'info, TokenAccount>>>,
    pub till: Till<'info>,
}

impl ClaimMining<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.card.admit(self.owner.key, self.nft_token.as_ref().map(|token| &***token))?;
        let (card, mine) = (&mut **self.card, &mut self.ledger.books.mine);
        let vault = self.till.mining_balance(&self.config)?;
        let amount = mine.claim(&mut card.state, vault, &self.config.setup.terms, now()?)?;
        self.till.pay(&self.config, Vault::Mining, &card.owner, amount)?;
        let still_owed = mine.pool.owed(&card.state.share);
        emit!(MiningClaimed { owner: card.owner, mint: Some(card.mint), amount, still_owed });
        Ok(())
    }
}
