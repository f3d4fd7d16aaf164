//! A studio's settings file, as the migration reads it.
//!
//! The time scale only changes how fast a game year passes, so every run is in game time.

mod amount;
mod games;
mod section;

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use toml::Table;

pub use games::{ModragonSettings, StargridSettings, ZodiacSettings};
use section::Section;

use crate::Game;

/// Of a test mint that names none, and of a mint that is given by its address.
const DEFAULT_DECIMALS: u8 = 6;
const MAX_DECIMALS: u8 = 9;

pub struct SettingsFile {
    name: String,
    table: Table,
}

impl SettingsFile {
    pub fn read(path: &Path) -> Result<Self> {
        let bytes = fs::read(path)
            .with_context(|| format!("cannot read the settings file {}", path.display()))?;
        Self::parse(&path.file_name().unwrap_or_default().to_string_lossy(), &bytes)
    }

    pub fn parse(name: &str, bytes: &[u8]) -> Result<Self> {
        let text = decode(bytes);
        let table = text.parse().map_err(|error: toml::de::Error| {
            let start = error.span().map_or(0, |span| span.start);
            let above = text.bytes().take(start).filter(|&byte| byte == b'\n').count();
            let line: String = text.lines().nth(above).unwrap_or("").chars().take(120).collect();
            let curly = line.contains(['“', '”', '‘', '’']);
            let hint = if curly { " Use straight quotes (\")." } else { "" };
            anyhow!("{name}, line {}: {}.{hint}\n  {line}", above + 1, error.message())
        })?;
        let file = Self { name: name.to_owned(), table };
        file.check_top().context(name.to_owned())?;
        Ok(file)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    fn check_top(&self) -> Result<()> {
        let top = Section::top(&self.table);
        top.allow(
            "version preset time_scale settings_delay_secs base_uri test_mint_authority \
             randomness mints zodiac stargrid modragon",
        )?;
        top.section("randomness")?.allow("provider lead_secs relays beacon switchboard")?;
        let version = top.whole("version", 0..=u32::MAX)?.context(top.missing("version"))?;
        ensure!(version == 1, "version: must be 1, the only version that this reads");
        Ok(())
    }

    /// Reads a game's table, and names the file in any error.
    fn game<T>(&self, game: Game, read: impl FnOnce(Section) -> Result<T>) -> Result<T> {
        let (name, key) = (&self.name, game.key());
        ensure!(self.table.contains_key(key), "{name} has no [{key}] table");
        Section::top(&self.table).section(key).and_then(read).context(name.clone())
    }

    fn decimals(&self, symbol: &str) -> Result<u8> {
        let mints = Section::top(&self.table).section("mints")?;
        ensure!(mints.get(symbol).is_some(), "mints.{symbol}: is missing");
        let mint = mints.section(symbol)?;
        mint.allow("address test decimals supply")?;
        Ok(mint.whole("decimals", 0..=MAX_DECIMALS)?.unwrap_or(DEFAULT_DECIMALS))
    }
}

/// Windows tools save UTF-16 or add a byte-order mark, and pasted text brings no-break spaces.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    let text = match bytes {
        [0xff, ..] | [_, 0, ..] => utf16(u16::from_le_bytes),
        [0xfe | 0, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8_lossy(bytes).into_owned(),
    };
    let text = text.trim_start_matches('\u{feff}');
    text.replace("\r\n", "\n").replace('\r', "\n").replace('\u{a0}', " ")
}
