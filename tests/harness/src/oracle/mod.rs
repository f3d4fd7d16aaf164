//! Stand-ins for the two randomness services. The programs cannot tell them from the real ones.

mod drand;
mod switchboard;

use trine_beacon::Source;

pub use drand::LocalBeacon;
pub use switchboard::{RandomnessAccount, Switchboard};

use crate::Chain;

/// Which provider a test runs under.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Randomness {
    #[default]
    Drand,
    Switchboard,
}

impl Randomness {
    pub const BOTH: [Self; 2] = [Self::Drand, Self::Switchboard];
}

#[derive(Clone)]
pub enum Oracle {
    Drand(LocalBeacon),
    Switchboard(Switchboard),
}

impl Oracle {
    /// A new provider, with keys of its own.
    pub fn new(chain: &Chain, kind: Randomness) -> Self {
        match kind {
            Randomness::Drand => Self::Drand(LocalBeacon::new(chain)),
            Randomness::Switchboard => Self::Switchboard(Switchboard::new(chain)),
        }
    }

    pub fn source(&self) -> Source {
        match self {
            Self::Drand(beacon) => beacon.source(),
            Self::Switchboard(switchboard) => switchboard.source(),
        }
    }
}
