//! The `Config` account and its creation.

use anchor_lang::prelude::*;
use trine_common::{ACCOUNT_VERSION, Branding, GameSigner, Governance, SharedSettings, seeds};
use trine_rules::{Refusal, ensure};

use super::{Provider, Settings, Setup};

/// The game's settings, and the signer for its vaults, mints and NFTs. Only `initialize`
/// creates one, so its type alone proves its address.
#[account]
#[derive(InitSpace, Debug)]
pub struct Config {
    pub version: u8,
    pub bump: u8,
    pub governance: Governance,
    /// The mint of the collection NFT.
    pub collection: Pubkey,
    /// Fixed for good.
    pub setup: Setup,
    /// Changed by announcement, as `shared` is.
    pub settings: Settings,
    pub shared: SharedSettings,
    /// When the latest pause ended, or 0.
    pub resumed_at: i64,
    /// Changed by announcement, once the collection exists.
    pub branding: Branding,
    pub reserved: [u8; 44],
}

impl Config {
    pub fn signer<'a, 'info>(config: &'a Account<'info, Self>) -> GameSigner<'a, 'info> {
        GameSigner { account: config.as_ref(), bump: config.bump }
    }
}

#[event]
pub struct GameInitialized {
    pub authority: Pubkey,
    pub setup: Setup,
    pub settings: Settings,
    pub shared: SharedSettings,
}

/// The accounts with which every game's `initialize` begins.
#[derive(Accounts)]
pub struct Founding<'info> {
    #[account(mut)]
    pub authority: Signer<'info>,
    #[account(
        init,
        payer = authority,
        space = 8 + Config::INIT_SPACE,
        seeds = [seeds::CONFIG],
        bump,
    )]
    pub config: Box<Account<'info, Config>>,
    pub provider: Box<Account<'info, Provider>>,
    /// CHECK: Compared with this program's own.
    pub program_data: UncheckedAccount<'info>,
    pub system_program: Program<'info, System>,
}

impl Founding<'_> {
    pub fn run(
        &mut self,
        bumps: &FoundingBumps,
        setup: Setup,
        settings: Settings,
        shared: SharedSettings,
    ) -> Result<()> {
        let (authority, program) = (self.authority.key(), Config::owner());
        let may_upgrade =
            trine_common::upgrade::is_authority(&program, &self.program_data, &authority)?;
        ensure(may_upgrade, Refusal::NotUpgradeAuthority)?;
        shared.check(Provider::view(&self.provider))?;

        let config = &mut **self.config;
        config.version = ACCOUNT_VERSION;
        config.bump = bumps.config;
        config.governance = Governance::new(authority);
        config.collection = seeds::collection(&program);
        config.setup.clone_from(&setup);
        config.settings = settings;
        config.shared.clone_from(&shared);
        settings.check()?;
        emit!(GameInitialized { authority, setup, settings, shared });
        Ok(())
    }
}
