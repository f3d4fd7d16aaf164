//! This game's copy of the accounts, instructions and errors that all three share.

use trine_common::GameRules;
use trine_rules::modragon::{Constants, Settings};

use crate::{Breeding, Creature};

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Debug)]
pub struct Setup {
    /// The token that pays for genesis eggs and breeding.
    pub currency_mint: Pubkey,
    pub currency_decimals: u8,
    /// The token account that receives it.
    pub treasury: Pubkey,
    /// By habitat.
    pub stone_mints: [Pubkey; 5],
    pub constants: Constants,
}

trine_common::shared_code!(setup: Setup, settings: Settings, draws: [Creature, Breeding]);
trine_rules::modragon_refusals!(trine_common::error_enum { ModragonError });

impl GameRules for Config {
    type Settings = Settings;

    const COLLECTION_NAME: &'static str = "Trine MODragon";
    const SYMBOL: &'static str = "MODRAGON";

    fn check_settings(&self, settings: &Settings) -> Result<()> {
        Ok(settings.check()?)
    }
}

impl Config {
    pub fn time_scale(&self) -> trine_rules::time::TimeScale {
        self.setup.constants.time_scale
    }
}
