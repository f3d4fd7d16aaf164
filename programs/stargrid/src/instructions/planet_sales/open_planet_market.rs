use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::token::check_mint;

use crate::prelude::*;

#[derive(Accounts)]
pub struct OpenPlanetMarket<'info> {
    #[account(mut)]
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    pub currency_mint: Box<InterfaceAccount<'info, Mint>>,
    #[account(
        init,
        payer = authority,
        token::mint = currency_mint,
        token::authority = config,
        token::token_program = token_program,
        seeds = [seeds::PLANET_VAULT],
        bump,
    )]
    pub vault: Box<InterfaceAccount<'info, TokenAccount>>,
    pub token_program: Interface<'info, TokenInterface>,
    pub system_program: Program<'info, System>,
}

impl OpenPlanetMarket<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        check_mint(&self.currency_mint)?;
        let (mint, vault) = (self.currency_mint.key(), self.vault.key());
        (self.books.planet_market.mint, self.books.planet_market.vault) = (mint, vault);
        emit!(PlanetMarketOpened { mint, vault });
        Ok(())
    }
}
