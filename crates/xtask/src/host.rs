//! Builds for this machine.

use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use anyhow::Result;

use crate::process::{self, status};
use crate::target_dir::TargetDir;
use crate::{files, places, progress};

/// Without the system's OpenSSL 3, the validator's crates compile their own, for several minutes.
static HAS_OPENSSL: LazyLock<bool> = LazyLock::new(|| {
    let check = Command::new("pkg-config").args(["--atleast-version=3", "openssl"]).status();
    check.is_ok_and(|status| status.success())
});

pub struct Host {
    target: TargetDir,
    always: &'static [&'static str],
}

impl Host {
    /// For packages that depend on Anchor or the validator.
    pub fn heavy() -> Result<Self> {
        // Some of the validator's crates build C libraries, OpenSSL among them.
        for tool in ["cc", "c++", "make", "perl"] {
            process::require(tool, "On Debian or Ubuntu: apt-get install build-essential perl")?;
        }
        // Cargo picks dependencies' features from the packages that a command selects. Always
        // selecting these two keeps the features the same, so that some 900 crates compile once.
        Ok(Self { target: TargetDir::open("host")?, always: &["trine-chain", "trine-harness"] })
    }

    /// For packages that do without the validator, and so need not wait for it.
    pub fn light() -> Result<Self> {
        Ok(Self { target: TargetDir::open("light")?, always: &[] })
    }

    pub fn cargo(&self, verb: &str, packages: &[impl AsRef<str>]) -> Command {
        let mut cargo = process::cargo();
        cargo.arg(verb).env("CARGO_TARGET_DIR", self.target.path());
        if *HAS_OPENSSL {
            cargo.env("OPENSSL_NO_VENDOR", "1");
        }
        for package in packages.iter().map(AsRef::as_ref).chain(self.always.iter().copied()) {
            cargo.args(["-p", package]);
        }
        cargo
    }

    /// Builds a binary and puts it in `target/bin`, where no other checkout can replace it.
    pub fn binary(&self, package: &str, name: &str, profile: Profile) -> Result<PathBuf> {
        status("Building", name);
        let (flags, folder): (&[&str], _) = match profile {
            Profile::Debug => (&[], "debug"),
            Profile::Release => (&["--release"], "release"),
            Profile::Optimised => (&["--profile=optimised"], "optimised"),
        };
        progress::run(self.cargo("build", &[package]).args(["--bin", name]).args(flags), name)?;
        let copy = places::root().join("target/bin").join(name);
        files::write_executable(&copy, files::read(&self.target.path().join(folder).join(name))?)?;
        Ok(copy)
    }
}

pub enum Profile {
    Debug,
    Release,
    Optimised,
}
