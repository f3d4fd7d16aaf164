//! A stack frame that overflows, or nearly does, fails the build and leaves no program behind.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, iter};

struct Probe {
    dir: PathBuf,
    program: PathBuf,
}

impl Probe {
    /// A program whose entry point keeps an array of this size on its stack.
    fn new(name: &str, frame_bytes: usize) -> Self {
        let dir = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
        fs::create_dir_all(dir.join("src")).unwrap();
        let manifest = format!(
            "[package]\nname = \"{name}\"\nedition = \"2024\"\n\
             [lib]\ncrate-type = [\"cdylib\"]\n[workspace]\n"
        );
        fs::write(dir.join("Cargo.toml"), manifest).unwrap();
        let source = format!(
            "#[unsafe(no_mangle)]
            pub extern \"C\" fn entrypoint(_input: *mut u8) -> u64 {{
                let mut array = [0u8; {frame_bytes}];
                std::hint::black_box(&mut array)[0].into()
            }}"
        );
        fs::write(dir.join("src/lib.rs"), source).unwrap();
        let probes = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../target/deploy/probes");
        let program = probes.join(name).with_extension("so");
        fs::remove_file(&program).ok();
        Self { dir, program }
    }

    /// Builds with the upstream toolchain, unless the probe's folder has a `cargo-build-sbf`.
    fn build(&self) -> (bool, String) {
        let path = env::var_os("PATH").unwrap();
        let path = iter::once(self.dir.clone()).chain(env::split_paths(&path));
        let mocked = self.dir.join("cargo-build-sbf").exists();
        let output = Command::new(env!("CARGO_BIN_EXE_xtask"))
            .env("PATH", env::join_paths(path).unwrap())
            .env("TRINE_UPSTREAM_RUST", if mocked { "0" } else { "1" })
            .arg("build-probe")
            .arg(&self.dir)
            .output()
            .unwrap();
        let log = String::from_utf8(output.stderr).unwrap();
        assert_eq!(self.program.exists(), output.status.success(), "{log}");
        (output.status.success(), log)
    }

    /// Stands in for Anza's tool, which prints its warnings and succeeds.
    fn mock_anza(&self, warning: &str) {
        let name = self.program.file_name().unwrap().display();
        let script = format!(
            "#!/bin/sh\necho '{warning}' >&2\n\
             [ \"$1 $2 $3 $4 $5\" = '--tools-version v1.57 --arch v3 --sbf-out-dir' ] \
             && mkdir -p \"$6\" && printf anza >\"$6/{name}\"\n"
        );
        let tool = self.dir.join("cargo-build-sbf");
        fs::write(&tool, script).unwrap();
        fs::set_permissions(tool, Permissions::from_mode(0o755)).unwrap();
    }
}

#[test]
fn a_roomy_frame_builds_as_sbpf_v3_and_is_reported() {
    let probe = Probe::new("roomy_frame", 3000);
    let (built, log) = probe.build();
    assert!(built, "{log}");
    assert!(log.contains("deepest stack frame: 3008 of 4096 bytes in entrypoint"), "{log}");
    // The ELF header's flags hold the sBPF version.
    assert_eq!(fs::read(&probe.program).unwrap()[48..52], 3u32.to_le_bytes());
}

#[test]
fn a_frame_with_less_than_a_quarter_free_fails() {
    let (built, log) = Probe::new("crowded_frame", 3072).build();
    assert!(!built && log.contains("less than 25%"), "{log}");
    assert!(log.contains("3080 of 4096 bytes in entrypoint"), "{log}");
}

#[test]
fn an_overflow_fails_every_time() {
    let probe = Probe::new("overflowing_frame", 5000);
    for _ in 0..2 {
        let (built, log) = probe.build();
        assert!(!built && log.contains("stack limit is exceeded"), "{log}");
    }
}

#[test]
fn anzas_tool_is_used_where_installed() {
    let probe = Probe::new("anza_frame", 8);
    probe.mock_anza("Finished");
    let (built, log) = probe.build();
    assert!(built, "{log}");
    assert_eq!(fs::read(&probe.program).unwrap(), b"anza");
}

#[test]
fn an_overflow_that_anzas_tool_only_prints_fails() {
    let probe = Probe::new("anza_overflowing_frame", 8);
    probe.mock_anza(
        "Error: Function f Stack offset of 5008 exceeded max offset of 4096 by 912 bytes",
    );
    let (built, log) = probe.build();
    assert!(!built && log.contains("overflows its stack frame"), "{log}");
}
