//! The browser for the web app's tests.

use std::env;
use std::path::PathBuf;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{self, Run, status};

const NAMES: [&str; 4] = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/// Finds Chromium. Installs it only where that takes no password: as root, with apt.
pub fn chromium() -> Result<PathBuf> {
    if find().is_none() && process::find("apt-get").is_some() && is_root()? {
        status("Installing", "Chromium");
        for arguments in
            [&["update"][..], &["install", "--yes", "--no-install-recommends", "chromium"]]
        {
            Command::new("apt-get")
                .args(arguments)
                .env("DEBIAN_FRONTEND", "noninteractive")
                .run()?;
        }
    }
    find().context(
        "the web tests need Chromium. Install it (on Debian: apt-get install chromium), \
         or set CHROMIUM to the path of Chromium or Chrome",
    )
}

fn find() -> Option<PathBuf> {
    env::var_os("CHROMIUM").map(PathBuf::from).or_else(|| NAMES.into_iter().find_map(process::find))
}

fn is_root() -> Result<bool> {
    Ok(Command::new("id").arg("-u").read()?.trim() == "0")
}
