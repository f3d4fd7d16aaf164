//! The collection's name and symbol, and the royalty.

use anchor_lang::prelude::*;
use trine_common::{Branding, now};
use trine_rules::{Refusal, ensure};

use super::{Config, Proposal};

/// `applies_at` is for the whole announced change.
#[event]
pub struct BrandingAnnounced {
    pub applies_at: i64,
    pub branding: Branding,
}

#[event]
pub struct BrandingApplied {
    pub branding: Branding,
}

#[derive(Accounts)]
pub struct InitializeBranding<'info> {
    pub authority: Signer<'info>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// CHECK: Compared with the config, and refused unless it is empty.
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::COLLECTION], bump))]
    pub collection_mint: UncheckedAccount<'info>,
}

impl InitializeBranding<'_> {
    /// No NFT can be minted before the collection, so there is no holder for a delay to protect.
    pub fn run(&mut self, branding: Branding) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        ensure(*self.collection_mint.key == self.config.collection, Refusal::WrongAddress)?;
        ensure(self.collection_mint.data_is_empty(), Refusal::CollectionExists)?;
        branding.check()?;
        self.config.branding = branding;
        emit!(BrandingApplied { branding });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct AnnounceBranding<'info> {
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::PROPOSAL], bump))]
    pub proposal: Box<Account<'info, Proposal>>,
}

impl AnnounceBranding<'_> {
    pub fn run(&mut self, branding: Branding) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        branding.check()?;
        let applies_at = now()? + i64::from(self.config.shared.delay_secs);
        self.proposal.applies_at = applies_at;
        self.proposal.changes_branding = true;
        self.proposal.branding = branding;
        emit!(BrandingAnnounced { applies_at, branding });
        Ok(())
    }
}
