use anchor_spl::token::Token;
use anchor_spl::token_interface::{Mint, TokenAccount};
use trine_common::token::mint_to;

use crate::prelude::*;

#[derive(Accounts)]
pub struct Withdraw<'info> {
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    /// CHECK: `LedgerRows` checks it.
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: UncheckedAccount<'info>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    /// WATER or EARTH.
    #[account(mut)]
    pub mint: Box<InterfaceAccount<'info, Mint>>,
    #[account(mut, constraint = wallet_token.owner == wallet.key() @ trine_rules::Refusal::WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = wallet, associated_token::mint = mint
    ))]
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
        mint_to(&self.mint, &*self.wallet_token, Config::signer(&self.config), amount)?;
        emit!(EarningsWithdrawn { wallet: self.wallet.key(), element, amount });
        Ok(())
    }
}
