mod balance;
mod command;
mod runs;
mod settings;

use std::path::Path;
use std::sync::atomic::{AtomicU32, Ordering};

use trine_sim::outcome::{FeatureResult, Outcome, StrategyResult};
use trine_sim::settings::SettingsFile;
use trine_sim::{Game, Scenario};

const CHECKOUT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../..");
const SHIPPED: &str = include_str!("../../../../migrations/settings.toml");

/// The shipped file with each of `lines` in place of the one that has its key, commented or not.
fn shipped_with(lines: &[&str]) -> String {
    let mut all: Vec<&str> = SHIPPED.lines().collect();
    for line in lines {
        let start = format!("{} = ", line.split(' ').next().unwrap());
        let old = all.iter_mut().find(|old| old.trim_start_matches("# ").starts_with(&start));
        *old.expect(line) = line;
    }
    all.join("\n")
}

fn saved(text: &str) -> SettingsFile {
    static COUNT: AtomicU32 = AtomicU32::new(0);
    let name = format!("settings-{}.toml", COUNT.fetch_add(1, Ordering::Relaxed));
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    std::fs::write(&path, text).unwrap();
    SettingsFile { path, checkout: CHECKOUT.into() }
}

fn scenario(game: Game, bots: u32, days: u32) -> Scenario {
    Scenario { game, seed: 1, bots, days, assume: Vec::new() }
}

fn play(scenario: &Scenario, changes: &[&str]) -> Outcome {
    scenario.play(&saved(&shipped_with(changes))).unwrap()
}

fn fact(outcome: &Outcome, name: &str) -> f64 {
    outcome.facts.iter().find(|fact| fact.name.starts_with(name)).expect(name).value
}

fn feature<'a>(outcome: &'a Outcome, name: &str) -> &'a FeatureResult {
    outcome.features.iter().find(|feature| feature.name == name).expect(name)
}

fn strategy<'a>(outcome: &'a Outcome, name: &str) -> &'a StrategyResult {
    outcome.strategies.iter().find(|strategy| strategy.name == name).expect(name)
}
