use anchor_lang::solana_program::bpf_loader_upgradeable::get_program_data_address;
use trine_common::{Governance, account};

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
        let may_upgrade = self.program_data.key() == get_program_data_address(&crate::ID)
            && names_authority(&self.program_data.try_borrow_data()?, &authority);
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

/// Whether a `ProgramData` account has `authority` after its tag and slot. Anchor's type for it
/// would bring in serde's errors and the formatting of floats: an eighth of the program's size.
fn names_authority(data: &[u8], authority: &Pubkey) -> bool {
    matches!(data.get(12..45), Some([1, found @ ..]) if found == authority.as_ref())
}
