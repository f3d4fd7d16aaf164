//! File operations that stay safe when several commands run at once, or one is killed.

use std::fs::{self, File, Permissions, TryLockError};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use sha2::{Digest, Sha256};

use crate::places;
use crate::process::status;

pub fn read(path: &Path) -> Result<Vec<u8>> {
    fs::read(path).with_context(|| format!("cannot read {}", places::shown(path)))
}

pub fn holds(path: &Path, contents: &[u8]) -> bool {
    fs::read(path).is_ok_and(|found| found == contents)
}

/// Replaces a file in one step. An unchanged file keeps its time, which cargo and watchers go by.
pub fn write(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref(), 0o644)
}

pub fn write_executable(path: &Path, contents: impl AsRef<[u8]>) -> Result<()> {
    replace(path, contents.as_ref(), 0o755)
}

fn replace(path: &Path, contents: &[u8], mode: u32) -> Result<()> {
    if holds(path, contents) {
        return Ok(());
    }
    create_parent(path)?;
    let draft = path.with_added_extension(format!("{}.part", std::process::id()));
    fs::write(&draft, contents)
        .and_then(|()| fs::set_permissions(&draft, Permissions::from_mode(mode)))
        .and_then(|()| fs::rename(&draft, path))
        .with_context(|| format!("cannot write {}", places::shown(path)))
}

pub fn create_parent(path: &Path) -> Result<()> {
    let parent = path.parent().context("the path has no folder")?;
    fs::create_dir_all(parent).with_context(|| format!("cannot create {}", parent.display()))
}

pub fn remove_dir(path: &Path) -> Result<()> {
    if path.exists() {
        fs::remove_dir_all(path).with_context(|| format!("cannot remove {}", path.display()))?;
    }
    Ok(())
}

/// The entries of a folder in name order, or none if there is no such folder.
pub fn children(dir: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(dir).into_iter().flatten().flatten();
    let mut paths: Vec<_> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub fn sha256(contents: impl AsRef<[u8]>) -> String {
    hex::encode(Sha256::digest(contents))
}

/// One hash over files, and over everything inside those that are folders.
pub fn digest(paths: &[PathBuf]) -> Result<String> {
    let mut hashes = String::new();
    for path in paths {
        hashes += &if path.is_dir() { digest(&children(path))? } else { sha256(read(path)?) };
    }
    Ok(sha256(hashes))
}

pub fn open_lock(path: &Path) -> Result<File> {
    let path = path.with_added_extension("lock");
    create_parent(&path)?;
    File::create(&path).with_context(|| format!("cannot create {}", path.display()))
}

/// Keeps other commands away from `path` until the result is dropped.
pub fn lock(path: &Path) -> Result<File> {
    let file = open_lock(path)?;
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        status("Waiting", format!("for another command that uses {}", places::shown(path)));
    }
    file.lock()?;
    Ok(file)
}

/// Fills a folder of the cache, once. What an interrupted attempt left is thrown away.
pub fn install(name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<PathBuf> {
    let dir = places::cache()?.join("tools").join(name);
    let finished = dir.join(".installed");
    if !finished.exists() {
        let _lock = lock(&dir)?;
        if !finished.exists() {
            status("Installing", format!("{name} into {} (first run only)", dir.display()));
            remove_dir(&dir)?;
            fill(&dir).with_context(|| format!("cannot install {name}"))?;
            write(&finished, "")?;
        }
    }
    Ok(dir)
}
