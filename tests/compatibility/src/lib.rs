//! Shows that an upgrade strands nobody. See `docs/building.md`.
//!
//! A release plays each program's story halfway, and records every account as a [`Snapshot`], with
//! the outcomes of playing on. Every later program must reach those outcomes from those accounts.

mod snapshot;
mod stories;
mod text;

use std::path::PathBuf;

pub use snapshot::{Outcomes, Snapshot};
pub use stories::{STORIES, Story};

/// Has a folder for each release, with a file for each program that it had.
pub fn snapshots_folder() -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("snapshots")
}
