//! `cargo xtask fuzz`.

use std::process::Command;

use anyhow::Result;

use crate::build::{self, Upto};
use crate::faults;
use crate::game::Game;
use crate::host::{Host, Profile};
use crate::process::{Run, Steps};

#[derive(clap::Args)]
pub struct Options {
    /// The game to play [default: all three]
    game: Option<Game>,
    /// How many steps for each game
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..))]
    steps: u64,
    /// Decides every key and every step
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play the script that a failed run printed
    #[arg(long, value_name = "SCRIPT", requires = "game", conflicts_with_all = ["steps", "seed"])]
    replay: Option<String>,
    /// Plant each fault of tests/fuzz/faults.json in a copy, and fail unless the fuzzer finds it
    #[arg(long, conflicts_with = "replay")]
    faults: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let games = options.game.map_or(Game::ALL.to_vec(), |game| vec![game]);
    build::games(&games, Upto::Program)?;
    let fuzzer = Host::heavy()?.binary("fuzz-tests", "trine-fuzz", Profile::Debug)?;
    let mut steps = Steps::default();
    for game in games {
        let command = |mode: &str| {
            let mut command = Command::new(&fuzzer);
            command.args([game.name(), mode]);
            match &options.replay {
                Some(script) => command.arg(script),
                None => command.args([options.steps, options.seed].map(|it| it.to_string())),
            };
            command
        };
        let result = match options {
            Options { faults: true, .. } => faults::try_each(game, || command("find")),
            Options { replay: Some(_), .. } => command("replay").run_to_stdout(),
            _ => command("run").run_to_stdout(),
        };
        steps.record(game.name(), result);
    }
    steps.finish()
}
