use trine_common::{Governance, account, upgrade};

use crate::prelude::*;

#[derive(Accounts)]
pub struct Initialize<'info> {
    #[account(mut)]
    pub authority: Signer<'info>,
    /// CHECK: Created here.
    #[account(mut, seeds = [trine_common::seeds::CONFIG], bump)]
    pub config: UncheckedAccount<'info>,
    /// CHECK: Compared with this program's own, which only the loader can write.
    pub program_data: UncheckedAccount<'info>,
    pub system_program: Program<'info, System>,
}

impl Initialize<'_> {
    pub fn run(&self, bumps: &InitializeBumps) -> Result<()> {
        let (authority, bump) = (self.authority.key(), bumps.config);
        let may_upgrade = upgrade::is_authority(&crate::ID, &self.program_data, &authority)?;
        ensure(may_upgrade, Shared::NotUpgradeAuthority)?;
        let governance = Governance::new(authority);
        account::create(
            &self.authority,
            &self.config,
            &[trine_common::seeds::CONFIG, &[bump]],
            &Config { version: ACCOUNT_VERSION, bump, governance, reserved: [0; 64] },
        )?;
        emit!(MarketInitialized { authority });
        Ok(())
    }
}
