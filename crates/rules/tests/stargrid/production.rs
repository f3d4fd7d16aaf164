use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use trine_rules::stargrid::*;

use crate::{grid_in, real};

fn new_player() -> Stages {
    Stages {
        element: Element::Water,
        driver_size: FIRST_SIZE,
        partners: 0,
        counter_size: FIRST_SIZE,
        land: planet_capacity(FIRST_SIZE),
        planet_size: Some(FIRST_SIZE),
    }
}

fn produce(stages: Stages, energy: u64) -> Production {
    let row = Period::open(1, &grid_in(0)).unwrap();
    stages.produce(row.cost(Element::Water, energy).unwrap(), &row, &Pace::default()).unwrap()
}

#[test]
fn a_new_player_has_the_manuals_figures() {
    assert_eq!(format!("{:.1}", real(conversion_rate(FIRST_SIZE)) * 100.0), "29.9");
    assert_eq!(format!("{:.3}", real(planet_capacity(FIRST_SIZE))), "6.092");
    let made = produce(new_player(), 10 * ONE);
    let chain = format!("{:.0} {:.2} {:.3}", real(made.en_b), real(made.en_d), real(made.en_p));
    assert_eq!(chain, "10 2.99 0.894");
}

#[test]
fn rates_and_capacities_are_within_a_hundredth_of_a_percent() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    for _ in 0..200_000 {
        let size = (1e7 * 10f64.powf(rng.random_range(0.0..5.5))) as u64;
        let c = real(size);
        let rate = 1.0 - (2.0 * c).powf(0.65) / c;
        let capacity = c - (2.0 * c).powf(0.455);
        assert!((real(conversion_rate(size)) / rate - 1.0).abs() < 1e-5, "rate at {c}");
        assert!((real(planet_capacity(size)) / capacity - 1.0).abs() < 1e-5, "capacity at {c}");
    }
}

#[test]
fn a_full_driver_means_a_full_counter_and_planet() {
    for energy in [10 * ONE, 500 * ONE] {
        let made = produce(new_player(), energy);
        let growth = (made.driver_growth, made.counter_growth, made.planet_growth);
        assert_eq!(growth, (500_000, 500_000, 100_000));
        assert_eq!(made.output, produce(new_player(), 10 * ONE).output);
    }
}

#[test]
fn a_later_stage_can_be_fuller_than_the_one_before() {
    let veteran = Stages { driver_size: 100 * ONE, ..new_player() };
    let made = produce(veteran, 50 * ONE);
    assert_eq!((made.driver_growth, made.counter_growth), (250_000, 500_000));
    let made =
        produce(Stages { driver_size: 20 * ONE, counter_size: 90 * ONE, ..veteran }, 10 * ONE);
    assert_eq!((made.driver_growth, made.counter_growth), (250_000, 250_000));
}

#[test]
fn land_caps_the_output() {
    assert_eq!(produce(Stages { land: ONE / 2, ..new_player() }, 10 * ONE).output, 493_585);
    assert_eq!(produce(Stages { land: 0, ..new_player() }, 10 * ONE).output, 0);
}

#[test]
fn trust_adds_half_a_point_a_wallet_up_to_five_and_never_passes_the_whole() {
    let rate = |partners, driver_size| {
        produce(Stages { partners, driver_size, ..new_player() }, 10 * ONE).driver_rate
    };
    let alone = rate(0, FIRST_SIZE);
    let bonuses = [1, 9, 10, 11, u32::MAX].map(|partners| rate(partners, FIRST_SIZE) - alone);
    assert_eq!(bonuses, [5_000, 45_000, 50_000, 50_000, 50_000]);
    assert_eq!(rate(10, 100_000 * ONE), ONE);
}

#[test]
fn levels_are_two_and_a_half_apart() {
    let levels = [10_000_000, 12_499_999, 12_500_000, 29_999_999, 30_000_000];
    assert_eq!(levels.map(|size| level(size, &Pace::default())), [0, 0, 1, 7, 8]);
}

#[test]
fn all_players_together_never_earn_more_than_the_maximum() {
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let giant = Stages {
        driver_size: 1 << 40,
        counter_size: 1 << 40,
        land: 1 << 40,
        partners: 10,
        ..new_player()
    };
    for _ in 0..500 {
        let mut row = Period::open(rng.random_range(1..4_000), &grid_in(0)).unwrap();
        let burns: Vec<Fuel> = (0..rng.random_range(1..30))
            .map(|_| rng.random_range(1..1 << 50))
            .map(|amount| Fuel { bridged: amount, native: amount })
            .collect();
        burns.iter().for_each(|&fuel| row.burned.credit(Element::Water, fuel).unwrap());
        let output = |&fuel| giant.produce(fuel, &row, &Pace::default()).unwrap().output;
        let paid: u64 = burns.iter().map(output).sum();
        let maximum = period_maximum(Element::Water, row.number, &Pace::default());
        assert!(paid <= maximum && paid > maximum / 10 * 9);
    }
}
