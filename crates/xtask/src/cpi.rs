//! Builds `tests/cpi` as an integrator would: outside the workspace, against a git URL.

use anyhow::Result;

use crate::process::{self, Run};
use crate::{build, files, places};

const PLACEHOLDER_URL: &str = "https://example.com/trine.git";

/// Cargo fetches the checkout's last commit, so this does not see uncommitted changes.
pub fn check() -> Result<()> {
    let root = places::root();
    let commit = process::git()?.args(["rev-parse", "HEAD"]).read()?;

    let (source, copy) = (root.join("tests/cpi"), root.join("target/cpi"));
    let _lock = files::lock(&copy)?;
    let manifest = String::from_utf8(files::read(&source.join("Cargo.toml"))?)?;
    let origin = format!("file://{}\", rev = \"{}", root.display(), commit.trim());
    files::write(&copy.join("Cargo.toml"), manifest.replace(PLACEHOLDER_URL, &origin))?;
    files::write(&copy.join("src/lib.rs"), files::read(&source.join("src/lib.rs"))?)?;
    // The workspace's versions, so that a newer release of some dependency cannot fail the test.
    files::write(&copy.join("Cargo.lock"), files::read(&root.join("Cargo.lock"))?)?;
    // Cargo's built-in git cannot fetch from a shallow clone.
    let mut fetch = process::cargo();
    fetch.arg("fetch").env("CARGO_NET_GIT_FETCH_WITH_CLI", "true").current_dir(&copy).run()?;
    build::probe(&copy)
}
