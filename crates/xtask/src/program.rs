use std::path::PathBuf;

use crate::places;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Program {
    Zodiac,
    Stargrid,
    Modragon,
    Pass,
    Market,
}

impl Program {
    pub const ALL: [Self; 5] =
        [Self::Zodiac, Self::Stargrid, Self::Modragon, Self::Pass, Self::Market];

    /// The name of the program's crate, folders, rules feature and built files.
    pub fn name(self) -> &'static str {
        match self {
            Self::Zodiac => "zodiac",
            Self::Stargrid => "stargrid",
            Self::Modragon => "modragon",
            Self::Pass => "pass",
            Self::Market => "market",
        }
    }

    pub fn crate_dir(self) -> PathBuf {
        places::root().join("programs").join(self.name())
    }

    pub fn program_file(self) -> PathBuf {
        places::deploy().join(format!("{}.so", self.name()))
    }

    pub fn generated_dir(self) -> PathBuf {
        places::root().join(format!("app/sdk/src/{}/generated", self.name()))
    }

    pub fn idl_file(self) -> PathBuf {
        places::root().join(format!("idl/{}.json", self.name()))
    }
}
