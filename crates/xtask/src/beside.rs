//! Another xtask command that runs meanwhile, on the cores that this one leaves idle.

use std::fs::File;
use std::io;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::{files, places};

pub enum Output {
    /// Among this command's own lines, for progress.
    Mixed,
    /// In one piece at the end, for results.
    Afterwards,
}

/// Does `work` and `cargo xtask ARGUMENTS` at once, and waits for both.
pub fn run(arguments: &[&str], output: Output, work: impl FnOnce() -> Result<()>) -> Result<()> {
    let name = arguments.join(" ");
    let log = places::root().join(format!("target/logs/{}.log", arguments.join("-")));
    let mut other = Command::new("nice");
    other.args(["-n", "19"]).arg(std::env::current_exe()?).args(arguments);
    other.env("CARGO_MANIFEST_DIR", places::root().join("crates/xtask"));
    if let Output::Afterwards = output {
        files::create_parent(&log)?;
        let file = File::create(&log)?;
        other.stdout(file.try_clone()?).stderr(file);
    }
    let mut child = other.spawn().context("cannot start nice")?;
    let own = work();
    let status = child.wait()?;
    if let Output::Afterwards = output {
        io::copy(&mut File::open(&log)?, &mut io::stdout())?;
    }
    match own {
        Err(error) if !status.success() => Err(error.context(format!("`{name}` failed too"))),
        own => {
            ensure!(status.success(), "`{name}` failed");
            own
        }
    }
}
