use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::token::check_mint;

use crate::prelude::*;

#[derive(Accounts)]
#[instruction(element: Element)]
pub struct OpenStaking<'info> {
    #[account(mut)]
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    pub lp_mint: Box<InterfaceAccount<'info, Mint>>,
    #[account(
        init,
        payer = authority,
        token::mint = lp_mint,
        token::authority = config,
        token::token_program = lp_token_program,
        seeds = [seeds::VAULT, &[element as u8]],
        bump,
    )]
    pub vault: Box<InterfaceAccount<'info, TokenAccount>>,
    pub lp_token_program: Interface<'info, TokenInterface>,
    pub system_program: Program<'info, System>,
}

impl OpenStaking<'_> {
    pub fn run(&mut self, element: Element) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        check_mint(&self.lp_mint)?;
        let (lp_mint, vault, setup) = (self.lp_mint.key(), self.vault.key(), &self.config.setup);
        let other_lp = self.books.staking(element.other()).lp_mint;
        let taken =
            [setup.blight_mint, setup.bdark_mint, setup.water_mint, setup.earth_mint, other_lp];
        ensure(!taken.contains(&lp_mint), Refusal::SameMint)?;

        let staking = Staking { lp_mint, vault };
        match element {
            Element::Water => self.books.water_staking = staking,
            Element::Earth => self.books.earth_staking = staking,
        }
        emit!(StakingOpened { element, lp_mint, vault });
        Ok(())
    }
}
