use anchor_lang::prelude::*;
use anchor_spl::token_interface::Mint;
use trine_rules::zodiac::Refusal;

use crate::Config;
use crate::events::EggsReleased;
use crate::state::Ledger;

#[derive(Accounts)]
pub struct ReleaseEggs<'info> {
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(address = config.setup.mst_mint @ Refusal::WrongMint)]
    pub mst_mint: Box<InterfaceAccount<'info, Mint>>,
}

impl ReleaseEggs<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (config, mst_supply) = (&self.config, self.mst_mint.supply);
        let eggs = self.ledger.books.eggs.release(
            mst_supply,
            &config.settings.tuning,
            &config.setup.terms,
        )?;
        emit!(EggsReleased { eggs, mst_supply });
        Ok(())
    }
}
