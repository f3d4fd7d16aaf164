//! `cargo xtask build`, and what the other commands need built.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::beside::{self, Output};
use crate::host::{Host, Profile};
use crate::members::Members;
use crate::process::Steps;
use crate::program::Program;
use crate::{client, idl, node, outside, places, sbpf};

/// How far to go: each stage is made from the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Upto {
    Program,
    Idl,
    Client,
}

/// Builds ours and the outside programs that they call. One's failure does not stop another.
pub fn programs(programs: &[Program], upto: Upto) -> Result<()> {
    let mut steps = Steps::default();
    steps.record("Token Metadata", outside::token_metadata());
    for &program in programs {
        steps.record(program.name(), program_files(program, upto));
    }
    if programs.contains(&Program::Stargrid) {
        steps.record("Token Swap", outside::token_swap());
    }
    steps.finish()?;
    if upto == Upto::Client { client::build() } else { Ok(()) }
}

fn program_files(program: Program, upto: Upto) -> Result<()> {
    sbpf::build(&program.crate_dir(), &program.program_file())?;
    if upto >= Upto::Idl { idl::build(program) } else { Ok(()) }
}

/// Builds a program that is not one of ours, such as one that a test runs on the VM.
pub fn probe(dir: &Path) -> Result<()> {
    sbpf::build(dir, &places::deploy().join(format!("probes/{}.so", sbpf::library_name(dir)?)))
}

pub fn probes() -> Result<()> {
    Members::read()?.probes.iter().try_for_each(|dir| probe(dir))
}

pub fn chain() -> Result<PathBuf> {
    Host::heavy()?.binary("trine-chain", "trine-chain", Profile::Debug)
}

/// Everything that the TypeScript code needs to run a chain and play on it.
pub fn local_stack() -> Result<()> {
    // Checked first, so that nobody waits for the programs only to be told to install it.
    node::check_version()?;
    beside::run(&["build-chain"], Output::Mixed, || {
        programs(&Program::ALL, if idl::are_as_committed() { Upto::Program } else { Upto::Idl })?;
        client::build()
    })
}
