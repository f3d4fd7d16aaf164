//! Plants faults in a copy of the programs, to show that the fuzzer can fail.
//!
//! All of a program's faults are compiled into one copy, each behind `fault(N)`. One byte of that
//! copy says which is live, so a program is built once and not once for each fault.

use std::path::Path;
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value;

use crate::process::Run;
use crate::program::Program;
use crate::{files, places, sbpf};

const LIST: &str = "tests/fuzz/faults.json";
const MARK: &str = "the planted fault is ";
const SWITCH_FILE: &str = "crates/rules/src/lib.rs";

pub fn try_each(program: Program, fuzzer: impl Fn() -> Command) -> Result<()> {
    let list: Value = serde_json::from_slice(&files::read(&places::root().join(LIST))?)?;
    let faults =
        list[program.name()].as_array().with_context(|| format!("{LIST} lacks this program"))?;
    let dir = places::cache()?.join("faults");
    let _lock = files::lock(&dir)?;
    let mut elf = build(program, faults, &dir)?;
    let mark = elf.windows(MARK.len()).position(|window| window == MARK.as_bytes());
    let switch = mark.context("the copy was built without its faults")? + MARK.len();

    let deploy = dir.join("deploy");
    let others = ["outside", "probes"].map(|it| files::children(&places::deploy().join(it)));
    for built in others.into_iter().flatten().chain(Program::ALL.map(Program::program_file)) {
        let copy = deploy.join(built.strip_prefix(places::deploy())?);
        files::write(&copy, files::read(&built)?)?;
    }
    let mut missed = 0;
    for (number, fault) in (1..).zip(faults) {
        elf[switch] = number;
        files::write(&deploy.join(format!("{}.so", program.name())), &elf)?;
        let output = fuzzer().env("SBF_OUT_DIR", &deploy).stderr(Stdio::inherit()).output()?;
        let verdict = match output.status.code() {
            Some(0) => "MISSED",
            Some(1) => "caught",
            _ => bail!("the fuzzer did not run ({})", output.status),
        };
        missed += u32::from(output.status.success());
        print!("{verdict}: {}\n  {}", text(fault, "name")?, String::from_utf8(output.stdout)?);
    }
    ensure!(missed == 0, "the fuzzer missed {missed} of {} faults", faults.len());
    Ok(())
}

fn build(program: Program, faults: &[Value], dir: &Path) -> Result<Vec<u8>> {
    let (sources, target, usual) =
        (dir.join("sources"), dir.join("target"), dir.with_file_name("sbpf"));
    if !target.exists() && usual.exists() {
        // Saves compiling the dependencies again.
        files::create_parent(&target)?;
        Command::new("cp").arg("-pR").args([&usual, &target]).run()?;
    }
    files::remove_dir(&sources)?;
    for part in ["Cargo.toml", "Cargo.lock", ".cargo", "crates", "programs", "tests"] {
        copy(&places::root().join(part), &sources.join(part))?;
    }
    let read = |file| anyhow::Ok(String::from_utf8(files::read(&sources.join(file))?)?);
    for (number, fault) in (1..).zip(faults) {
        let (file, old) = (text(fault, "file")?, text(fault, "replace")?);
        let new = text(fault, "with")?.replace("FAULT", &format!("trine_rules::fault({number})"));
        let source = read(file)?;
        ensure!(source.matches(old).count() == 1, "{file} must hold `{old}` once. Update {LIST}");
        files::write(&sources.join(file), source.replace(old, &new))?;
    }
    let switch = format!(
        "#[allow(unused_extern_crates)]
        extern crate self as trine_rules;
        static LIVE: [u8; {} + 1] = *b\"{MARK}?\";
        #[inline(never)]
        pub fn fault(number: u8) -> bool {{
            unsafe {{ core::ptr::read_volatile(&LIVE)[LIVE.len() - 1] == number }}
        }}",
        MARK.len()
    );
    files::write(&sources.join(SWITCH_FILE), read(SWITCH_FILE)? + &switch)?;
    Ok(sbpf::compile_in(&sources.join("programs").join(program.name()), Some(&target))?.elf)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_file() {
        return files::write(to, files::read(from)?);
    }
    let built = |child: &Path| child.ends_with("target") || child.ends_with("node_modules");
    let mut children = files::children(from).into_iter().filter(|child| !built(child));
    children.try_for_each(|child| copy(&child, &to.join(child.file_name().unwrap_or_default())))
}

fn text<'a>(fault: &'a Value, field: &str) -> Result<&'a str> {
    fault[field].as_str().with_context(|| format!("a fault in {LIST} has no `{field}`"))
}
