//! Where the checkout, its outputs and the cache are.

use std::env;
use std::path::{self, Path, PathBuf};
use std::sync::LazyLock;

use anyhow::{Context, Result};

/// Read at run time, because checkouts that share a `CARGO_TARGET_DIR` share this binary too.
static ROOT: LazyLock<PathBuf> = LazyLock::new(|| {
    let xtask = variable("CARGO_MANIFEST_DIR").unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    xtask.ancestors().nth(2).expect("xtask lives in crates/xtask").to_owned()
});

pub fn root() -> &'static Path {
    &ROOT
}

/// Compiled programs, where Anchor looks for them.
pub fn deploy() -> PathBuf {
    root().join("target/deploy")
}

/// Toolchains and compiled dependencies, shared by every checkout.
pub fn cache() -> Result<PathBuf> {
    let cache = variable("TRINE_CACHE")
        .or_else(|| Some(variable("XDG_CACHE_HOME")?.join("trine")))
        .or_else(|| Some(env::home_dir()?.join(".cache/trine")))
        .context("there is no home folder to keep the cache in; set TRINE_CACHE to a folder")?;
    Ok(path::absolute(cache)?)
}

pub fn cargo_home() -> Result<PathBuf> {
    variable("CARGO_HOME")
        .or_else(|| Some(env::home_dir()?.join(".cargo")))
        .context("there is no home folder to find cargo's downloads in; set CARGO_HOME")
}

/// A path as messages show it: from the checkout's root, if it is inside.
pub fn shown(path: &Path) -> path::Display<'_> {
    path.strip_prefix(root()).unwrap_or(path).display()
}

fn variable(name: &str) -> Option<PathBuf> {
    env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from)
}
