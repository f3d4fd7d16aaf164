//! `cargo xtask test`.

use std::ffi::OsString;
use std::process::Command;

use anyhow::Result;
use clap::ValueEnum;

use crate::beside::{self, Output};
use crate::build::{self, Upto};
use crate::host::Host;
use crate::members::Members;
use crate::process::{Run, Steps};
use crate::program::Program;
use crate::{baseline, browser, client, cpi, node, sbpf};

pub const DEMOS: [&str; 6] = ["zodiac", "stargrid", "modragon", "pass", "market", "exit"];

#[derive(Clone, Copy, ValueEnum)]
pub enum Part {
    /// `rules`, `tools`, `programs`, `idl` and `cpi`
    Rust,
    /// The rules alone, with no derives
    Rules,
    /// The light crates: xtask and the simulator
    Tools,
    /// Every suite that runs on the VM, and the rules with their derives
    Programs,
    /// The IDLs against the released ones
    Idl,
    /// A crate that depends on the programs by git URL
    Cpi,
    /// The TypeScript packages
    Npm,
    /// Every demo
    Demo,
    /// A short soak
    Soak,
    /// The web app, in Chromium
    Web,
    /// Of `programs`, only Zodiac
    Zodiac,
    /// Of `programs`, only StarGrid
    Stargrid,
    /// Of `programs`, only MODragon
    Modragon,
    /// Of `programs`, only the pass
    Pass,
    /// Of `programs`, only the market
    Market,
    /// Of `programs`, only the arithmetic on the VM
    Toolchain,
    /// Of `programs`, only the compute budgets and their baseline
    Bench,
    /// Of `programs`, only the recorded releases' accounts
    Compatibility,
    /// Of `programs`, only the fuzzer's short runs
    Fuzz,
}

impl Part {
    const RUST: [Self; 5] = [Self::Rules, Self::Tools, Self::Programs, Self::Idl, Self::Cpi];
    const TYPESCRIPT: [Self; 4] = [Self::Npm, Self::Demo, Self::Soak, Self::Web];

    /// `arguments` go to the part's test runner.
    pub fn run(self, arguments: &[OsString]) -> Result<()> {
        self.build()?;
        self.run_built(arguments)
    }

    fn build(self) -> Result<()> {
        match self {
            Self::Rust => {
                build::programs(&Program::ALL, Upto::Client).and_then(|()| build::probes())
            }
            Self::Rules | Self::Cpi => Ok(()),
            // The simulator reads its settings with the migration's reader, which asks the WASM.
            Self::Tools => client::build(),
            Self::Programs | Self::Pass | Self::Market | Self::Fuzz => {
                build::programs(&Program::ALL, Upto::Program).and_then(|()| build::probes())
            }
            Self::Idl => build::programs(&Program::ALL, Upto::Idl),
            Self::Npm | Self::Demo | Self::Soak | Self::Web => build::local_stack(),
            Self::Zodiac => build::programs(&[Program::Zodiac], Upto::Program),
            Self::Stargrid => build::programs(&[Program::Stargrid], Upto::Program),
            Self::Modragon => build::programs(&[Program::Modragon], Upto::Program),
            Self::Toolchain => build::probes(),
            Self::Bench | Self::Compatibility => build::programs(&Program::ALL, Upto::Program),
        }
    }

    fn run_built(self, arguments: &[OsString]) -> Result<()> {
        // The bench's baseline holds only for the compiler that it was recorded with.
        let compiler = sbpf::uses_anza().then_some(("TRINE_BUILT_BY_ANZA", "1"));
        let test = |runner: &mut Command| runner.args(arguments).envs(compiler).run_to_stdout();
        match self {
            Self::Rust => run_each(&Self::RUST, arguments),
            Self::Rules => {
                let features = Program::ALL.map(Program::name).join(",");
                test(Host::light()?.cargo("test", &["trine-rules"]).args(["--features", &features]))
            }
            Self::Tools => {
                test(Host::light()?.cargo("test", &Members::read()?.light).arg("--no-fail-fast"))
            }
            Self::Programs => {
                test(Host::heavy()?.cargo("test", &Members::read()?.heavy).arg("--no-fail-fast"))
            }
            Self::Idl => baseline::check(),
            Self::Cpi => cpi::check(),
            Self::Npm => test(node::script("test").env("CHROMIUM", browser::chromium()?)),
            Self::Demo => {
                DEMOS.into_iter().try_for_each(|name| test(node::script("demo").arg(name)))
            }
            Self::Soak => test(node::script("soak").arg("--short")),
            Self::Web => test(node::script("e2e").env("CHROMIUM", browser::chromium()?)),
            Self::Zodiac
            | Self::Stargrid
            | Self::Modragon
            | Self::Pass
            | Self::Market
            | Self::Toolchain
            | Self::Bench
            | Self::Compatibility
            | Self::Fuzz => {
                let name = self.name();
                test(
                    Host::heavy()?
                        .cargo("test", &[format!("{name}-tests")])
                        .args(["--test", &name]),
                )
            }
        }
    }

    fn name(self) -> String {
        self.to_possible_value().expect("no part is hidden").get_name().to_owned()
    }
}

/// The TypeScript parts often wait for a chain, and the Rust parts take up that slack.
pub fn everything() -> Result<()> {
    build::local_stack()?;
    beside::run(&["test", "rust"], Output::Afterwards, || run_each(&Part::TYPESCRIPT, &[]))
}

fn run_each(parts: &[Part], arguments: &[OsString]) -> Result<()> {
    let mut steps = Steps::default();
    for part in parts {
        steps.run(&format!("test {}", part.name()), || part.run_built(arguments));
    }
    steps.finish()
}
