//! The Anchor CLI.

use std::env::consts::{ARCH, OS};
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, ensure};

use crate::process::{self, Run};
use crate::{conda, files};

const VERSION: &str = "1.0.1";

/// The npm build needs glibc 2.39, which many systems lack, so it starts through conda's.
const LAUNCHER: &str = r#"#!/bin/sh
here=$(dirname "$0")
libs=$here/glibc/x86_64-conda-linux-gnu/sysroot/lib64
exec "$libs/ld-linux-x86-64.so.2" --library-path "$libs" "$here/node_modules/@anchor-lang/cli/anchor" "$@"
"#;

/// The user's own `anchor`, or else the build that its makers publish on npm.
pub fn cli() -> Result<PathBuf> {
    if let Some(installed) = process::find("anchor") {
        return Ok(installed);
    }
    ensure!(
        (OS, ARCH) == ("linux", "x86_64"),
        "`anchor` is needed but is not on PATH. Install it: https://www.anchor-lang.com/docs/installation"
    );
    let dir = files::install(&format!("anchor-{VERSION}"), |dir| {
        conda::create(&dir.join("glibc"), &["sysroot_linux-64=2.39"])?;
        let package = format!("@anchor-lang/cli@{VERSION}");
        let mut npm = Command::new("npm");
        npm.args(["install", "--no-audit", "--no-fund", &package, "--prefix"]).arg(dir).run()?;
        files::write_executable(&dir.join("anchor"), LAUNCHER)
    })?;
    Ok(dir.join("anchor"))
}
