use anchor_spl::token::Token;
use anchor_spl::token_interface::{Mint, TokenAccount};
use trine_common::token::Currency;

use crate::prelude::*;

#[derive(Accounts)]
pub struct Withdraw<'info> {
    pub wallet: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub books: Box<Account<'info, Books>>,
    /// CHECK: `LedgerRows` checks it.
    pub ledger: UncheckedAccount<'info>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    pub player: Box<Account<'info, Player>>,
    /// WATER or EARTH.
    #[account(mut)]
    pub mint: Box<InterfaceAccount<'info, Mint>>,
    #[account(mut, constraint = wallet_token.owner == wallet.key() @ trine_rules::Refusal::WrongAddress)]
    pub wallet_token: Box<InterfaceAccount<'info, TokenAccount>>,
    pub token_program: Program<'info, Token>,
}

impl Withdraw<'_> {
    pub fn run(&mut self, element: Element) -> Result<()> {
        ensure(self.mint.key() == *self.config.setup.mint_of(element), Refusal::WrongMint)?;
        let grid = self.config.grid()?;
        self.player.catch_up(&grid, &LedgerRows::load(&self.ledger)?)?;
        let amount = self.player.state.withdraw(&grid, element)?;
        self.books.record_mint(element, amount)?;
        Currency::of(&self.mint).mint_to(
            &*self.wallet_token,
            Config::signer(&self.config),
            amount,
        )?;
        emit!(EarningsWithdrawn { wallet: self.wallet.key(), element, amount });
        Ok(())
    }
}
