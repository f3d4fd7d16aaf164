//! Names and opening scenes that the tests share.

pub use anchor_lang::error::ErrorCode as Anchor;
pub use stargrid_tests::*;
pub use trine_harness::{Pubkey, Randomness, days, hours, minutes, nft};
pub use trine_rules::Refusal as Shared;
pub use trine_rules::stargrid::*;
use trine_rules::time::TimeScale;

pub const WATER: Element = Element::Water;
pub const EARTH: Element = Element::Earth;
/// The default stake for one Counter, in LP base units.
pub const UNIT: u64 = 1_000_000;
/// The System program's words for creating an account twice.
pub const IN_USE: &str = "already in use";

pub const fn at(q: i32, s: i32) -> Hex {
    Hex { q, s }
}

/// A new player who founds a planet at `hex` and burns plenty for seven periods.
pub fn settler(world: &World, element: Element, hex: Hex) -> Pilot {
    let pilot = world.pilot();
    pilot.log_in(pilot.login(pilot.new_counter(element), hex)).ok();
    pilot
}

/// Keeps the pilots' Counters full up to the start of `period`, and settles them.
pub fn produce_until(world: &World, pilots: &[&Pilot], period: u32) {
    while world.period() < period {
        for pilot in pilots {
            pilot.prepay_en(100, 7).ok();
        }
        world.begin(period.min(world.period() + 7));
    }
    for pilot in pilots {
        pilot.settle().ok();
    }
}

/// A world in which every Counter becomes a raider.
pub fn raiding(randomness: Randomness, base_damage: u8) -> Blueprint {
    let settings = Settings { raider_bps: 10_000, base_damage, ..Settings::default() };
    Blueprint { randomness, settings, ..Blueprint::default() }
}

/// The same, with `factor` game seconds to a real one.
pub fn fast_raiding(factor: u32, base_damage: u8) -> Blueprint {
    let pace = Pace { time_scale: TimeScale { factor }, ..Pace::default() };
    Blueprint { pace, ..raiding(Randomness::Drand, base_damage) }
}

/// Early in period 6, two level-1 WATER Counters side by side, prepaid to period 13.
pub fn duel(blueprint: Blueprint) -> (World, Pilot, Pilot) {
    let world = World::new(blueprint);
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(1, 0)));
    produce_until(&world, &[&alice, &bob], 6);
    for pilot in [&alice, &bob] {
        world.reveal_role(pilot.counter_mint()).ok();
        pilot.prepay_en(100, 7).ok();
    }
    (world, alice, bob)
}

/// What the manual's chain pays a full Driver and Counter of `size`, in base units.
pub fn full_output(element: Element, period: u32, size: f64, trust: f64) -> f64 {
    let rate = 1.0 - (2.0 * size).powf(0.65) / size;
    size * (rate + trust) * rate * epe(element, period)
}

/// Base units for one EN(P).
pub fn epe(element: Element, period: u32) -> f64 {
    let (first, mineable): (f64, f64) = match element {
        WATER => (98_717.0, 100_000_000.0 - 1_300_000.0),
        EARTH => (189_432_348.0, 1e12 - 2_500_000_000.0),
    };
    first * (1.0 - first / mineable).powi(period as i32 - 1) / 100_000.0 * 1e6
}

/// Within 0.01%.
#[track_caller]
pub fn assert_close(actual: u64, expected: f64) {
    assert!((actual as f64 / expected - 1.0).abs() < 1e-4, "{actual} is not near {expected}");
}
