//! Tools from conda-forge.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::process::{self, Run};
use crate::{files, places};

pub fn create(prefix: &Path, packages: &[&str]) -> Result<()> {
    let conda = ["micromamba", "mamba", "conda"].into_iter().find_map(process::find).context(
        "`micromamba` (or `mamba`, or `conda`) is needed but is not on PATH. \
         Install it: https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html",
    )?;
    Command::new(conda)
        .args(["create", "--yes", "--quiet", "--override-channels", "--channel", "conda-forge"])
        .arg("--prefix")
        .arg(prefix)
        .args(packages)
        .run()
}

/// A pinned upstream Rust, with std's source and LLVM 23 for sBPF, and std for WASM.
pub struct Rust {
    prefix: PathBuf,
}

impl Rust {
    pub fn install() -> Result<Self> {
        let prefix = files::install("rust-1.96.0", |prefix| {
            let wasm = "rust-std-wasm32-unknown-unknown=1.96.0";
            create(prefix, &["rust=1.96.0", "rust-src=1.96.0", wasm, "libllvm23"])?;
            fix_hash_keys(prefix)
        })?;
        Ok(Self { prefix })
    }

    pub fn lib_dir(&self) -> PathBuf {
        self.prefix.join("lib")
    }

    /// This toolchain's cargo, free of settings that were meant for the user's own. What it builds
    /// holds no path of this machine.
    pub fn cargo(&self, rustflags: &[&str]) -> Result<Command> {
        let bin = self.prefix.join("bin");
        let mut cargo = Command::new(bin.join("cargo"));
        let registries = files::children(&places::cargo_home()?.join("registry/src"));
        let sources = (registries.into_iter().map(|registry| (registry, "/registry")))
            .chain([(self.prefix.join("lib/rustlib/src/rust"), "/rust")]);
        let remaps =
            sources.map(|(from, to)| format!("--remap-path-prefix={}={to}", from.display()));
        let flags: Vec<_> = rustflags.iter().map(|&flag| flag.to_owned()).chain(remaps).collect();
        cargo.env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f")).env_remove("CARGO_BUILD_TARGET");
        cargo.env("RUSTC", bin.join("rustc")).env("PATH", process::path_with_first(&bin)?);
        Ok(cargo)
    }

    /// One of the LLVM tools that come with rustc, and so can read its bitcode.
    pub fn llvm_tool(&self, name: &str) -> Result<PathBuf> {
        let targets = files::children(&self.lib_dir().join("rustlib"));
        (targets.into_iter().map(|target| target.join("bin").join(name)))
            .find(|tool| tool.is_file())
            .with_context(|| format!("{} has no {name}", self.prefix.display()))
    }

    /// The LLVM that the sBPF linker needs, which is newer than rustc's own.
    pub fn llvm(&self) -> PathBuf {
        self.lib_dir().join(format!("libLLVM-23.{}", env::consts::DLL_EXTENSION))
    }
}

/// `HashMap` keeps its random keys in a static, and an sBPF program has no writable statics.
fn fix_hash_keys(prefix: &Path) -> Result<()> {
    const OPENING: &str = "pub fn new() -> RandomState {";
    const FIXED: &str = r#"if cfg!(target_arch = "bpf") { return RandomState { k0: 0, k1: 0 }; }"#;
    let file = prefix.join("lib/rustlib/src/rust/library/std/src/hash/random.rs");
    let source = fs::read_to_string(&file)?;
    ensure!(source.contains(OPENING), "{} is not the expected version", file.display());
    // A new file, because the old one is a hard link into conda's own package cache.
    files::write(&file, source.replacen(OPENING, &format!("{OPENING} {FIXED}"), 1))
}
