//! The `check-rounds` command, run as a user runs it.

use std::path::Path;
use std::process::Command;

use serde_json::{Value, json};
use shared_tests::RoundsFile;

const EVMNET: &str = include_str!("data/evmnet.json");

struct Run {
    code: i32,
    lines: Vec<String>,
    errors: String,
}

fn run(name: &str, contents: &str) -> Run {
    let path = Path::new(env!("CARGO_TARGET_TMPDIR")).join(format!("check-rounds-{name}.json"));
    std::fs::write(&path, contents).unwrap();
    let output = Command::new(env!("CARGO_BIN_EXE_check-rounds")).arg(path).output().unwrap();
    Run {
        code: output.status.code().unwrap(),
        lines: String::from_utf8(output.stdout).unwrap().lines().map(String::from).collect(),
        errors: String::from_utf8(output.stderr).unwrap(),
    }
}

fn evmnet() -> Value {
    serde_json::from_str(EVMNET).unwrap()
}

fn evmnet_with(pointer: &str, value: Value) -> String {
    let mut file = evmnet();
    *file.pointer_mut(pointer).unwrap() = value;
    file.to_string()
}

#[test]
fn prints_a_line_for_each_real_round() {
    let run = run("real", EVMNET);
    assert_eq!((run.code, run.lines.len(), run.errors.as_str()), (0, 16, ""));
    for (line, entry) in run.lines.iter().zip(evmnet()["rounds"].as_array().unwrap()) {
        let compute_units = line.strip_prefix(&format!("{} ok ", entry["round"])).unwrap();
        // The pairing alone costs the lower figure.
        assert!((48_986..=110_000).contains(&compute_units.parse::<u64>().unwrap()), "{line}");
    }
}

#[test]
fn names_each_refusal_and_goes_on() {
    let signature = evmnet()["rounds"][0]["signature"].clone();
    let rounds = json!([
        { "round": 1, "signature": signature },
        { "round": 2, "signature": signature },
        { "round": 0, "signature": signature },
        { "round": 3, "signature": "00".repeat(64) },
        { "round": 4, "signature": "abcd" },
        { "round": 1, "signature": signature, "randomness": "00".repeat(32) },
    ]);
    let run = run("mixed", &evmnet_with("/rounds", rounds));
    assert_eq!(run.code, 1);
    assert!([0, 5].iter().all(|&line| run.lines[line].starts_with("1 ok ")));
    let expected = [
        "2 refused WrongSignature",
        "0 refused RoundZero",
        "3 refused PointAtInfinity",
        "4 refused MalformedSignature",
    ];
    assert_eq!(run.lines[1..5], expected);
    assert!(run.errors.contains("round 4: \"signature\" has 4 hex digits, and needs 128"));
    assert!(run.errors.contains("round 1: the file's \"randomness\" is wrong"));
}

#[test]
fn says_why_a_file_is_unusable() {
    let cases = [
        (EVMNET[..200].to_owned(), "it is not JSON"),
        ("[]".to_owned(), "\"info\" is missing"),
        (evmnet_with("/rounds", json!([])), "\"rounds\" is empty"),
        (evmnet_with("/rounds/2/round", json!(-1)), "entry 3 of \"rounds\": \"round\" is -1"),
        (evmnet_with("/rounds/0/round", json!(1.5)), "\"round\" is 1.5, not a whole number"),
        (evmnet_with("/info/scheme", json!("pedersen-bls-chained")), "verify only bls-bn254"),
        (evmnet_with("/info/public_key", json!("g")), "'g', which is not a hex digit"),
        (evmnet_with("/info/public_key", json!("11".repeat(128))), "BadProvider"),
        (evmnet_with("/info/genesis_time", json!(1_727_521_075_000u64)), "in Unix seconds"),
        (evmnet_with("/info/period", json!(0)), "BadProvider"),
        (evmnet_with("/info/period", json!(1u64 << 32)), "too large"),
    ];
    for (contents, cause) in cases {
        let run = run("unusable", &contents);
        assert_eq!((run.code, run.lines.len()), (2, 0), "{cause}");
        assert!(run.errors.contains(cause), "{}", run.errors);
    }
}

#[test]
fn reads_the_file_as_other_tools_save_it() {
    let read = |bytes: &[u8]| {
        let file = RoundsFile::parse(bytes).unwrap();
        let rounds = file.rounds.into_iter().map(|entry| (entry.round, entry.signature.unwrap()));
        (file.source, rounds.collect::<Vec<_>>())
    };
    let marked = format!("\u{feff}{}", EVMNET.replace('\n', "\r\n"));
    let signature = evmnet()["rounds"][0]["signature"].as_str().unwrap().to_uppercase();
    let forms = [
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into_bytes(),
        evmnet_with("/rounds/0/signature", json!(format!("0x{signature}"))).into_bytes(),
        evmnet_with("/rounds/1/round", json!("1000")).into_bytes(),
        evmnet_with("/info/period", json!(3.0)).into_bytes(),
    ];
    for form in forms {
        assert_eq!(read(&form), read(EVMNET.as_bytes()));
    }
}
