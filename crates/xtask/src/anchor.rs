//! The Anchor CLI.

use std::path::PathBuf;
use std::process::Command;

use anyhow::Result;

use crate::process::{self, Run};
use crate::registry::Tool;

/// Before 1.2, `anchor build` asks for platform tools that cannot make an sBPFv3 program.
const CLI: Tool =
    Tool { name: "anchor", package: "anchor-cli", version: "1.2.2", binary: "anchor" };

/// The version of Anza's platform tools that this CLI's `anchor build` uses.
pub const PLATFORM_TOOLS: &str = "v1.57";

/// The user's own `anchor` if it has the pinned version, or else one built from its crate.
pub fn cli() -> Result<PathBuf> {
    let is_pinned = |file: &PathBuf| {
        let answer = Command::new(file).arg("--version").read();
        answer.is_ok_and(|text| text.split_whitespace().last() == Some(CLI.version))
    };
    process::find("anchor").filter(is_pinned).map_or_else(|| CLI.install(|_| Ok(())), Ok)
}

#[test]
fn the_workspace_pins_the_version_that_is_rehearsed() -> Result<()> {
    let manifest = std::fs::read_to_string(crate::places::root().join("Anchor.toml"))?;
    assert!(manifest.contains(&format!("anchor_version = \"{}\"", CLI.version)));
    Ok(())
}
