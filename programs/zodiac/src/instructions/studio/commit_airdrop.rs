use anchor_lang::prelude::*;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;

use crate::Config;
use crate::events::AirdropCommitted;
use crate::state::Ledger;

#[derive(Accounts)]
pub struct CommitAirdrop<'info> {
    pub authority: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub ledger: Box<Account<'info, Ledger>>,
}

impl CommitAirdrop<'_> {
    pub fn run(&mut self, root: [u8; 32]) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        ensure(self.ledger.airdrop_root.is_none(), Refusal::AirdropAlreadyCommitted)?;
        self.ledger.airdrop_root = Some(root);
        emit!(AirdropCommitted { root });
        Ok(())
    }
}
