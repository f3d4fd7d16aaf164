//! Builds for this machine that depend on the validator's crates.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::process::{self, Run, status};
use crate::target_dir::TargetDir;
use crate::{files, places};

/// Cargo picks dependencies' features from the packages that a command selects. Always selecting
/// these two keeps the features the same, so that some 900 crates compile once.
const ALWAYS: [&str; 2] = ["trine-chain", "trine-harness"];

pub struct Host {
    target: TargetDir,
}

impl Host {
    pub fn open() -> Result<Self> {
        // Some of the validator's crates build C libraries, OpenSSL among them.
        for tool in ["cc", "c++", "make", "perl"] {
            process::require(
                tool,
                "On Debian or Ubuntu: apt-get install build-essential perl",
            )?;
        }
        Ok(Self {
            target: TargetDir::open("host")?,
        })
    }

    pub fn cargo(&self, verb: &str, packages: &[&str]) -> Command {
        let mut cargo = process::cargo();
        cargo.arg(verb).env("CARGO_TARGET_DIR", self.target.path());
        for package in packages.iter().chain(&ALWAYS) {
            cargo.args(["-p", package]);
        }
        cargo
    }
}

/// Builds a binary and puts it in `target/bin`, where another checkout's build cannot replace it.
pub fn binary(package: &str, name: &str) -> Result<PathBuf> {
    status("Building", name);
    let host = Host::open()?;
    host.cargo("build", &[package])
        .args(["--bin", name])
        .run()?;
    let copy = places::root().join("target/bin").join(name);
    files::write_executable(
        &copy,
        files::read(&host.target.path().join("debug").join(name))?,
    )?;
    Ok(copy)
}
