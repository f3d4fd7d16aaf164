//! The npm workspace.

use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::process::{self, Run, status};
use crate::{files, places};

const OLDEST_NODE: [u32; 2] = [20, 19];
const REMEDY: &str = "Install Node.js 20.19 or newer, with npm: https://nodejs.org/en/download";

pub fn check_version() -> Result<()> {
    process::require("npm", REMEDY)?;
    let version = Command::new(process::require("node", REMEDY)?).arg("--version").read()?;
    let numbers =
        version.trim_start_matches('v').split('.').map_while(|part| part.parse::<u32>().ok());
    ensure!(numbers.ge(OLDEST_NODE), "Node.js {} is too old. {REMEDY}", version.trim());
    Ok(())
}

/// Installs the packages, unless they already match the lock file.
pub fn install() -> Result<()> {
    check_version()?;
    let _lock = files::lock(&places::root().join("target/npm"))?;
    if !matches_lock_file()? {
        status("Installing", "npm packages");
        Command::new("npm")
            .args(["ci", "--no-audit", "--no-fund"])
            .current_dir(places::root())
            .run()?;
    }
    Ok(())
}

/// Compares the lock file with npm's own record of what it last installed.
fn matches_lock_file() -> Result<bool> {
    let packages = |file: &str| -> Result<Value> {
        let lock: Value = serde_json::from_slice(&files::read(&places::root().join(file))?)?;
        Ok(lock["packages"].clone())
    };
    let wanted = packages("package-lock.json")?;
    let wanted = wanted.as_object().context("package-lock.json lists no packages")?;
    let Ok(installed) = packages("node_modules/.package-lock.json") else {
        return Ok(false);
    };
    Ok(wanted.iter().all(|(path, package)| match installed.get(path) {
        Some(found) => found["version"] == package["version"],
        // The root is never listed, nor are packages for other platforms.
        None => path.is_empty() || package["optional"] == true || package["devOptional"] == true,
    }))
}

/// A script of the root package. It starts where the user stands, which npm passes on as `INIT_CWD`.
pub fn script(name: &str) -> Command {
    let mut npm = Command::new("npm");
    npm.arg("--prefix").arg(places::root()).args(["run", "--silent", name, "--"]);
    npm
}
