//! A game's `Config`.

use anchor_lang::prelude::*;
use trine_common::Branding;
use trine_rules::market::{Game, Refusal};
use trine_rules::stargrid::Pace;
use trine_rules::{modragon, stargrid};

use super::{ADDRESS, Fields};

const CONFIG: [u8; 8] = [155, 12, 170, 224, 30, 250, 204, 130];

/// What the market needs of it. Zodiac sells its cards itself, so only its currency is read.
#[derive(Default)]
pub struct GameConfig {
    pub currency_mint: Pubkey,
    pub lead_secs: u32,
    pub royalty_bps: u16,
    /// The game's authority, if the game has dropped its royalty since some was earned.
    pub royalty_recipient: Pubkey,
    /// StarGrid's, which gives a Counter's level.
    pub pace: Pace,
}

impl GameConfig {
    #[inline(never)]
    pub fn read(game: Game, program: &Pubkey, account: &AccountInfo) -> Result<Self> {
        let data = account.try_borrow_data()?;
        let mut fields = Fields::of(account, &data, program, CONFIG, Refusal::WrongGameAccount)?;
        // The bump.
        fields.skip(1)?;
        let mut config = Self { royalty_recipient: fields.next()?, ..Self::default() };
        // The nominee, the pause and the collection.
        fields.skip(ADDRESS + 1 + ADDRESS)?;
        match game {
            Game::Zodiac => return Ok(Self { currency_mint: fields.next()?, ..config }),
            Game::Stargrid => {
                config.pace = fields.next::<stargrid::Constants>()?.pace;
                // bLIGHT and bDARK come before WATER, and EARTH after it.
                fields.skip(2 * ADDRESS)?;
                config.currency_mint = fields.next()?;
                fields.skip(ADDRESS + stargrid::Settings::INIT_SPACE)?;
            }
            Game::Modragon => {
                config.currency_mint = fields.next()?;
                // The currency's decimals, the treasury and the five stones.
                fields.skip(1 + 6 * ADDRESS)?;
                fields.skip(modragon::Constants::INIT_SPACE + modragon::Settings::INIT_SPACE)?;
            }
        }
        // The provider.
        fields.skip(ADDRESS)?;
        let (lead_secs, _delay_secs, base_uri_len): (u32, u32, u32) = fields.next()?;
        config.lead_secs = lead_secs;
        // The base URI, and when the latest pause ended.
        fields.skip(base_uri_len as usize + size_of::<i64>())?;
        if let Some(royalty) = fields.next::<Branding>()?.royalty() {
            (config.royalty_bps, config.royalty_recipient) = (royalty.bps, royalty.recipient);
        }
        Ok(config)
    }
}
