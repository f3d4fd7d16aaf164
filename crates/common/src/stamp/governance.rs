//! Delayed settings, the pause, and handing over authority.

use anchor_lang::prelude::*;
use trine_common::{ACCOUNT_VERSION, Branding, SharedSettings, now, seeds};
use trine_rules::{Refusal, ensure};

use super::{BrandingApplied, Config, Provider, Settings};

/// An announced settings change.
#[account]
#[derive(InitSpace, Debug)]
pub struct Proposal {
    pub version: u8,
    pub rent_payer: Pubkey,
    pub applies_at: i64,
    pub settings: Settings,
    pub shared: SharedSettings,
    /// Whether `branding` is part of the change.
    pub changes_branding: bool,
    pub branding: Branding,
    pub reserved: [u8; 51],
}

#[event]
pub struct SettingsAnnounced {
    pub applies_at: i64,
    pub settings: Settings,
    pub shared: SharedSettings,
}

#[event]
pub struct SettingsCancelled {
    pub applies_at: i64,
}

#[event]
pub struct SettingsApplied {
    pub settings: Settings,
    pub shared: SharedSettings,
}

#[event]
pub struct PauseSet {
    pub paused: bool,
}

#[event]
pub struct AuthorityNominated {
    pub nominee: Pubkey,
}

#[event]
pub struct AuthorityAccepted {
    pub authority: Pubkey,
}

#[derive(Accounts)]
pub struct AnnounceSettings<'info> {
    #[account(mut)]
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(
        init_if_needed,
        payer = authority,
        space = 8 + Proposal::INIT_SPACE,
        seeds = [seeds::PROPOSAL],
        bump,
    )]
    pub proposal: Box<Account<'info, Proposal>>,
    /// The provider that the new settings name.
    pub provider: Box<Account<'info, Provider>>,
    pub system_program: Program<'info, System>,
}

impl AnnounceSettings<'_> {
    pub fn run(&mut self, settings: Settings, shared: SharedSettings) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        shared.check(Provider::view(&self.provider))?;
        settings.check()?;

        let applies_at = now()? + i64::from(self.config.shared.delay_secs);
        let proposal = &mut **self.proposal;
        if proposal.version == 0 {
            proposal.version = ACCOUNT_VERSION;
            proposal.rent_payer = self.authority.key();
        }
        proposal.applies_at = applies_at;
        proposal.settings = settings;
        proposal.shared.clone_from(&shared);
        (proposal.changes_branding, proposal.branding) = (false, Branding::default());
        emit!(SettingsAnnounced { applies_at, settings, shared });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct CancelSettings<'info> {
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, close = rent_payer, has_one = rent_payer @ Refusal::WrongRentPayer)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::PROPOSAL], bump))]
    pub proposal: Box<Account<'info, Proposal>>,
    /// CHECK: Only receives the rent that it paid.
    #[account(mut)]
    pub rent_payer: UncheckedAccount<'info>,
}

impl CancelSettings<'_> {
    pub fn run(&self) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        emit!(SettingsCancelled { applies_at: self.proposal.applies_at });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct ApplySettings<'info> {
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, close = rent_payer, has_one = rent_payer @ Refusal::WrongRentPayer)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::PROPOSAL], bump))]
    pub proposal: Box<Account<'info, Proposal>>,
    /// CHECK: Only receives the rent that it paid.
    #[account(mut)]
    pub rent_payer: UncheckedAccount<'info>,
}

impl ApplySettings<'_> {
    pub fn run(&mut self) -> Result<()> {
        let due = now()? >= self.proposal.applies_at;
        ensure(due, Refusal::SettingsNotDue)?;
        self.config.settings = self.proposal.settings;
        self.config.shared.clone_from(&self.proposal.shared);
        emit!(SettingsApplied {
            settings: self.config.settings,
            shared: self.config.shared.clone(),
        });
        if self.proposal.changes_branding {
            self.config.branding = self.proposal.branding;
            emit!(BrandingApplied { branding: self.config.branding });
        }
        Ok(())
    }
}

/// `authority` is the game's authority or, to accept that role, its nominee.
#[derive(Accounts)]
pub struct Govern<'info> {
    pub authority: Signer<'info>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
}

impl Govern<'_> {
    pub fn set_paused(&mut self, paused: bool) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        if self.config.governance.paused && !paused {
            self.config.resumed_at = now()?;
        }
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
