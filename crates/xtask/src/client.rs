//! What the SDK takes from Rust: the rules as WASM, and the client generated from the IDLs.

use std::process::Command;

use anyhow::Result;

use crate::conda::Rust;
use crate::process::{Run, status};
use crate::target_dir::TargetDir;
use crate::{files, node, places, progress};

const WASM_TARGET: &str = "wasm32-unknown-unknown";
const WASM_FILE: &str = "target/wasm/trine_rules.wasm";
const SCHEMA_FILE: &str = "target/wasm/trine_rules.json";
const PACKAGE: &str = "trine-rules-wasm";

pub fn build() -> Result<()> {
    node::install()?;
    let stamp = places::root().join("target/wasm/generated-from");
    let _lock = files::lock(&stamp)?;
    compile_wasm()?;
    // The generator's outputs count too, so that one that was edited or deleted is made again.
    let watched =
        ["idl", WASM_FILE, SCHEMA_FILE, "app/sdk/scripts", "app/sdk/src", "package-lock.json"];
    let digest = || files::digest(&watched.map(|path| places::root().join(path)));
    if !files::holds(&stamp, digest()?.as_bytes()) {
        status("Generating", "the TypeScript client");
        node::script("generate").run()?;
        files::write(&stamp, digest()?)?;
    }
    Ok(())
}

fn compile_wasm() -> Result<()> {
    status("Building", "the rules for WASM");
    let target = TargetDir::open("wasm")?;
    let rust = Rust::install()?;
    // Both builds use one profile, and so share their proc macros.
    let cargo = |verb: &str| -> Result<Command> {
        let mut cargo = rust.cargo(&[])?;
        cargo.args([verb, "-p", PACKAGE, "--release"]).current_dir(places::root());
        cargo.env("CARGO_TARGET_DIR", target.path()).env("CARGO_PROFILE_RELEASE_STRIP", "true");
        Ok(cargo)
    };
    let mut wasm = cargo("rustc")?;
    wasm.args(["--lib", "--crate-type", "cdylib", "--target", WASM_TARGET]);
    // Every visitor to the web app downloads it.
    progress::run(wasm.env("CARGO_PROFILE_RELEASE_OPT_LEVEL", "s"), "the rules for WASM")?;
    let schema = cargo("run")?
        .arg("--quiet")
        .envs([("CARGO_PROFILE_RELEASE_OPT_LEVEL", "0"), ("CARGO_PROFILE_RELEASE_LTO", "off")])
        .read()?;
    let built = target.path().join(WASM_TARGET).join("release/trine_rules_wasm.wasm");
    files::write(&places::root().join(WASM_FILE), files::read(&built)?)?;
    files::write(&places::root().join(SCHEMA_FILE), schema)
}
