//! Sends each round of a file to the compiled program, and prints what it says.

use std::io::{Write, stdout};
use std::path::Path;
use std::process::ExitCode;

use anyhow::{Context, Result};
use shared_tests::{Entry, Poster, RoundsFile};
use solana_sha256_hasher::hash;

const USAGE: &str = "usage: cargo xtask check-rounds FILE

Prints `ROUND ok CU` or `ROUND refused REASON` for each round of a file shaped like
tests/shared/data/evmnet.json. Exits with 1 if any is refused, and with 2 if the file is unusable.";

fn main() -> ExitCode {
    let arguments: Vec<_> = std::env::args_os().skip(1).collect();
    let [path] = &arguments[..] else {
        eprintln!("{USAGE}");
        return ExitCode::from(2);
    };
    let path = Path::new(path);
    match check_file(path).with_context(|| format!("cannot check {}", path.display())) {
        Ok(true) => ExitCode::SUCCESS,
        Ok(false) => ExitCode::FAILURE,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::from(2)
        }
    }
}

/// Whether every round verified.
fn check_file(path: &Path) -> Result<bool> {
    let file = RoundsFile::parse(&std::fs::read(path)?)?;
    let poster = Poster::new(Poster::ZODIAC, &file.source)?;
    let mut all_verified = true;
    for entry in &file.rounds {
        let verdict = check(&poster, entry);
        all_verified &= verdict.is_ok();
        match verdict {
            Ok(compute_units) => writeln!(stdout(), "{} ok {compute_units}", entry.round)?,
            Err(reason) => writeln!(stdout(), "{} refused {reason}", entry.round)?,
        }
    }
    Ok(all_verified)
}

/// The compute units that the round took, or the name of its refusal.
fn check(poster: &Poster, entry: &Entry) -> Result<u64, String> {
    let Entry { round, signature, randomness } = entry;
    let signature = signature.as_ref().map_err(|error| {
        eprintln!("round {round}: {error}");
        "MalformedSignature"
    })?;
    let sent = poster.post(*round, *signature);
    if let Some(reason) = sent.reason() {
        return Err(reason);
    }
    // Otherwise a repeat of this round would be measured without the creation of its account.
    poster.close(*round).ok();

    let value = hash(signature).to_bytes();
    if randomness.as_ref().is_some_and(|claim| claim.as_ref().ok() != Some(&value)) {
        let value = hex::encode(value);
        eprintln!("round {round}: the file's \"randomness\" is wrong; the signature gives {value}");
    }
    Ok(sent.compute_units)
}
