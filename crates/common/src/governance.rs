//! Who runs a game, and the settings that every game has.

use anchor_lang::prelude::*;
use trine_beacon::ProviderView;
use trine_rules::governance::{MAX_BASE_URI_LEN, check_base_uri, check_delay, check_lead};
use trine_rules::{Refusal, ensure};

use crate::base58;
use crate::nft::Stage;

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Debug, PartialEq, Eq)]
pub struct Governance {
    /// Any signer, a multisig's vault included.
    pub authority: Pubkey,
    /// Who may accept the authority; all zeros for nobody.
    pub nominee: Pubkey,
    /// Stops new commitments only.
    pub paused: bool,
}

impl Governance {
    pub fn new(authority: Pubkey) -> Self {
        Self { authority, nominee: Pubkey::default(), paused: false }
    }

    pub fn check_authority(&self, signer: &Pubkey) -> trine_rules::Result<()> {
        ensure(*signer == self.authority, Refusal::NotAuthority)
    }

    pub fn check_running(&self) -> trine_rules::Result<()> {
        ensure(!self.paused, Refusal::Paused)
    }

    pub fn accept(&mut self, signer: &Pubkey) -> trine_rules::Result<()> {
        ensure(*signer == self.nominee, Refusal::NotNominated)?;
        self.authority = std::mem::take(&mut self.nominee);
        Ok(())
    }
}

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Debug, PartialEq, Eq)]
pub struct SharedSettings {
    /// The `Provider` account to which new draws commit.
    pub provider: Pubkey,
    /// How far ahead of the chain's clock a draw's drand round must be.
    pub lead_secs: u32,
    /// Real seconds between announcing a settings change and applying it.
    pub delay_secs: u32,
    /// An NFT's URI is this, its mint and `.json`.
    #[max_len(MAX_BASE_URI_LEN)]
    pub base_uri: String,
}

impl SharedSettings {
    pub fn check(&self, provider: ProviderView) -> Result<()> {
        ensure(self.provider == provider.address, Refusal::WrongProvider)?;
        provider.check_schedule(crate::now()?)?;
        check_lead(self.lead_secs)?;
        check_delay(self.delay_secs)?;
        Ok(check_base_uri(&self.base_uri)?)
    }

    pub fn uri_of(&self, mint: &Pubkey) -> String {
        self.uri_at(mint, Stage::Minted)
    }

    pub fn uri_at(&self, mint: &Pubkey, stage: Stage) -> String {
        [&self.base_uri, &base58::encode(mint), stage.uri_ending()].concat()
    }
}
