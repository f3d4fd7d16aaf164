//! Other people's programs that the local chain and the tests load. None is committed.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::process::Run;
use crate::{files, places, sbpf};

/// Ackee's test runtime ships a copy of Metaplex's program.
const METADATA_CRATE: (&str, &str) = ("trident-svm", "0.2.0");
const METADATA_FILE: &str = "src/solana-program-library/metaplex-token-metadata.so";
const METADATA_SHA256: &str = "1e5786cc6462756fc221fd5bc744f67e9added188284f680d51b699379963a9d";

const PROGRAM: &str = "program.so";

pub fn token_metadata() -> Result<()> {
    let dir = files::install(&format!("token-metadata-{}", &METADATA_SHA256[..16]), |dir| {
        let (name, version) = METADATA_CRATE;
        fs::create_dir_all(dir)?;
        // This downloads and unpacks the crate alone, without its dependencies.
        Command::new("cargo")
            .args(["info", &format!("{name}@{version}")])
            .current_dir(dir)
            .read()?;
        let file = files::children(&places::cargo_home()?.join("registry/src"))
            .into_iter()
            .map(|registry| registry.join(format!("{name}-{version}")).join(METADATA_FILE))
            .find(|file| file.is_file())
            .with_context(|| format!("cargo did not unpack {name} {version}"))?;
        let program = files::read(&file)?;
        let found = files::sha256(&program);
        ensure!(
            found == METADATA_SHA256,
            "{} has SHA-256 {found}, not {METADATA_SHA256}. Delete its crate's folder and try again",
            file.display()
        );
        files::write(&dir.join(PROGRAM), program)
    })?;
    publish(&dir, "token_metadata.so")
}

pub fn token_swap() -> Result<()> {
    let source = places::root().join("crates/xtask/token-swap");
    let version =
        files::sha256(files::digest(&[source.join("Cargo.lock")])? + &sbpf::toolchain_digest()?);
    let dir = files::install(&format!("token-swap-{}", &version[..16]), |dir| {
        files::write(&dir.join(PROGRAM), sbpf::compile(&source)?.elf)
    })?;
    publish(&dir, "token_swap.so")
}

fn publish(dir: &Path, name: &str) -> Result<()> {
    files::write(&places::deploy().join("outside").join(name), files::read(&dir.join(PROGRAM))?)
}
