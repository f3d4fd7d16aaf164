//! sBPF from upstream Rust, LLVM and `sbpf-linker`, for machines without Anza's tools.

use std::fs;
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};
use serde_json::Value;

use super::{Program, frames, toolchain_digest};
use crate::conda::Rust;
use crate::process::{self, Run};
use crate::target_dir::TargetDir;
use crate::{files, places, progress};

const TARGET: &str = "sbpf-solana";
const LINKER_VERSION: &str = "0.2.6";

const RUSTFLAGS: &[&str] = &[
    "-Zunstable-options",
    // std's panic machinery needs writable statics.
    "-Cpanic=immediate-abort",
    "-Crelocation-model=static",
    "-Ctarget-cpu=v4",
    // The VM has one thread and no atomic instructions.
    "-Cpasses=lower-atomic",
    // sBPFv3 calls the runtime by number, and the Solana crates look for this feature to do so.
    r#"--cfg=target_feature="static-syscalls""#,
    "-Aexplicit_builtin_cfgs_in_flags",
    // The only mangling that `llvm-nm` can undo, for `attributes.txt`.
    "-Csymbol-mangling-version=v0",
];

const LINKER_ARGS: &[&str] = &[
    "--arch=v3",
    "--deploy=false",
    "--llvm-args=-bpf-stack-size=4096",
    // Anchor's generic code makes the same function again for every instruction.
    "--llvm-args=-enable-merge-functions",
    // Past five stores, the memcpy syscall is the cheaper way.
    "--llvm-args=--bpf-max-stores-per-memfunc=5",
    // Instructions of Linux's BPF v4 that the Solana VM lacks.
    "--llvm-args=--disable-gotox,--disable-ldsx,--disable-movsx,--disable-bswap",
];

pub fn compile(dir: &Path, name: &str, own_target: Option<&Path>) -> Result<Program> {
    let toolchain = Toolchain::install()?;
    let target = own_target.unwrap_or(toolchain.target.path());
    let [builtins, base] = toolchain.builtins()?;
    let mut cargo = toolchain.cargo("rustc")?;
    cargo
        .current_dir(dir)
        // Cargo skips link-time optimisation for a crate that is also built as a library.
        .args(["--lib", "--crate-type", "cdylib", "--"])
        // Only the linker optimises, once it has the attributes of `attributes.txt`.
        .arg("-Cno-prepopulate-passes")
        // Cargo does not know of the builtins; a changed argument makes it link again.
        .arg(format!("--cfg=toolchain_{}", &toolchain_digest()?[..16]))
        .args(LINKER_ARGS.iter().map(|argument| format!("-Clink-arg={argument}")))
        .env("CARGO_TARGET_DIR", target)
        .env("SBPF_BUILTINS", builtins)
        .env("SBPF_BUILTINS_BASE", base);
    progress::run(&mut cargo, name)?;
    let out_dir = target.join(TARGET).join("release/deps");
    Ok(Program {
        elf: files::read(&out_dir.join(format!("lib{name}.so")))?,
        frames: frames::measure(&files::read(&out_dir.join(format!("lib{name}.o")))?)?,
    })
}

struct Toolchain {
    rust: Rust,
    linker: PathBuf,
    target: TargetDir,
}

impl Toolchain {
    fn install() -> Result<Self> {
        let rust = Rust::install()?;
        let linker = files::install(&format!("sbpf-linker-{LINKER_VERSION}"), |dir| {
            let mut install = process::cargo();
            install.args(["install", "sbpf-linker", "--locked", "--version", LINKER_VERSION]);
            // LLVM does most of a link, so optimising all of the linker would cost more than it saves.
            install.args(["--debug", "--config", "profile.dev.debug=false"]);
            install.args(["--config", "profile.dev.codegen-units=1"]);
            for busy in ["sbpf-analyze", "sbpf-assembler", "sbpf-ir", "sbpf-linker"] {
                install.args(["--config", &format!("profile.dev.package.{busy}.opt-level=1")]);
            }
            progress::run(install.arg("--root").arg(dir), "the sBPF linker")?;
            // The linker loads the first LLVM that it finds, so the right one gets its own folder.
            let llvm = rust.llvm();
            fs::create_dir(dir.join("llvm"))?;
            Ok(symlink(&llvm, dir.join("llvm").join(llvm.file_name().unwrap_or_default()))?)
        })?;

        // These paths are part of every crate's fingerprint, so they must not be in a checkout.
        let target = TargetDir::open("sbpf")?;
        let spec = target.path().join(TARGET).with_extension("json");
        files::write(&spec, include_str!("../../sbpf/sbpf-solana.json"))?;
        let rustc = include_str!("../../sbpf/rustc.sh");
        files::write_executable(&target.path().join("rustc.sh"), rustc)?;
        let link = include_str!("../../sbpf/link.sh");
        files::write_executable(&target.path().join("link.sh"), link)?;
        let attributes = include_str!("../../sbpf/attributes.txt");
        files::write(&target.path().join("attributes.txt"), attributes)?;
        Ok(Self { rust, linker, target })
    }

    fn cargo(&self, verb: &str) -> Result<Command> {
        let dir = self.target.path();
        let linker = format!("-Clinker={}", dir.join("link.sh").display());
        let llvm_path = std::env::join_paths([self.linker.join("llvm"), self.rust.lib_dir()])?;
        // Cargo does not read the wrapper; a changed flag makes it compile everything again.
        let wrapper = files::digest(&[places::root().join("crates/xtask/sbpf/rustc.sh")])?;
        let wrapper = format!("--cfg=wrapper_{}", &wrapper[..16]);
        let mut cargo = self.rust.cargo(&[RUSTFLAGS, &[&linker, &wrapper]].concat())?;
        cargo
            .args([verb, "--release", "-Zbuild-std=std,panic_abort", "-Zbuild-std-features="])
            .args(["-Zjson-target-spec", "--target"])
            .arg(dir.join(TARGET).with_extension("json"))
            .env("CARGO_TARGET_DIR", dir)
            // One profile for every workspace, so that they share one build of std.
            .env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "1")
            .env("CARGO_PROFILE_RELEASE_LTO", "fat")
            .env("CARGO_PROFILE_RELEASE_OVERFLOW_CHECKS", "true")
            .env("RUSTC_BOOTSTRAP", "1")
            .env("RUSTC_BOOTSTRAP_SYNTHETIC_TARGET", "1")
            .env("RUSTC_WRAPPER", dir.join("rustc.sh"))
            .env("SBPF_LINKER", self.linker.join("bin/sbpf-linker"))
            .env("SBPF_NM", self.rust.llvm_tool("llvm-nm")?)
            .env("SBPF_LLVM_PATH", llvm_path);
        Ok(cargo)
    }

    /// Our builtins and the library beneath them, built once for each version of their source.
    fn builtins(&self) -> Result<[PathBuf; 2]> {
        const LIBRARIES: [&str; 2] = ["sbpf_builtins", "solana_compiler_builtins"];
        let file = |dir: &Path, library| dir.join(format!("lib{library}.rlib"));
        let dir =
            files::install(&format!("sbpf-builtins-{}", &toolchain_digest()?[..16]), |dir| {
                let messages = self
                    .cargo("build")?
                    .args(["--locked", "--message-format=json-render-diagnostics"])
                    .current_dir(places::root().join("crates/sbpf-builtins"))
                    .read()?;
                LIBRARIES.into_iter().try_for_each(|library| {
                    files::write(&file(dir, library), files::read(&artefact(&messages, library)?)?)
                })
            })?;
        Ok(LIBRARIES.map(|library| file(&dir, library)))
    }
}

/// The file that cargo's JSON messages report for a library.
fn artefact(messages: &str, library: &str) -> Result<PathBuf> {
    messages
        .lines()
        .filter_map(|line| serde_json::from_str::<Value>(line).ok())
        .filter(|message| message["target"]["name"] == library)
        .find_map(|message| message["filenames"][0].as_str().map(PathBuf::from))
        .with_context(|| format!("cargo built no {library}"))
}
