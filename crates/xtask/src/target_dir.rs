//! Cargo target folders in the cache, shared by every checkout.
//!
//! Cargo gives a workspace's crates the same file names in every checkout, and judges them fresh by
//! file time, so one checkout could get another's code. A folder therefore has one owner at a time,
//! and a new owner makes cargo forget the local crates. Registry crates are kept.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::{files, places};

/// Holds the folder for this checkout. Commands of one checkout can hold it together.
pub struct TargetDir {
    path: PathBuf,
    _lease: File,
}

impl TargetDir {
    pub fn open(name: &str) -> Result<Self> {
        Self::open_for(places::cache()?.join(name), places::root())
    }

    fn open_for(path: PathBuf, checkout: &Path) -> Result<Self> {
        let owner = path.join("checkout");
        let name = checkout.as_os_str().as_encoded_bytes();
        loop {
            let lease = files::open_lock(&path)?;
            lease.lock_shared()?;
            if files::holds(&owner, name) {
                return Ok(Self { path, _lease: lease });
            }
            drop(lease);
            let _alone = files::lock(&path)?;
            if !files::holds(&owner, name) {
                forget_crates(&path, &local_crates(checkout))?;
                files::write(&owner, name)?;
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }
}

/// The name of every crate under `dir`, inside the workspace or not.
fn local_crates(dir: &Path) -> Vec<String> {
    let manifest = std::fs::read_to_string(dir.join("Cargo.toml")).unwrap_or_default();
    let name = manifest.lines().find_map(|line| line.strip_prefix("name = "));
    let folders = files::children(dir).into_iter().filter(|child| {
        child.is_dir() && !["target", "node_modules", ".git"].iter().any(|n| child.ends_with(n))
    });
    let own = name.map(|name| name.trim_matches('"').to_owned());
    own.into_iter().chain(folders.flat_map(|folder| local_crates(&folder))).collect()
}

/// Removes `[TARGET/]PROFILE/.fingerprint/CRATE-HASH`, without which cargo builds a crate again.
fn forget_crates(target_dir: &Path, crates: &[String]) -> Result<()> {
    let profiles = files::children(target_dir)
        .into_iter()
        .flat_map(|child| files::children(&child).into_iter().chain([child]));
    for record in profiles.flat_map(|profile| files::children(&profile.join(".fingerprint"))) {
        let name = record.file_name().unwrap_or_default().to_string_lossy();
        if name.rsplit_once('-').is_some_and(|(name, _)| crates.iter().any(|local| local == name)) {
            files::remove_dir(&record)?;
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::process::Command;

    use super::*;
    use crate::process::Run;

    #[test]
    fn each_checkout_runs_its_own_code() -> Result<()> {
        let dir = std::env::temp_dir().join(format!("trine-checkouts-{}", std::process::id()));
        // Both are written before either is built, so file times cannot tell cargo of a change.
        for checkout in ["first", "second"] {
            let manifest = "[package]\nname = \"greeter\"\nedition = \"2024\"\n[workspace]\n";
            files::write(&dir.join(checkout).join("Cargo.toml"), manifest)?;
            let source = format!("fn main() {{ print!(\"{checkout}\") }}");
            files::write(&dir.join(checkout).join("src/main.rs"), source)?;
        }
        for checkout in ["first", "second", "first"] {
            let target = TargetDir::open_for(dir.join("shared"), &dir.join(checkout))?;
            let mut cargo = Command::new("cargo");
            cargo.args(["run", "--quiet", "--target-dir"]).arg(target.path());
            assert_eq!(cargo.current_dir(dir.join(checkout)).read()?, checkout);
        }
        files::remove_dir(&dir)
    }
}
