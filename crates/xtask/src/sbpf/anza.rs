//! Anza's `cargo build-sbf`.

use std::io::{self, BufRead, BufReader};
use std::path::Path;
use std::process::Command;

use anyhow::{Result, bail, ensure};

use super::Program;
use crate::files;
use crate::target_dir::TargetDir;

pub fn compile(dir: &Path, name: &str) -> Result<Program> {
    let target = TargetDir::open("build-sbf")?;
    let out_dir = target.path().join("out");
    let (log, writer) = io::pipe()?;
    let mut child = Command::new("cargo")
        .args(["build-sbf", "--arch", "v3", "--sbf-out-dir"])
        .arg(&out_dir)
        .env("CARGO_TARGET_DIR", target.path())
        .current_dir(dir)
        .stdout(writer.try_clone()?)
        .stderr(writer)
        .spawn()?;
    let mut overflow = None;
    for line in BufReader::new(log).lines() {
        let line = line?;
        eprintln!("{line}");
        if reports_overflow(&line) {
            overflow.get_or_insert(line);
        }
    }
    ensure!(child.wait()?.success(), "`cargo build-sbf` failed");
    // It prints an overflow and then succeeds. Cargo repeats the message on a build with no change.
    if let Some(line) = overflow {
        bail!("a function overflows its stack frame. Box its large values.\n{line}");
    }
    Ok(Program {
        elf: files::read(&out_dir.join(format!("{name}.so")))?,
        frames: Vec::new(),
    })
}

fn reports_overflow(line: &str) -> bool {
    [
        "exceeded max offset",
        "overwrites values in the frame",
        "overflows the maximum allowed frame",
    ]
    .iter()
    .any(|phrase| line.contains(phrase))
}
