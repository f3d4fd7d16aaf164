//! Plays through each game, sending every instruction once. `docs/performance.md` names the cases.

mod crowds;
mod market;
mod metaplex;
mod modragon;
mod shared;
mod stargrid;
mod zodiac;

use trine_harness::Options;

use crate::Sample;
pub use crowds::crowded_fights;

/// Each gives one sample for each of its names.
pub const SEEDED: [fn(Options) -> Vec<Sample>; 5] =
    [zodiac::tour, stargrid::tour, modragon::tour, market::tour, metaplex::tour];
