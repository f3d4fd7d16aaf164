//! Plays bots on the rules of a game, and reports on its economy. See `docs/balance.md`.
//!
//! Every state change is a transition of `trine-rules`. This crate adds only what lies outside the
//! programs: wallets, markets and the bots' decisions.

mod assumptions;
mod crowd;
mod features;
mod modragon;
pub mod outcome;
pub mod report;
pub mod settings;
mod stargrid;
mod zodiac;

use anyhow::Result;

pub use assumptions::Assumption;
use outcome::Outcome;
use settings::SettingsFile;

#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Game {
    Zodiac,
    Stargrid,
    Modragon,
}

/// Everything that decides a run, apart from the settings file.
#[derive(Clone, Debug)]
pub struct Scenario {
    pub game: Game,
    pub seed: u64,
    pub bots: u32,
    pub days: u32,
    /// Replacements for the model's assumptions, by name.
    pub assume: Vec<(String, f64)>,
}

impl Game {
    pub const ALL: [Self; 3] = [Self::Zodiac, Self::Stargrid, Self::Modragon];

    /// The name of its table in the settings file.
    pub fn key(self) -> &'static str {
        ["zodiac", "stargrid", "modragon"][self as usize]
    }

    pub fn title(self) -> &'static str {
        ["Zodiac", "StarGrid", "MODragon"][self as usize]
    }
}

impl Scenario {
    /// Fails on bad settings, and on any day whose books do not balance.
    pub fn play(&self, file: &SettingsFile) -> Result<Outcome> {
        match self.game {
            Game::Zodiac => zodiac::play(self, file.read(self.game)?),
            Game::Stargrid => stargrid::play(self, file.read(self.game)?),
            Game::Modragon => modragon::play(self, file.read(self.game)?),
        }
    }
}
