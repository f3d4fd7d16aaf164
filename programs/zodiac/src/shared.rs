//! This game's copy of the accounts, instructions and errors that all three share.

use trine_common::GameRules;

use crate::state::{Challenge, Egg};
use crate::{Settings, Setup};

trine_common::shared_code!(setup: Setup, settings: Settings, draws: [Egg, Challenge]);
trine_rules::zodiac_refusals!(trine_common::error_enum { ZodiacError });

impl GameRules for Config {
    type Settings = Settings;

    const COLLECTION_NAME: &'static str = "Trine Zodiac";
    const SYMBOL: &'static str = "ZODIAC";

    fn check_settings(&self, settings: &Settings) -> Result<()> {
        Ok(settings.tuning.check()?)
    }
}
