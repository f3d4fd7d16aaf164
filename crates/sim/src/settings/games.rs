//! Each game's table, as the rules' own types. Amounts are in base units.

use anyhow::{Context, Result};
use trine_rules::math;
use trine_rules::modragon::{self, GenesisSupply, Offer, Quality};
use trine_rules::stargrid::{self, Element, Pace, PerElement};
use trine_rules::time::TimeScale;
use trine_rules::zodiac::books::Books;
use trine_rules::zodiac::terms::{DEFAULT_OPENING_EGGS, Formula, Terms, Tuning};

use super::SettingsFile;
use super::section::Section;
use crate::Game;

/// SPL Token Swap mints this many LP base units for a pool's first deposit.
const FIRST_LP_SUPPLY: u64 = 1_000_000_000;
const DEFAULT_POOL_FEE_BPS: u16 = 30;

#[derive(Clone, Debug, PartialEq)]
pub struct ZodiacSettings {
    pub terms: Terms,
    pub tuning: Tuning,
    pub opening_eggs: u32,
    pub mining_fund: u64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct StargridSettings {
    pub constants: stargrid::Constants,
    pub tuning: stargrid::Settings,
    pub usdt_decimals: u8,
    pub pool_usdt: PerElement,
    pub pool_lp: u64,
    pub pool_fee_bps: u16,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ModragonSettings {
    pub constants: modragon::Constants,
    pub tuning: modragon::Settings,
    pub gem_decimals: u8,
    pub sales: Vec<Offer>,
    /// With `sales` open.
    pub genesis: GenesisSupply,
}

impl SettingsFile {
    pub fn zodiac(&self) -> Result<ZodiacSettings> {
        self.game(Game::Zodiac, |table| {
            table.allow(
                "program airdrop mining_fund mining_starts_at opening_eggs usdt_rate \
                 price_authority formula tuning",
            )?;
            let terms = Terms {
                formula: table.section("formula")?.overrides("", Formula::check)?,
                time_scale: TimeScale::REAL,
                mst_decimals: self.decimals("MST")?,
                usdt_decimals: self.decimals("USDT")?,
            };
            let opening_eggs =
                table.whole("opening_eggs", 0..=u32::MAX)?.unwrap_or(DEFAULT_OPENING_EGGS);
            Books::new(0, opening_eggs, 0).context(table.path_of("opening_eggs"))?;
            Ok(ZodiacSettings {
                terms,
                tuning: table.section("tuning")?.overrides("", Tuning::check)?,
                opening_eggs,
                mining_fund: table.amount("mining_fund", terms.mst_decimals)?.unwrap_or(0),
            })
        })
    }

    pub fn stargrid(&self) -> Result<StargridSettings> {
        self.game(Game::Stargrid, |table| {
            table.allow(
                "program water_pool_usdt earth_pool_usdt counter_price_usdt pool_fee_bps \
                 swap_program pace tuning",
            )?;
            let usdt_decimals = self.decimals("USDT")?;
            let usdt = |key| table.positive_amount(key, usdt_decimals);
            let pool_usdt =
                PerElement { water: usdt("water_pool_usdt")?, earth: usdt("earth_pool_usdt")? };
            let mut tuning =
                table.section("tuning")?.overrides("counter_stake", stargrid::Settings::check)?;
            let (price, path) = (usdt("counter_price_usdt")?, table.path_of("counter_price_usdt"));
            for element in Element::ALL {
                // Each side of a new pool is half of its worth.
                tuning.counter_stake[element] =
                    math::mul_div_down(FIRST_LP_SUPPLY / 2, price, pool_usdt[element])
                        .context(path.clone())?;
            }
            tuning.check().context(path)?;
            let constants = stargrid::Constants {
                pace: table.section("pace")?.overrides("time_scale", Pace::check)?,
                opened_at: 0,
                blight_decimals: self.decimals("bLIGHT")?,
                bdark_decimals: self.decimals("bDARK")?,
            };
            Ok(StargridSettings {
                constants,
                tuning,
                usdt_decimals,
                pool_usdt,
                pool_lp: FIRST_LP_SUPPLY,
                pool_fee_bps: table
                    .whole("pool_fee_bps", 0..=1_000)?
                    .unwrap_or(DEFAULT_POOL_FEE_BPS),
            })
        })
    }

    pub fn modragon(&self) -> Result<ModragonSettings> {
        self.game(Game::Modragon, |table| {
            table.allow("program sales constants tuning")?;
            let gem_decimals = self.decimals("GEM")?;
            let constants =
                table.section("constants")?.overrides("time_scale", modragon::Constants::check)?;
            let mut genesis = GenesisSupply::default();
            let mut sales = Vec::new();
            for sale in table.sections("sales")? {
                sale.allow("quality price supply")?;
                let price = sale.positive_amount("price", gem_decimals)?;
                let supply = sale.whole("supply", 1..=u32::MAX)?.context(sale.missing("supply"))?;
                let opened = genesis.open(quality(&sale)?, price, supply, &constants);
                sales.push(opened.context(sale.path())?);
            }
            let tuning = table.section("tuning")?.overrides("", modragon::Settings::check)?;
            Ok(ModragonSettings { constants, tuning, gem_decimals, sales, genesis })
        })
    }
}

fn quality(sale: &Section) -> Result<Quality> {
    let given = sale.get("quality").and_then(|it| it.as_str()).unwrap_or("").trim();
    let named = |quality: &Quality| format!("{quality:?}").eq_ignore_ascii_case(given);
    Quality::ALL.into_iter().find(named).with_context(|| {
        let names = Quality::ALL.map(|quality| format!("\"{quality:?}\"").to_lowercase());
        format!("{}: must be one of {}", sale.path_of("quality"), names.join(", "))
    })
}
