//! `cargo xtask fuzz`.

use std::process::Command;

use anyhow::Result;

use crate::build::{self, Upto};
use crate::faults;
use crate::host::{Host, Profile};
use crate::process::{Run, Steps};
use crate::program::Program;

#[derive(clap::Args)]
pub struct Options {
    /// The program to play [default: all]
    program: Option<Program>,
    /// How many steps for each program
    #[arg(long, default_value_t = 100_000, value_parser = clap::value_parser!(u64).range(1..))]
    steps: u64,
    /// Decides every key and every step
    #[arg(long, default_value_t = 1)]
    seed: u64,
    /// Play the script that a failed run printed
    #[arg(long, value_name = "SCRIPT", requires = "program", conflicts_with_all = ["steps", "seed"])]
    replay: Option<String>,
    /// Plant each fault of tests/fuzz/faults.json in a copy, and fail unless the fuzzer finds it
    #[arg(long, conflicts_with = "replay")]
    faults: bool,
    /// Play the same steps faster, after a longer first build
    #[arg(long)]
    optimised: bool,
}

pub fn run(options: &Options) -> Result<()> {
    let programs = options.program.map_or(Program::ALL.to_vec(), |program| vec![program]);
    // The pass and the market are played with the games.
    build::programs(&Program::ALL, Upto::Program)?;
    build::probes()?;
    let (host, profile) = match options.optimised {
        true => (Host::light()?, Profile::Optimised),
        false => (Host::heavy()?, Profile::Debug),
    };
    let fuzzer = host.binary("fuzz-tests", "trine-fuzz", profile)?;
    let mut steps = Steps::default();
    for program in programs {
        let command = |mode: &str| {
            let mut command = Command::new(&fuzzer);
            command.args([program.name(), mode]);
            match &options.replay {
                Some(script) => command.arg(script),
                None => command.args([options.steps, options.seed].map(|it| it.to_string())),
            };
            command
        };
        let result = match options {
            Options { faults: true, .. } => faults::try_each(program, || command("find")),
            Options { replay: Some(_), .. } => command("replay").run_to_stdout(),
            _ => command("run").run_to_stdout(),
        };
        steps.record(program.name(), result);
    }
    steps.finish()
}
