//! The recorded figures, above which today's may rise only a little.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::Figures;

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/baseline.json");
const ALLOWED_RISE_PERCENT: u64 = 3;

#[derive(Deserialize)]
pub struct Baseline(BTreeMap<String, Recorded>);

#[derive(Deserialize)]
struct Recorded {
    cu: u64,
    worst: u64,
}

impl Baseline {
    pub fn read() -> Result<Self> {
        Self::parse(&fs::read_to_string(FILE).context(FILE)?).context(FILE)
    }

    pub fn parse(json: &str) -> Result<Self> {
        Ok(serde_json::from_str(json)?)
    }

    pub fn record(figures: &Figures) -> Result<()> {
        fs::write(FILE, figures.to_json()).context(FILE)
    }

    /// A line for each figure that has risen too far, or that only one side has.
    pub fn departures(&self, figures: &Figures) -> Vec<String> {
        let gone = self.0.keys().filter(|name| !figures.0.contains_key(*name));
        let mut lines = Vec::from_iter(gone.map(|name| format!("{name} is no longer measured")));
        for (name, figure) in &figures.0 {
            let Some(recorded) = self.0.get(name) else {
                lines.push(format!("{name} is not in the baseline"));
                continue;
            };
            let pairs =
                [("median", recorded.cu, figure.cu), ("worst", recorded.worst, figure.worst)];
            for (which, old, new) in pairs {
                if new * 100 > old * (100 + ALLOWED_RISE_PERCENT) {
                    lines.push(format!("the {which} of {name} rose from {old} to {new} CU"));
                }
            }
        }
        lines
    }
}
