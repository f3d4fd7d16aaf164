use crate::prelude::*;

/// `authority` is the market's authority or, to accept that role, its nominee.
#[derive(Accounts)]
pub struct Govern<'info> {
    pub authority: Signer<'info>,
    #[account(mut, dup)]
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
}

impl Govern<'_> {
    pub fn set_paused(&mut self, paused: bool) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        self.config.governance.paused = paused;
        emit!(PauseSet { paused });
        Ok(())
    }

    pub fn nominate(&mut self, nominee: Pubkey) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        self.config.governance.nominee = nominee;
        emit!(AuthorityNominated { nominee });
        Ok(())
    }

    pub fn accept(&mut self) -> Result<()> {
        self.config.governance.accept(self.authority.key)?;
        emit!(AuthorityAccepted { authority: self.authority.key() });
        Ok(())
    }
}
