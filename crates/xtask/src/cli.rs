use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};
use clap::builder::PossibleValuesParser;

use crate::build::{self, Upto};
use crate::host::{Host, Profile};
use crate::process::Run;
use crate::program::Program;
use crate::test::{self, Part};
use crate::{baseline, bench, client, fuzz, lint, node, places, rehearse};

/// Builds, tests and runs Trine. Each command installs what it needs.
#[derive(clap::Parser)]
#[command(bin_name = "cargo xtask")]
pub enum Cli {
    /// Run a local chain with the games, the keeper and the web app, until Ctrl-C
    Play(Forwarded),
    /// Watch a scripted game on a chain of its own
    Demo {
        /// A game, or `exit`: players leave with no studio, keeper or beacon [default: the games]
        #[arg(value_parser = PossibleValuesParser::new(test::DEMOS))]
        name: Option<String>,
    },
    /// Run the `trine` command
    #[command(name = "cli")]
    Trine(Forwarded),
    /// Build the programs, their IDLs and the TypeScript client
    Build {
        /// The program to build [default: all]
        program: Option<Program>,
        /// Stop after the programs
        #[arg(long)]
        no_idl: bool,
        /// Stop after the IDLs
        #[arg(long)]
        no_client: bool,
    },
    /// Run every test, or one part of them
    Test {
        part: Option<Part>,
        /// Passed to the part's test runner, such as a filter
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<OsString>,
    },
    /// Measure every instruction on the compiled programs
    Bench(bench::Options),
    /// Measure the server and the index under a crowd, through a counting proxy
    BenchLoad(Forwarded),
    /// Play the compiled programs at random, and check their books after every step
    Fuzz(fuzz::Options),
    /// Play all three games through faulty RPC endpoints, and check that nothing is lost
    Soak(Forwarded),
    /// Play a year of bots on a game's rules, and write a report on its economy
    Sim(Forwarded),
    /// Check formatting, lints and types, and that generated files are up to date
    Lint { part: Option<lint::Part> },
    /// Go through a studio's deployment and upgrade with the Anchor CLI, on a local chain
    Rehearse {
        /// Use Agave's own solana-test-validator, which is built from source on the first run
        #[arg(long)]
        agave: bool,
    },
    /// Record today's IDLs as the released ones, which the tests then protect
    RecordIdl,
    /// Record the accounts of a played world, from which later programs must play on
    RecordSnapshot {
        /// The release's name, such as 0.2.0
        release: String,
    },
    /// Build the rules as WASM, and the TypeScript client from the IDLs as they are
    Wasm,
    /// Build the local chain, as target/bin/trine-chain
    BuildChain,
    /// Build any program crate, as target/deploy/probes/NAME.so
    BuildProbe { dir: PathBuf },
    /// Send each drand round of a file to the compiled program
    CheckRounds { file: PathBuf },
}

/// Arguments for another program, `--help` included.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
pub struct Forwarded {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<OsString>,
}

impl Cli {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Play(Forwarded { arguments }) => on_local_stack("play", arguments),
            Self::Demo { name } => on_local_stack("demo", name),
            Self::Trine(Forwarded { arguments }) => {
                client::build()?;
                node::script("cli").args(arguments).hand_over()
            }
            Self::Build { program, no_idl, no_client } => {
                let upto = match (no_idl, no_client) {
                    (true, _) => Upto::Program,
                    (false, true) => Upto::Idl,
                    (false, false) => Upto::Client,
                };
                build::programs(
                    &program.map_or(Program::ALL.to_vec(), |program| vec![program]),
                    upto,
                )
            }
            Self::Test { part, arguments } => {
                part.map_or_else(test::everything, |part| part.run(&arguments))
            }
            Self::Bench(options) => bench::run(&options),
            Self::BenchLoad(Forwarded { arguments }) => on_local_stack("bench-load", arguments),
            Self::Fuzz(options) => fuzz::run(&options),
            Self::Soak(Forwarded { arguments }) => on_local_stack("soak", arguments),
            Self::Sim(Forwarded { arguments }) => {
                client::build()?;
                let sim = Host::light()?.binary("trine-sim", "trine-sim", Profile::Release)?;
                Command::new(sim).arg("--checkout").arg(places::root()).args(arguments).hand_over()
            }
            Self::Rehearse { agave } => rehearse::run(agave),
            Self::Lint { part } => lint::run(part),
            Self::RecordIdl => {
                build::programs(&Program::ALL, Upto::Idl)?;
                baseline::record()
            }
            Self::RecordSnapshot { release } => {
                build::programs(&Program::ALL, Upto::Idl)?;
                let recorder = Host::heavy()?.binary(
                    "compatibility-tests",
                    "record-snapshot",
                    Profile::Debug,
                )?;
                Command::new(recorder).arg(release).hand_over()
            }
            Self::Wasm => client::build(),
            Self::BuildChain => build::chain().map(drop),
            Self::BuildProbe { dir } => build::probe(&dir),
            Self::CheckRounds { file } => {
                ensure!(file.exists(), "there is no file {}", file.display());
                build::programs(&[Program::Zodiac], Upto::Program)?;
                let checker =
                    Host::heavy()?.binary("shared-tests", "check-rounds", Profile::Debug)?;
                Command::new(checker).arg(file).hand_over()
            }
        }
    }
}

/// Builds the local stack, and becomes the npm script that runs on it.
fn on_local_stack(script: &str, arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Result<()> {
    build::local_stack()?;
    node::script(script).args(arguments).hand_over()
}
