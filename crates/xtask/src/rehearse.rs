//! `cargo xtask rehearse`: a studio's clone, built with program keys of its own. The steps that
//! need a chain are in `app/demo/src/rehearsal`.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};

use crate::process::{self, Run, status};
use crate::{agave, anchor, build, files, node, places};

pub fn run(on_agave: bool) -> Result<()> {
    node::check_version()?;
    if on_agave {
        // Tried first, so that nobody waits for the builds only to hear that it is not allowed.
        agave::offline(Path::new("true"))?.run().context("cannot make a network namespace")?;
    }
    let anchor = anchor::cli()?;
    let chain = if on_agave { agave::validator()? } else { build::chain()? };

    // `anchor keys sync` edits the source, so it gets a copy.
    let studio = places::root().join("target/rehearsal");
    let _lock = files::lock(&studio)?;
    status("Copying", format!("the checkout to {}", places::shown(&studio)));
    files::remove_dir(&studio)?;
    copy_checkout(&studio)?;

    let in_studio = |mut command: Command| {
        command.current_dir(&studio).env_remove("CARGO_TARGET_DIR").env("ANCHOR", &anchor);
        command
    };
    status("Running", "anchor keys sync");
    in_studio(Command::new(&anchor)).args(["keys", "sync"]).run()?;
    // As after `anchor build`, idl/ and the client still hold the project's addresses.
    for arguments in [&["build", "--no-idl"][..], &["wasm"]] {
        let mut xtask = in_studio(Command::new(env::current_exe()?));
        xtask.env("CARGO_MANIFEST_DIR", studio.join("crates/xtask")).args(arguments).run()?;
    }

    let script = ["run", "--silent", "rehearse"];
    if on_agave {
        let mut npm = in_studio(agave::offline(Path::new("npm"))?);
        return npm.args(script).args(["--", "--agave"]).arg(chain).run_to_stdout();
    }
    files::write_executable(&studio.join("target/bin/trine-chain"), files::read(&chain)?)?;
    in_studio(Command::new("npm")).args(script).run_to_stdout()
}

/// Copies what a commit of the working tree would hold, and so no program key.
fn copy_checkout(copy: &Path) -> Result<()> {
    let listing = process::git()?
        .args(["ls-files", "-z", "--cached", "--others", "--exclude-standard"])
        .read()?;
    for name in listing.split_terminator('\0') {
        let file = places::root().join(name);
        if file.is_file() {
            files::write(&copy.join(name), files::read(&file)?)?;
        }
    }
    Ok(())
}
