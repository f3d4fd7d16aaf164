//! A studio's settings file. The migration's own reader checks it, and prints a game's numbers.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use trine_rules::modragon::{self, GenesisSupply, Offer};
use trine_rules::stargrid::{self, PerElement};
use trine_rules::zodiac::terms::{Terms, Tuning};

use crate::Game;

const READER: &str = "app/deploy/src/simulation.ts";

pub struct SettingsFile {
    /// Absolute.
    pub path: PathBuf,
    /// The folder that holds the reader and its npm packages.
    pub checkout: PathBuf,
}

impl SettingsFile {
    /// Amounts are in base units, and the time scale is 1.
    pub fn read<T: DeserializeOwned>(&self, game: Game) -> Result<T> {
        let output = Command::new("node")
            .args(["--import", "tsx", READER, game.key()])
            .arg(&self.path)
            .current_dir(&self.checkout)
            .output()
            .context("cannot run Node.js, which reads the settings file")?;
        ensure!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr).trim());
        serde_json::from_slice(&output.stdout).context(READER)
    }
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ZodiacSettings {
    pub terms: Terms,
    pub tuning: Tuning,
    pub opening_eggs: u32,
    pub mining_fund: u64,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct StargridSettings {
    pub constants: stargrid::Constants,
    pub tuning: stargrid::Settings,
    pub usdt_decimals: u8,
    pub pool_usdt: PerElement,
    pub pool_lp: u64,
    pub pool_fee_bps: u16,
}

#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct ModragonSettings {
    pub constants: modragon::Constants,
    pub tuning: modragon::Settings,
    pub gem_decimals: u8,
    pub sales: Vec<Offer>,
    /// With `sales` open.
    pub genesis: GenesisSupply,
}
