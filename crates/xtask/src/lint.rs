//! `cargo xtask lint`.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::host::Host;
use crate::members::Members;
use crate::process::{self, Run, Steps};
use crate::program::Program;
use crate::{client, files, idl, node, places};

const BUILTINS: &str = "crates/sbpf-builtins/Cargo.toml";
/// Sources outside the workspace, which `cargo fmt` does not find.
const LOOSE_SOURCES: [&str; 3] = [
    "crates/sbpf-builtins/src/lib.rs",
    "crates/xtask/token-swap/src/lib.rs",
    "tests/cpi/src/lib.rs",
];

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Part {
    /// That the IDLs and the TypeScript client are up to date
    Generated,
    /// Formatting, lints and types
    Source,
}

pub fn run(part: Option<Part>) -> Result<()> {
    process::require("cargo-fmt", "Install it: rustup component add rustfmt")?;
    process::require("cargo-clippy", "Install it: rustup component add clippy")?;
    let mut steps = Steps::default();
    match part {
        // The types need the client.
        Some(Part::Source) => client::build()?,
        _ => generated(&mut steps),
    }
    if part != Some(Part::Generated) {
        source(&mut steps);
    }
    steps.finish()
}

fn generated(steps: &mut Steps) {
    steps.run("IDLs up to date", || {
        unchanged_by(&Program::ALL.map(Program::idl_file), || {
            Program::ALL.into_iter().try_for_each(idl::build)
        })
    });
    steps.run("client up to date", || {
        let mut made = Program::ALL.map(Program::generated_dir).to_vec();
        made.push(places::root().join("idl/flat"));
        unchanged_by(&made, client::build)
    });
}

fn source(steps: &mut Steps) {
    steps.run("rustfmt", rustfmt);
    steps.run("rules alone", rules_alone);
    steps.run("tsc", || node::script("typecheck").run());
    steps.run("ESLint and Prettier", || node::script("lint").run());
    steps.run("clippy", clippy);
}

fn rustfmt() -> Result<()> {
    process::cargo().args(["fmt", "--check"]).run()?;
    let mut rustfmt = Command::new("rustfmt");
    rustfmt
        .args(["--check", "--edition=2024"])
        .args(LOOSE_SOURCES)
        .current_dir(places::root())
        .run()
}

/// A workspace build turns on every feature, which would hide a use of std or of another game.
fn rules_alone() -> Result<()> {
    let host = Host::light()?;
    Program::ALL.into_iter().try_for_each(|program| {
        deny_warnings(host.cargo("clippy", &["trine-rules"]).args(["--features", program.name()]))
    })
}

fn clippy() -> Result<()> {
    let members = Members::read()?;
    let light = Host::light()?;
    deny_warnings(light.cargo("clippy", &members.light).arg("--all-targets"))?;
    let mut builtins = light.cargo("clippy", &["sbpf-builtins"]);
    deny_warnings(
        builtins.args(["--manifest-path", BUILTINS]).env("RUSTC_BOOTSTRAP", "sbpf_builtins"),
    )?;
    deny_warnings(Host::heavy()?.cargo("clippy", &members.heavy).arg("--all-targets"))
}

fn deny_warnings(clippy: &mut Command) -> Result<()> {
    clippy.args(["--", "--deny", "warnings"]).run()
}

fn unchanged_by(paths: &[PathBuf], regenerate: impl FnOnce() -> Result<()>) -> Result<()> {
    let digest = |path: &PathBuf| files::digest(std::slice::from_ref(path)).ok();
    let before: Vec<_> = paths.iter().map(digest).collect();
    regenerate()?;
    let stale: Vec<_> = (paths.iter().zip(before))
        .filter(|(path, before)| digest(path) != *before)
        .map(|(path, _)| places::shown(path).to_string())
        .collect();
    ensure!(stale.is_empty(), "stale, and now made again; commit: {}", stale.join(", "));
    Ok(())
}
