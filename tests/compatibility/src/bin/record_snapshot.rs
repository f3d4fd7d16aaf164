//! Records a release's snapshots beside the older ones.

use std::fs;

use anyhow::{Context, Result, ensure};
use compatibility_tests::{STORIES, snapshots_folder};

fn main() -> Result<()> {
    let release = std::env::args().nth(1).context("usage: cargo xtask record-snapshot RELEASE")?;
    ensure!(
        release.starts_with(|first: char| first.is_ascii_alphanumeric())
            && release.chars().all(|it| it.is_ascii_alphanumeric() || ".-_+".contains(it)),
        "{release:?} cannot name a release. Use letters, digits and dots, as in 0.2.0"
    );
    let folder = snapshots_folder().join(&release);
    ensure!(!folder.exists(), "{release} is already recorded. Give the new release's name");

    let snapshots = STORIES.map(|story| (story.file_in(&folder), story.record()));
    fs::create_dir_all(&folder)?;
    for (file, snapshot) in snapshots {
        fs::write(&file, snapshot.to_string()).with_context(|| file.display().to_string())?;
        println!("{}: {} accounts", file.display(), snapshot.accounts.len());
    }
    Ok(())
}
