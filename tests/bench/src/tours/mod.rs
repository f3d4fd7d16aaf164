//! Plays through each game, sending every instruction once. `docs/performance.md` names the cases.

mod crowds;
mod market;
mod metaplex;
mod modragon;
mod pass;
mod shared;
mod stargrid;
mod zodiac;

use trine_harness::Options;

use crate::Sample;
pub use crowds::crowded_fights;

/// The tours of the programs that players call.
pub const PLAYED: [fn(Options) -> Vec<Sample>; 4] =
    [zodiac::tour, stargrid::tour, modragon::tour, market::tour];

/// Each gives one sample for each of its names.
pub const SEEDED: [fn(Options) -> Vec<Sample>; 6] =
    [zodiac::tour, stargrid::tour, modragon::tour, market::tour, pass::tour, metaplex::tour];
