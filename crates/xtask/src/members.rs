//! The workspace's packages, sorted by how they are built.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::places;
use crate::process::{self, Run};

/// Packages that need neither Anchor nor the validator. Selecting one of them together with the
/// others could change a shared dependency's features, and so rebuild everything above it.
const LIGHT: [&str; 3] = ["xtask", "trine-rules-wasm", "trine-sim"];

pub struct Members {
    pub light: Vec<String>,
    pub heavy: Vec<String>,
    /// The folders of the programs that only tests run.
    pub probes: Vec<PathBuf>,
}

impl Members {
    pub fn read() -> Result<Self> {
        let metadata =
            process::cargo().args(["metadata", "--no-deps", "--format-version=1"]).read()?;
        let metadata: Value = serde_json::from_str(&metadata)?;
        let mut members = Self { light: Vec::new(), heavy: Vec::new(), probes: Vec::new() };
        for package in metadata["packages"].as_array().context("cargo listed no packages")? {
            let text =
                |field: &str| package[field].as_str().context("cargo's package list is incomplete");
            let name = text("name")?;
            let group = if LIGHT.contains(&name) { &mut members.light } else { &mut members.heavy };
            group.push(name.to_owned());

            let dir = Path::new(text("manifest_path")?).with_file_name("");
            let is_program = package["targets"][0]["crate_types"][0] == "cdylib";
            if is_program && dir.starts_with(places::root().join("tests")) {
                members.probes.push(dir);
            }
        }
        Ok(members)
    }
}
