//! `cargo xtask rehearse`: a studio's clone, built with program keys of its own. The steps that
//! need a chain are in `app/demo/src/rehearsal`.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::Result;

use crate::process::{self, Run, status};
use crate::{anchor, build, files, node, places};

pub fn run() -> Result<()> {
    node::check_version()?;
    let anchor = anchor::cli()?;
    let chain = build::chain()?;

    // `anchor keys sync` edits the source, so it gets a copy.
    let studio = places::root().join("target/rehearsal");
    let _lock = files::lock(&studio)?;
    status("Copying", format!("the checkout to {}", places::shown(&studio)));
    files::remove_dir(&studio)?;
    copy_checkout(&studio)?;
    files::write_executable(&studio.join("target/bin/trine-chain"), files::read(&chain)?)?;

    let in_studio = |program: &Path| {
        let mut command = Command::new(program);
        command.current_dir(&studio).env_remove("CARGO_TARGET_DIR").env("ANCHOR", &anchor);
        command
    };
    status("Running", "anchor keys sync");
    in_studio(&anchor).args(["keys", "sync"]).run()?;
    // As after `anchor build`, idl/ and the client still hold the project's addresses.
    for arguments in [&["build", "--no-idl"][..], &["wasm"]] {
        let mut xtask = in_studio(&env::current_exe()?);
        xtask.env("CARGO_MANIFEST_DIR", studio.join("crates/xtask")).args(arguments).run()?;
    }
    in_studio(Path::new("npm")).args(["run", "--silent", "rehearse"]).run_to_stdout()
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
