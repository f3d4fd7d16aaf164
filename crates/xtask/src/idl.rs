//! IDLs, made by the library behind `anchor idl build`.

use std::env;

use anchor_lang_idl::build::IdlBuilder;
use anyhow::{Result, anyhow};

use crate::process::{self, Run, status};
use crate::program::Program;
use crate::target_dir::TargetDir;
use crate::{files, places};

pub fn build(program: Program) -> Result<()> {
    files::write(&program.idl_file(), generate(program)?)?;
    status("Built", places::shown(&program.idl_file()));
    Ok(())
}

/// Whether the IDLs and all that they are made from are as in the last commit, where `lint` has
/// seen to it that they agree.
pub fn are_as_committed() -> bool {
    const SOURCES: [&str; 6] =
        ["idl", "programs", "crates/beacon", "crates/common", "crates/rules", "Cargo.lock"];
    let changes =
        process::git().and_then(|mut git| git.args(["status", "--porcelain"]).args(SOURCES).read());
    changes.is_ok_and(|changes| changes.is_empty())
}

pub fn generate(program: Program) -> Result<String> {
    status("Building", format!("{}'s IDL", program.name()));
    // `idl-build` changes Anchor's features, so these builds could share little with the tests'.
    let target = TargetDir::open("idl")?;
    let builder = IdlBuilder::new()
        .program_path(program.crate_dir())
        .cargo_args(vec!["--lib".into(), format!("--target-dir={}", target.path().display())]);
    let idl = without_rustup_override(|| builder.build())
        .map_err(|error| anyhow!("{error:#}\nFor Anchor's log, set ANCHOR_LOG=true."))?;
    Ok(serde_json::to_string_pretty(&idl)? + "\n")
}

/// Where the variable is set, the builder passes cargo a toolchain name that does not exist.
fn without_rustup_override<T>(work: impl FnOnce() -> T) -> T {
    const NAME: &str = "RUSTUP_TOOLCHAIN";
    let Some(toolchain) = env::var_os(NAME) else {
        return work();
    };
    // SAFETY: xtask has one thread.
    unsafe { env::remove_var(NAME) };
    let result = work();
    // SAFETY: as above.
    unsafe { env::set_var(NAME, toolchain) };
    result
}
