//! Measures every instruction on the compiled programs. See `docs/performance.md`.
//!
//! A tour plays one world from its set-up, and sends what is to be measured through a [`Meter`].
//! [`measure`] runs each tour under [`SEEDS`] seeds, and sums the samples up as [`Figures`].

pub mod baseline;
pub mod budgets;
mod figures;
mod meter;
pub mod tours;

use std::thread;

use trine_harness::{Engine, Options};

pub use figures::{Figure, Figures};
pub use meter::{Meter, Sample};

/// How many samples stand behind each figure.
pub const SEEDS: u64 = 32;
pub const GAMES: [&str; 5] = ["zodiac", "stargrid", "modragon", "market", "pass"];

pub fn measure() -> Figures {
    let options = |seed| Options { engine: Engine::Lite, seed };
    // A thread keeps its last chain's programs compiled, so each tour has a thread to itself.
    let samples = thread::scope(|scope| {
        let seeded = tours::SEEDED.map(|tour| {
            scope.spawn(move || (0..SEEDS).flat_map(|seed| tour(options(seed))).collect())
        });
        let crowded = scope.spawn(|| tours::crowded_fights(options(0)));
        let threads = seeded.into_iter().chain([crowded]);
        threads.flat_map(|thread| thread.join().expect("a tour that plays to its end")).collect()
    });
    Figures::of(samples)
}
