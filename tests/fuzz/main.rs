//! The short run of each game, and the fuzzer's own parts.

use std::process::{Command, Output};

#[path = "src/shrink.rs"]
mod shrink;

fn fuzzer(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_trine-fuzz"));
    command.args(arguments);
    command
}

/// The fuzzer prints its own table.
fn short_run(game: &str, steps: u32) {
    assert!(fuzzer(&[game, "cover", &steps.to_string(), "0"]).status().unwrap().success());
}

#[test]
fn zodiac_stays_solvent_and_accepts_every_action() {
    short_run("zodiac", 10_000);
}

#[test]
fn stargrid_stays_solvent_and_accepts_every_action() {
    short_run("stargrid", 16_000);
}

#[test]
fn modragon_stays_solvent_and_accepts_every_action() {
    short_run("modragon", 10_000);
}

#[test]
fn the_market_stays_solvent_and_accepts_every_action() {
    short_run("market", 10_000);
}

#[test]
fn a_stolen_session_loses_no_nft_and_no_more_than_its_caps() {
    assert!(fuzzer(&["pass", "cover", "2000", "0"]).status().unwrap().success());
}

#[test]
fn a_short_run_of_the_pass_fails_if_a_defence_was_never_reached() {
    let Output { status, stdout, .. } = fuzzer(&["pass", "cover", "5", "1"]).output().unwrap();
    let last_line = String::from_utf8(stdout).unwrap().lines().last().unwrap().to_owned();
    assert_eq!(status.code(), Some(1));
    assert!(last_line.contains("never saw") && last_line.contains("SessionExpired"), "{last_line}");

    let replay = fuzzer(&["pass", "replay", "modragon 1 buy_egg:1 take_sol:2"]).output().unwrap();
    assert!(String::from_utf8(replay.stdout).unwrap().contains("take_sol by wallet"));
}

#[test]
fn a_short_run_fails_if_an_action_was_never_accepted() {
    let Output { status, stdout, .. } = fuzzer(&["modragon", "cover", "20", "1"]).output().unwrap();
    let last_line = String::from_utf8(stdout).unwrap().lines().last().unwrap().to_owned();
    assert_eq!(status.code(), Some(1));
    assert!(last_line.contains("never accepted") && last_line.contains("lay"), "{last_line}");
}

#[test]
fn a_script_replays_the_same_way_and_a_bad_one_is_named() {
    let replay = |script| fuzzer(&["modragon", "replay", script]).output().unwrap();
    let script = "1 buy_egg:1 buy_egg:2 wait:3 transfer_nft:4 withdraw_treasury:5";
    let (first, second) = (replay(script), replay(script));
    assert!(first.status.success() && first == second);
    assert!(String::from_utf8(first.stdout).unwrap().contains("buy_egg by wallet"));

    let bad = replay("1 bid:1");
    assert_eq!(bad.status.code(), Some(2));
    assert_eq!(String::from_utf8(bad.stderr).unwrap(), "error: bid:1 is not a step of modragon\n");
}

#[test]
fn shrinking_leaves_only_the_steps_that_a_failure_needs() {
    let needed = [3, 500, 501, 977];
    let fails =
        |steps: &[u32]| needed.iter().all(|step| steps.contains(step)).then(|| steps.to_vec());
    assert_eq!(shrink::shrink((0..1_000).collect(), fails), needed);
}
