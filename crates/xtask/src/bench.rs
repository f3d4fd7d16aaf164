//! `cargo xtask bench`.

use std::process::Command;

use anyhow::{Result, ensure};

use crate::build::{self, Upto};
use crate::host::{Host, Profile};
use crate::process::{Run, status};
use crate::program::Program;
use crate::sbpf;

#[derive(clap::Args)]
pub struct Options {
    /// Print only the median and worst compute units, as JSON
    #[arg(long)]
    json: bool,
    /// Also make these figures the baseline that the tests compare with
    #[arg(long)]
    record: bool,
}

pub fn run(options: &Options) -> Result<()> {
    ensure!(
        !(options.record && sbpf::uses_anza()),
        "the baseline is of upstream Rust's code. Record it with TRINE_UPSTREAM_RUST=1"
    );
    build::programs(&Program::ALL, Upto::Program)?;
    let bench = Host::heavy()?.binary("bench-tests", "bench", Profile::Debug)?;
    status("Measuring", "every instruction");
    let flags = [options.json.then_some("--json"), options.record.then_some("--record")];
    Command::new(bench).args(flags.into_iter().flatten()).hand_over()
}
