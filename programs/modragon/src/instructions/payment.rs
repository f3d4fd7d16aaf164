use anchor_lang::prelude::*;
use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::token;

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
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::TREASURY], bump))]
    pub treasury: UncheckedAccount<'info>,
    pub currency_token_program: Interface<'info, TokenInterface>,
}

impl<'info> Payment<'info> {
    pub fn pay(&self, config: &Config, payer: &Signer<'info>, price: u64) -> Result<()> {
        let Self { currency_mint: mint, treasury: vault, source: tokens, .. } = self;
        config.treasury().pay_in(token::Payment { mint, vault, tokens }, payer, price)
    }
}
