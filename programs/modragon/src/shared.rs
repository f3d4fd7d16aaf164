//! This game's copy of the accounts, instructions and errors that all three share.

use anchor_lang::prelude::*;
use trine_common::token::Vault;
use trine_rules::modragon::{Constants, Refusal, Settings};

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

const COLLECTION_NAME: &str = "Trine MODragon";
const SYMBOL: &str = "MODRAGON";
type DrawHolders = (Creature, Breeding);

// `Config` is defined in config.rs there.
trine_common::stamp!("../../../crates/common/src/stamp/mod.rs");
trine_rules::modragon_refusals!(trine_common::error_enum { ModragonError });

impl Config {
    pub fn time_scale(&self) -> trine_rules::time::TimeScale {
        self.setup.constants.time_scale
    }

    pub fn treasury(&self) -> Vault<'_, Refusal> {
        let wrong_address = trine_rules::Refusal::WrongAddress.into();
        Vault {
            mint: &self.setup.currency_mint,
            address: &self.setup.treasury,
            wrong_mint: wrong_address,
            wrong_address,
            too_few_tokens: Refusal::NotEnoughCurrency,
        }
    }
}
