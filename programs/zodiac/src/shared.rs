//! This game's copy of the accounts, instructions and errors that all three share.

use anchor_lang::prelude::*;
use trine_common::token::Vault;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::money::Currency;

use crate::state::{Challenge, Egg};
use crate::{Settings, Setup};

const COLLECTION_NAME: &str = "Trine Zodiac";
const SYMBOL: &str = "ZODIAC";
type DrawHolders = (Egg, Challenge);

// `Config` is defined in config.rs there.
trine_common::stamp!("../../../crates/common/src/stamp/mod.rs");
trine_rules::zodiac_refusals!(trine_common::error_enum { ZodiacError });

impl Settings {
    fn check(&self) -> Result<()> {
        Ok(self.tuning.check()?)
    }
}

impl Config {
    /// The vault that the books of `currency` describe.
    pub fn vault(&self, currency: Currency) -> Vault<'_, Refusal> {
        let (mint, address) = match currency {
            Currency::Mst => (&self.setup.mst_mint, &self.setup.mst_vault),
            Currency::Usdt => (&self.setup.usdt_mint, &self.setup.usdt_vault),
        };
        Vault {
            mint,
            address,
            wrong_mint: Refusal::WrongMint,
            wrong_address: Refusal::WrongVault,
            too_few_tokens: Refusal::NotEnoughTokens,
        }
    }

    pub fn mining_vault(&self) -> Vault<'_, Refusal> {
        Vault { address: &self.setup.mining_vault, ..self.vault(Currency::Mst) }
    }
}
