//! Agave's own `solana-test-validator`, for `cargo xtask rehearse --agave`.

use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::process::{self, Run};
use crate::registry::Tool;
use crate::{conda, files};

const VALIDATOR: Tool = Tool {
    name: "agave",
    package: "agave-validator",
    version: "4.2.2",
    binary: "solana-test-validator",
};

/// Without optimisation of these, the validator cannot keep up with its own slots.
const HOT_CRATES: [&str; 9] = [
    "solana-sbpf",
    "blake3",
    "solana-lattice-hash",
    "solana-bn254",
    "ark-bn254",
    "ark-ec",
    "ark-ff",
    "curve25519-dalek",
    "sha2",
];

const REMEDY: &str = "On Debian or Ubuntu: apt-get install build-essential iproute2 libclang-dev \
                      libssl-dev libudev-dev pkg-config protobuf-compiler";

pub fn validator() -> Result<PathBuf> {
    VALIDATOR.install(|cargo| {
        let protoc = process::require("protoc", REMEDY)?;
        Command::new(process::require("pkg-config", REMEDY)?)
            .args(["--exists", "libudev", "openssl"])
            .run()
            .with_context(|| format!("the headers of libudev or OpenSSL are missing. {REMEDY}"))?;
        let rocksdb = rocksdb()?;
        for name in HOT_CRATES {
            cargo.args(["--config", &format!("profile.dev.package.{name}.opt-level=2")]);
        }
        // conda's RocksDB needs conda's C++ library, which is found beside it at run time.
        let rpath = format!("-Clink-arg=-Wl,-rpath,{}", rocksdb.join("lib").display());
        let flags = [&rpath, "-Clink-arg=-Wl,--allow-shlib-undefined"];
        cargo
            .env("PROTOC", protoc)
            .env("OPENSSL_NO_VENDOR", "1")
            .env("ROCKSDB_LIB_DIR", rocksdb.join("link"))
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"));
        Ok(())
    })
}

/// A built RocksDB saves compiling it. `link` shows the linker none of conda's other libraries.
fn rocksdb() -> Result<PathBuf> {
    files::install("rocksdb-10.9.1", |dir| {
        conda::create(dir, &["rocksdb=10.9.1=*default*"])?;
        fs::create_dir(dir.join("link"))?;
        Ok(symlink("../lib/librocksdb.so", dir.join("link/librocksdb.so"))?)
    })
}

/// Runs `program` in a network of its own, which has only loopback. The validator's faucet listens
/// on every interface, whatever its flags say.
pub fn offline(program: &Path) -> Result<Command> {
    ensure!(env::consts::OS == "linux", "--agave needs Linux, for its network namespaces");
    let mut command = Command::new(process::require("unshare", "Install util-linux.")?);
    command.args(["--net", "--map-root-user", "sh", "-c", r#""$0" link set lo up && exec "$@""#]);
    command.arg(process::require("ip", REMEDY)?).arg(program);
    Ok(command)
}
