//! Anza's `cargo build-sbf`.

use std::fs;
use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};

use super::Program;
use crate::anchor::PLATFORM_TOOLS;
use crate::files;
use crate::target_dir::TargetDir;

/// The compiler prints these and then succeeds.
const OVERFLOW_PHRASES: [&str; 3] = [
    "exceeded max offset",
    "overwrites values in the frame",
    "overflows the maximum allowed frame",
];

pub fn compile(dir: &Path, name: &str, own_target: Option<&Path>) -> Result<Program> {
    let shared = TargetDir::open("build-sbf")?;
    let target = own_target.unwrap_or(shared.path());
    let out_dir = target.join("out");
    let (log, writer) = io::pipe()?;
    let mut child = Command::new("cargo-build-sbf")
        .args(["--tools-version", PLATFORM_TOOLS, "--arch", "v3", "--sbf-out-dir"])
        .arg(&out_dir)
        .env("CARGO_TARGET_DIR", target)
        .current_dir(dir)
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let mut overflows = Vec::new();
    for line in BufReader::new(log).lines() {
        let line = line?;
        eprintln!("{line}");
        if OVERFLOW_PHRASES.iter().any(|phrase| line.contains(phrase)) {
            overflows.push(line);
        }
    }
    ensure!(child.wait()?.success(), "`cargo build-sbf` failed");

    let file = format!("{name}.so");
    let unstripped = fs::read(target.join("sbpfv3-solana-solana/release").join(&file));
    let symbols = String::from_utf8_lossy(&unstripped.unwrap_or_default()).into_owned();
    if let Some(line) = overflows.iter().find(|line| !names_dropped_function(line, &symbols)) {
        bail!("a function overflows its stack frame. Box its large values.\n{line}");
    }
    Ok(Program { elf: files::read(&out_dir.join(file))?, frames: Vec::new() })
}

/// Overflows are also reported in dependencies' functions that the linker then drops. A function
/// counts as dropped only if the program keeps names of its kind, and lacks this one.
fn names_dropped_function(line: &str, symbols: &str) -> bool {
    line.split_whitespace().any(|word| {
        let kind = ["_ZN", "_RNv"].into_iter().find(|prefix| word.starts_with(prefix));
        kind.is_some_and(|prefix| symbols.contains(prefix) && !symbols.contains(word))
    })
}

#[test]
fn only_an_overflow_in_a_dropped_function_is_excused() {
    let line = "Error: Function _ZN3dep3bigE Stack offset of 5008 exceeded max offset of 4096";
    assert!(names_dropped_function(line, "_ZN4game5hatchE"));
    assert!(!names_dropped_function(line, "_ZN4game5hatchE _ZN3dep3bigE"));
    assert!(!names_dropped_function(line, "a stripped program"));
}
