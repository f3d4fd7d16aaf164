use anchor_lang::prelude::*;
use trine_rules::zodiac::airdrop;

use crate::Config;
use crate::events::AirdropCommitted;
use crate::state::Ledger;

#[derive(Accounts)]
pub struct CommitAirdrop<'info> {
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
}

impl CommitAirdrop<'_> {
    pub fn run(&mut self, root: [u8; 32]) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        airdrop::ensure_can_commit(self.ledger.airdrop_root.is_some(), &self.ledger.books.eggs)?;
        self.ledger.airdrop_root = Some(root);
        emit!(AirdropCommitted { root });
        Ok(())
    }
}
