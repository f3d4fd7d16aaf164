//! Tools that their makers publish only as a crate.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::process::Run;
use crate::{files, places};

/// These have most of a thousand dependencies each and run for minutes, so they are not optimised.
const QUICKEST_BUILD: [&str; 4] =
    ["debug=false", "debug-assertions=false", "overflow-checks=false", "incremental=false"];

pub struct Tool {
    /// Its folder in the cache, before the version.
    pub name: &'static str,
    pub package: &'static str,
    pub version: &'static str,
    pub binary: &'static str,
}

impl Tool {
    /// Builds the binary into the cache, once. `prepare` adds what the build needs to the command.
    pub fn install(&self, prepare: impl FnOnce(&mut Command) -> Result<()>) -> Result<PathBuf> {
        let Self { name, package, version, binary } = self;
        let folder = format!("{name}-{version}");
        let dir = files::install(&folder, |dir| {
            // Outside `dir`, so that an interrupted build resumes.
            let target = places::cache()?.join("builds").join(&folder);
            let mut cargo = Command::new("cargo");
            cargo.args(["install", &format!("{package}@{version}"), "--bin", binary]);
            cargo.args(["--locked", "--debug"]);
            for setting in QUICKEST_BUILD {
                cargo.args(["--config", &format!("profile.dev.{setting}")]);
            }
            prepare(&mut cargo)?;
            cargo.arg("--root").arg(dir).arg("--target-dir").arg(&target).run()?;
            files::remove_dir(&target)
        })?;
        Ok(dir.join("bin").join(binary))
    }
}
