use anchor_lang::prelude::*;
use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::token::Currency;
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::modragon::Refusal;

use crate::Config;

/// The accounts with which a player pays the treasury.
#[derive(Accounts)]
pub struct Payment<'info> {
    pub currency_mint: Box<InterfaceAccount<'info, Mint>>,
    /// The player's token account for the currency.
    #[account(mut)]
    pub source: Box<InterfaceAccount<'info, TokenAccount>>,
    /// CHECK: Compared with the config. The token program holds the other accounts to its mint.
    #[account(mut)]
    pub treasury: UncheckedAccount<'info>,
    pub currency_token_program: Interface<'info, TokenInterface>,
}

impl<'info> Payment<'info> {
    pub fn pay(&self, config: &Config, payer: &Signer<'info>, price: u64) -> Result<()> {
        ensure(self.treasury.key() == config.setup.treasury, WrongAddress)?;
        ensure(self.currency_mint.key() == config.setup.currency_mint, WrongAddress)?;
        ensure(self.source.amount >= price, Refusal::NotEnoughCurrency)?;
        Currency::of(&self.currency_mint).pay(&*self.source, &self.treasury, payer, price)
    }
}
