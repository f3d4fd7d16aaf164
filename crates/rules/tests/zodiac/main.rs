//! Seeded tests of Zodiac's odds, and of the arena under random histories.
#![cfg(feature = "zodiac")]

mod fairness;
mod odds;
mod pit;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use trine_rules::random::Dice;

/// Fresh dice for every draw, as on chain.
fn draws(seed: u64, count: usize) -> impl Iterator<Item = Dice> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    (0..count).map(move |_| Dice::new(rng.random()))
}

/// Fails if `seen` of `total` is more than 4.5 standard deviations from `expected`.
#[track_caller]
fn assert_frequency(seen: usize, total: usize, expected: f64) {
    let mean = total as f64 * expected;
    let deviation = (mean * (1.0 - expected)).sqrt();
    assert!(
        (seen as f64 - mean).abs() <= 4.5 * deviation,
        "saw {seen} of {total}, expected {mean}"
    );
}
