use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use trine_rules::random::Dice;
use trine_rules::stargrid::*;

const DRAWS: usize = 1_000_000;

const EVEN: Strike = Strike {
    period: 1,
    base_damage: 25,
    attack: 1,
    luck: 1,
    target_defence: 1,
    target_luck: 1,
    target_health_milli: FULL_HEALTH_MILLI,
};

/// Asserts that `happens` comes up within five standard deviations of `odds`.
fn assert_odds(odds: f64, happens: impl Fn(&mut Dice) -> bool) {
    let mut rng = ChaCha8Rng::seed_from_u64(3);
    let seen = (0..DRAWS).filter(|_| happens(&mut Dice::new(rng.random()))).count();
    let deviation = (odds * (1.0 - odds) / DRAWS as f64).sqrt();
    assert!((seen as f64 / DRAWS as f64 - odds).abs() < 5.0 * deviation, "{seen} for {odds}");
}

#[test]
fn damage_is_25_times_attack_over_defence() {
    let damage = |attack, target_defence, critical| {
        Strike { attack, target_defence, ..EVEN }.blow(critical).damage_milli
    };
    assert_eq!([damage(1, 1, false), damage(1, 1, true)], [25_000, 50_000]);
    assert_eq!([damage(3, 2, false), damage(1, 3, false)], [37_500, 8_334]);
    assert_eq!(Strike { attack: u32::MAX, ..EVEN }.blow(true).health_left_milli, 0);
}

#[test]
fn luck_sets_the_odds_of_a_doubled_blow() {
    assert_odds(0.25, |dice| EVEN.roll(dice).critical);
    assert_odds(0.4, |dice| Strike { luck: 4, ..EVEN }.roll(dice).critical);
}

#[test]
fn half_of_all_counters_become_raiders() {
    let odds = RoleOdds { raider_bps: Settings::default().raider_bps, raider_attack: 1 };
    assert_odds(0.5, |dice| odds.roll(dice) == Role::Raider);
}
