use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::token::Payment;

use crate::prelude::*;

/// The accounts of a payment into or out of the vault of planet sales.
#[derive(Accounts)]
pub struct PlanetTill<'info> {
    pub currency_mint: Box<InterfaceAccount<'info, Mint>>,
    /// CHECK: `Vault` checks it.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::PLANET_VAULT], bump))]
    pub vault: UncheckedAccount<'info>,
    /// The payer's or the payee's.
    #[account(mut)]
    pub wallet_tokens: Box<InterfaceAccount<'info, TokenAccount>>,
    pub token_program: Interface<'info, TokenInterface>,
}

impl<'info> PlanetTill<'info> {
    pub fn pay_in(&self, books: &Books, payer: &Signer<'info>, amount: u64) -> Result<()> {
        books.planet_market.vault().pay_in(self.payment(), payer, amount)
    }

    /// Only to an account of `payee`, so that no instruction chooses where a player's money goes.
    pub fn pay_player(
        &self,
        books: &Books,
        config: &Account<'info, Config>,
        payee: &Signer,
        amount: u64,
    ) -> Result<()> {
        ensure(self.wallet_tokens.owner == payee.key(), trine_rules::Refusal::WrongAddress)?;
        self.pay_out(books, config, amount)
    }

    pub fn pay_out(
        &self,
        books: &Books,
        config: &Account<'info, Config>,
        amount: u64,
    ) -> Result<()> {
        ensure(self.wallet_tokens.key() != self.vault.key(), trine_rules::Refusal::WrongAddress)?;
        books.planet_market.vault().pay_out(self.payment(), Config::signer(config), amount)
    }

    fn payment(&self) -> Payment<'_, 'info> {
        Payment { mint: &self.currency_mint, vault: &self.vault, tokens: &self.wallet_tokens }
    }
}
