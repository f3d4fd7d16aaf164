//! Cargo's line for every crate, as a line for every tenth of a build.

use std::io::{BufRead, BufReader};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::process::status;

const CHATTER: [&str; 5] = ["Compiling ", "Downloaded ", "Downloading ", "Fetch [", "Finished "];
/// A build that finds nearly everything done has no progress worth a line.
const CRATES_BEFORE_A_LINE: u32 = 10;

/// Runs a cargo command that builds `subject`. Warnings and errors pass through.
pub fn run(cargo: &mut Command, subject: &str) -> Result<()> {
    cargo.envs([("CARGO_TERM_PROGRESS_WHEN", "always"), ("CARGO_TERM_PROGRESS_WIDTH", "80")]);
    cargo.env("CARGO_TERM_COLOR", "never").stdout(std::io::stderr()).stderr(Stdio::piped());
    let mut child = cargo.spawn().context("cannot start cargo")?;
    let mut progress = Progress::default();
    // Cargo ends a progress bar with a carriage return, and every other line with a line feed.
    for chunk in BufReader::new(child.stderr.take().context("cargo has no stderr")?).split(b'\r') {
        for line in String::from_utf8_lossy(&chunk?).replace("\x1b[K", "").lines() {
            match progress.read(line) {
                Shown::Line => eprintln!("{line}"),
                Shown::Percent(percent) => status("Building", format!("{subject}: {percent}%")),
                Shown::Nothing => {}
            }
        }
    }
    ensure!(child.wait()?.success(), "cargo could not build {subject}");
    Ok(())
}

#[derive(Debug, PartialEq)]
enum Shown {
    Line,
    Percent(u32),
    Nothing,
}

#[derive(Default)]
struct Progress {
    tenths: u32,
    compiled: u32,
}

impl Progress {
    fn read(&mut self, line: &str) -> Shown {
        let text = line.trim_start();
        self.compiled += u32::from(text.starts_with("Compiling "));
        match tenths_done(text) {
            Some(tenths) if tenths > self.tenths && self.compiled >= CRATES_BEFORE_A_LINE => {
                *self = Self { tenths, compiled: 0 };
                Shown::Percent(tenths * 10)
            }
            Some(_) => Shown::Nothing,
            None if CHATTER.iter().any(|word| text.starts_with(word)) => Shown::Nothing,
            None => Shown::Line,
        }
    }
}

/// From `Building [==>  ] 12/90: names`.
fn tenths_done(bar: &str) -> Option<u32> {
    let (_, counts) = bar.strip_prefix("Building [")?.split_once("] ")?;
    let (done, all) = counts.split([':', ' ']).next()?.split_once('/')?;
    (done.parse::<u32>().ok()? * 10).checked_div(all.parse().ok()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shows_each_tenth_once_and_keeps_errors() {
        let mut progress = Progress::default();
        let mut shown = Vec::new();
        for done in 0..200 {
            let bar = format!("    Building [=>   ] {done}/200: serde, syn");
            shown.extend(["   Compiling serde v1.0.0", &bar].map(|line| progress.read(line)));
        }
        shown.retain(|it| *it != Shown::Nothing);
        assert_eq!(shown, (1..10).map(|tenth| Shown::Percent(tenth * 10)).collect::<Vec<_>>());
        assert_eq!(progress.read("error[E0308]: mismatched types"), Shown::Line);
    }
}
