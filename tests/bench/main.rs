//! Holds the compiled programs to their budgets and to the recorded figures.

mod through_a_pass;

use std::collections::BTreeSet;
use std::sync::LazyLock;

use bench_tests::baseline::Baseline;
use bench_tests::{Figure, Figures, GAMES, SEEDS, Sample, budgets, tours};
use trine_harness::idl::Idl;
use trine_harness::{Engine, Options};

static FIGURES: LazyLock<Figures> = LazyLock::new(bench_tests::measure);

/// Today's figures, with one changed.
fn with(name: &str, change: impl FnOnce(&mut Figure)) -> Figures {
    let mut figures = FIGURES.clone();
    change(figures.0.get_mut(name).unwrap());
    figures
}

#[test]
fn every_instruction_is_measured_under_every_seed() {
    let measured = BTreeSet::from_iter(FIGURES.0.values().flat_map(|it| it.instruction.clone()));
    for game in GAMES {
        for name in Idl::of(game).instructions.names() {
            assert!(measured.contains(&format!("{game}.{name}")), "no tour sends {game}.{name}");
        }
    }
    for (name, figure) in &FIGURES.0 {
        assert_eq!(figure.samples as u64, SEEDS, "the samples of {name}");
    }
}

#[test]
fn every_budget_is_met() {
    let misses = budgets::misses(&FIGURES);
    assert!(misses.is_empty(), "\n{}", misses.join("\n"));
}

fn bytes_of(program: &str) -> u64 {
    let file = format!("{}/../../target/deploy/{program}.so", env!("CARGO_MANIFEST_DIR"));
    std::fs::metadata(file).unwrap().len()
}

#[test]
fn the_games_take_at_most_2400_kib_the_market_400_and_the_pass_300() {
    let games = ["zodiac", "stargrid", "modragon"];
    for (programs, kib) in [(&games[..], 2_400), (&["market"], 400), (&["pass"], 300)] {
        let bytes: u64 = programs.iter().copied().map(bytes_of).sum();
        assert!(bytes <= kib * 1_024, "{programs:?}: {bytes} bytes");
    }
}

#[test]
fn no_figure_has_risen_by_more_than_three_percent() {
    if std::env::var_os("TRINE_BUILT_BY_ANZA").is_some() {
        return eprintln!("The baseline is of upstream Rust's code. Set TRINE_UPSTREAM_RUST=1.");
    }
    let departures = Baseline::read().unwrap().departures(&FIGURES);
    assert!(
        departures.is_empty(),
        "\n{}\nIf that is intended, run `cargo xtask bench --record`.",
        departures.join("\n")
    );
}

/// The two engines ship different builds of the Token program, which are a few units apart.
#[test]
fn a_validators_bank_gives_the_same_samples_within_25_units() {
    for tour in tours::SEEDED {
        let [lite, bank] =
            [Engine::Lite, Engine::Bank].map(|engine| tour(Options { engine, seed: 0 }));
        assert_eq!(lite.len(), bank.len());
        for (lite, bank) in lite.into_iter().zip(bank) {
            assert!(lite.compute_units.abs_diff(bank.compute_units) <= 25, "{lite:?}, {bank:?}");
            assert_eq!(Sample { compute_units: bank.compute_units, ..lite }, bank);
        }
    }
}

#[test]
fn a_budget_is_missed_from_one_unit_above_it() {
    let (bare, fight) = (FIGURES.cu("metaplex.mint"), FIGURES.cu("zodiac.fight"));
    let limits = [
        ("zodiac.bid", 20_000),
        ("modragon.lay", bare + 28_000),
        ("zodiac.fight_10k", fight + fight / 10),
    ];
    for (name, limit) in limits {
        let missed = |cu| {
            let misses = budgets::misses(&with(name, |figure| figure.cu = cu));
            misses.iter().any(|line| line.contains(name))
        };
        assert!(!missed(limit) && missed(limit + 1), "{name}");
    }
}

#[test]
fn the_baseline_allows_three_percent_and_no_new_or_lost_name() {
    let bid = |cu, worst| with("zodiac.bid", |figure| (figure.cu, figure.worst) = (cu, worst));
    let baseline = Baseline::parse(&bid(10_000, 20_000).to_json()).unwrap();
    assert!(baseline.departures(&bid(10_300, 20_600)).is_empty());
    assert!(baseline.departures(&bid(5_000, 5_000)).is_empty());
    assert_eq!(
        baseline.departures(&bid(10_301, 20_601)),
        [
            "the median of zodiac.bid rose from 10000 to 10301 CU",
            "the worst of zodiac.bid rose from 20000 to 20601 CU"
        ]
    );

    let mut renamed = FIGURES.clone();
    let figure = renamed.0.remove("zodiac.bid").unwrap();
    renamed.0.insert("zodiac.offer".into(), figure);
    assert_eq!(
        baseline.departures(&renamed),
        ["zodiac.bid is no longer measured", "zodiac.offer is not in the baseline"]
    );
}

#[test]
fn a_figure_is_the_upper_median_and_the_worst() {
    let sample = |compute_units| Sample {
        name: "game.play".into(),
        instruction: None,
        compute_units,
        bytes: 1_000,
        locked: -123_456,
    };
    let figures = Figures::of([4_000, 1_234_567, 1_000, 2_000].map(sample).into());
    assert_eq!(figures.to_json(), "{\n  \"game.play\": {\"cu\": 4000, \"worst\": 1234567}\n}\n");
    let row = figures.to_string().lines().last().unwrap().replace(' ', "");
    assert_eq!(row, "|game.play|4,000|1,234,567||1,000|-123,456|");
}
