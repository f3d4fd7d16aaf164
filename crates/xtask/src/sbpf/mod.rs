//! Compiling a crate to an sBPFv3 program.

mod anza;
mod frames;
mod upstream;

use std::env;
use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::process::{self, status};
use crate::{files, places};

pub use frames::Frame;

pub struct Program {
    pub elf: Vec<u8>,
    /// Deepest first. Empty with Anza's compiler, which reports only a frame that overflows.
    pub frames: Vec<Frame>,
}

/// Compiles the crate in `dir`. A stack overflow is an error.
pub fn compile(dir: &Path) -> Result<Program> {
    compile_in(dir, None)
}

/// With a target folder of its own, a crate can have the name of one of the checkout's.
pub fn compile_in(dir: &Path, own_target: Option<&Path>) -> Result<Program> {
    let name = library_name(dir)?;
    status("Building", format!("{name} for sBPF"));
    let programs = places::cache()?.join("programs");
    let _lock = files::lock(&own_target.unwrap_or(&programs).join(&name))?;
    let compile = if uses_anza() { anza::compile } else { upstream::compile };
    compile(dir, &name, own_target)
}

pub fn uses_anza() -> bool {
    let upstream = env::var_os("TRINE_UPSTREAM_RUST").is_some_and(|value| value == "1");
    !upstream && process::find("cargo-build-sbf").is_some()
}

/// Compiles a program of ours, which must also leave a quarter of every stack frame free.
pub fn build(dir: &Path, output: &Path) -> Result<()> {
    let program = compile(dir)?;
    frames::check_headroom(&program.frames)?;
    files::write(output, &program.elf)?;
    let deepest = program.frames.first().map(|frame| format!("; deepest stack frame: {frame}"));
    let (file, kib) = (places::shown(output), program.elf.len().div_ceil(1024));
    status("Built", format!("{file} ({kib} KiB){}", deepest.unwrap_or_default()));
    Ok(())
}

pub fn library_name(dir: &Path) -> Result<String> {
    let manifest = dir.join("Cargo.toml");
    ensure!(manifest.is_file(), "{} has no Cargo.toml; give a crate's folder", dir.display());
    let text = String::from_utf8(files::read(&manifest)?)?;
    let name = text.lines().find_map(|line| line.strip_prefix("name = "));
    let name = name.with_context(|| format!("{} names no package", manifest.display()))?;
    Ok(name.trim_matches('"').replace('-', "_"))
}

/// The files that decide what the upstream toolchain produces from a given source.
pub fn toolchain_digest() -> Result<String> {
    let sources = ["xtask/sbpf", "sbpf-builtins/src", "sbpf-builtins/Cargo.lock"];
    files::digest(&sources.map(|source| places::root().join("crates").join(source)))
}
