//! Prints what every instruction costs. `cargo xtask bench` checks the arguments and runs this.

use std::io::{Write, stdout};

use anyhow::Result;
use bench_tests::baseline::Baseline;
use bench_tests::budgets;

fn main() -> Result<()> {
    let has = |flag: &str| std::env::args_os().any(|argument| argument == flag);
    let figures = bench_tests::measure();
    let text = if has("--json") { figures.to_json() } else { figures.to_string() };
    if has("--record") {
        Baseline::record(&figures)?;
    }
    stdout().write_all(text.as_bytes())?;
    for miss in budgets::misses(&figures) {
        eprintln!("warning: {miss}");
    }
    Ok(())
}
