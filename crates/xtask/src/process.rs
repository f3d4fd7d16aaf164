//! Running other programs, and saying what is going on. Progress goes to stderr, which leaves
//! stdout to the command that the user asked for.

use std::ffi::OsString;
use std::fmt::Display;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;
use std::{env, io};

use anyhow::{Context, Result, anyhow, bail, ensure};

use crate::places;

pub fn status(verb: &str, subject: impl Display) {
    eprintln!("{verb:>12} {subject}");
}

/// Drops what `cargo run` says about xtask's own crate. Some build scripts watch those variables,
/// and would rebuild whenever a build by hand followed one by xtask.
///
/// Call it first in `main`.
pub fn forget_cargo_run() {
    places::root();
    for (name, _) in env::vars_os() {
        let text = name.to_string_lossy();
        if text.starts_with("CARGO_PKG_") || text.starts_with("CARGO_MANIFEST_") {
            // SAFETY: xtask has one thread.
            unsafe { env::remove_var(name) };
        }
    }
}

pub fn find(program: &str) -> Option<PathBuf> {
    let path = env::var_os("PATH")?;
    env::split_paths(&path).map(|dir| dir.join(program)).find(|file| file.is_file())
}

/// Finds a prerequisite, or says how to get it.
pub fn require(program: &str, remedy: &str) -> Result<PathBuf> {
    find(program).ok_or_else(|| anyhow!("`{program}` is needed but is not on PATH. {remedy}"))
}

pub fn path_with_first(dir: &Path) -> Result<OsString> {
    let path = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths([dir.to_owned()].into_iter().chain(env::split_paths(&path)))?)
}

/// Cargo, in the checkout's root.
pub fn cargo() -> Command {
    let mut command = Command::new("cargo");
    command.current_dir(places::root());
    command
}

/// Git, in the checkout's root.
pub fn git() -> Result<Command> {
    let mut command = Command::new(require("git", "Install it: https://git-scm.com/downloads")?);
    ensure!(
        places::root().join(".git").exists(),
        "this needs a git clone, not a copy of its files"
    );
    command.current_dir(places::root());
    Ok(command)
}

pub trait Run {
    /// Runs to the end, and fails unless the program succeeds.
    fn run(&mut self) -> Result<()>;
    /// As `run`, for a program whose output is the result and not progress.
    fn run_to_stdout(&mut self) -> Result<()>;
    /// As `run`, but returns what the program printed to stdout.
    fn read(&mut self) -> Result<String>;
    /// Becomes the program, so that signals reach it and its exit code is ours.
    fn hand_over(&mut self) -> Result<()>;
}

impl Run for Command {
    fn run(&mut self) -> Result<()> {
        self.stdout(io::stderr()).run_to_stdout()
    }

    fn run_to_stdout(&mut self) -> Result<()> {
        let status = self.status().with_context(|| cannot_start(self))?;
        ensure!(status.success(), "`{}` failed ({status})", summary(self));
        Ok(())
    }

    fn read(&mut self) -> Result<String> {
        let output = self.stderr(Stdio::inherit()).output().with_context(|| cannot_start(self))?;
        ensure!(output.status.success(), "`{}` failed ({})", summary(self), output.status);
        Ok(String::from_utf8(output.stdout)?)
    }

    fn hand_over(&mut self) -> Result<()> {
        Err(self.exec()).with_context(|| cannot_start(self))
    }
}

fn cannot_start(command: &Command) -> String {
    format!("cannot start {}", command.get_program().display())
}

/// The program and its first arguments: enough to tell which step it was.
fn summary(command: &Command) -> String {
    let program = Path::new(command.get_program()).file_name().unwrap_or_default();
    let words = [program].into_iter().chain(command.get_args().take(3));
    words.map(|word| word.to_string_lossy()).collect::<Vec<_>>().join(" ")
}

/// Steps that do not depend on each other: all of them run, and the failures are named at the end.
#[derive(Default)]
pub struct Steps {
    failed: Vec<String>,
}

impl Steps {
    /// Announces a step, and says how long it took.
    pub fn run(&mut self, name: &str, step: impl FnOnce() -> Result<()>) {
        status("Running", name);
        let started = Instant::now();
        let result = step();
        let verdict = if result.is_ok() { "Passed" } else { "Failed" };
        status(verdict, format!("{name} in {} s", started.elapsed().as_secs()));
        self.record(name, result);
    }

    pub fn record(&mut self, name: &str, result: Result<()>) {
        if let Err(error) = result {
            eprintln!("error: {name}: {error:#}");
            self.failed.push(name.to_owned());
        }
    }

    pub fn finish(self) -> Result<()> {
        if self.failed.is_empty() {
            return Ok(());
        }
        bail!("failed: {}", self.failed.join(", "))
    }
}
