//! The `Config` account and its creation.

// rustfmt would indent the long attributes further on every run.
#[rustfmt::skip]
#[doc(hidden)]
#[macro_export]
macro_rules! stamp_config {
    ($setup:ident, $settings:ident) => {
        /// The game's settings, and the signer for its vaults, mints and NFTs. Only `initialize`
        /// creates one, so its type alone proves its address.
        #[account]
        #[derive(InitSpace, Debug)]
        pub struct Config {
            pub version: u8,
            pub bump: u8,
            pub governance: trine_common::Governance,
            /// The mint of the collection NFT.
            pub collection: Pubkey,
            /// Fixed for good.
            pub setup: $setup,
            /// Changed by announcement, as `shared` is.
            pub settings: $settings,
            pub shared: trine_common::SharedSettings,
            pub reserved: [u8; 128],
        }

        impl Config {
            pub fn signer<'a, 'info>(
                config: &'a Account<'info, Self>,
            ) -> trine_common::GameSigner<'a, 'info> {
                trine_common::GameSigner { account: config.as_ref(), bump: config.bump }
            }
        }

        #[event]
        pub struct GameInitialized {
            pub authority: Pubkey,
            pub setup: $setup,
            pub settings: $settings,
            pub shared: trine_common::SharedSettings,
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
                seeds = [trine_common::seeds::CONFIG],
                bump,
            )]
            pub config: Box<Account<'info, Config>>,
            pub provider: Box<Account<'info, Provider>>,
            pub program_data: Account<'info, ProgramData>,
            pub system_program: Program<'info, System>,
        }

        impl Founding<'_> {
            pub fn run(
                &mut self,
                bumps: &FoundingBumps,
                setup: $setup,
                settings: $settings,
                shared: trine_common::SharedSettings,
            ) -> Result<()> {
                use anchor_lang::solana_program::bpf_loader_upgradeable::get_program_data_address;

                let (authority, program) = (self.authority.key(), Config::owner());
                let may_upgrade = self.program_data.key() == get_program_data_address(&program)
                    && self.program_data.upgrade_authority_address == Some(authority);
                trine_rules::ensure(may_upgrade, trine_rules::Refusal::NotUpgradeAuthority)?;
                shared.check(&self.provider.key())?;

                let config = &mut **self.config;
                config.version = trine_common::ACCOUNT_VERSION;
                config.bump = bumps.config;
                config.governance = trine_common::Governance::new(authority);
                config.collection = trine_common::seeds::collection(&program);
                config.setup.clone_from(&setup);
                config.settings.clone_from(&settings);
                config.shared.clone_from(&shared);
                trine_common::GameRules::check_settings(config, &settings)?;
                emit!(GameInitialized { authority, setup, settings, shared });
                Ok(())
            }
        }
    };
}
