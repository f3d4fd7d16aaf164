//! Today's programs on the accounts of every recorded release.

use std::fs;
use std::panic::catch_unwind;
use std::path::PathBuf;
use std::process::Command;

use compatibility_tests::{STORIES, Snapshot, Story, snapshots_folder};
use trine_harness::idl::Idl;

/// Every release's snapshot of one game.
fn recorded(story: &Story) -> Vec<(PathBuf, Snapshot)> {
    let entries = fs::read_dir(snapshots_folder()).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.filter(|path| path.is_dir()).map(|release| story.file_in(&release));
    let read = |file: PathBuf| {
        let text = fs::read_to_string(&file).map_err(anyhow::Error::from);
        let snapshot = text.and_then(|text| text.parse());
        let snapshot = snapshot.unwrap_or_else(|error| panic!("{}: {error:#}", file.display()));
        (file, snapshot)
    };
    let snapshots = Vec::from_iter(files.map(read));
    assert!(!snapshots.is_empty(), "run `cargo xtask record-snapshot`");
    snapshots
}

/// The account types of the IDL that none of the snapshots holds.
fn missing_types(story: &Story, snapshots: &[&Snapshot]) -> Vec<String> {
    let types = Idl::of(story.game).accounts;
    let holds = |snapshot: &Snapshot, name| {
        let own = snapshot.accounts.values().filter(|(_, it)| it.owner == snapshot.program);
        own.into_iter().any(|(_, account)| types.name_of(&account.data) == Some(name))
    };
    let missing = types.names().filter(|&name| !snapshots.iter().any(|it| holds(it, name)));
    missing.map(String::from).collect()
}

#[test]
fn todays_programs_play_on_from_every_release_to_the_same_outcomes() {
    for story in STORIES {
        for (file, snapshot) in recorded(&story) {
            // Shown only if the test fails.
            println!("from {}", file.display());
            let today = story.resume(&snapshot);
            assert!(!snapshot.outcomes.is_empty());
            for (what, number) in &snapshot.outcomes {
                assert_eq!(today.get(what), Some(number), "{what}");
            }
        }
    }
}

#[test]
fn every_account_type_is_in_a_snapshot() {
    for story in STORIES {
        let recorded = recorded(&story);
        let missing = missing_types(&story, &Vec::from_iter(recorded.iter().map(|(_, it)| it)));
        assert!(
            missing.is_empty(),
            "{} has no snapshot of {missing:?}. Add them to its story, and run `cargo xtask \
             record-snapshot`",
            story.game
        );
    }
}

#[test]
fn a_new_recording_has_every_type_and_resumes_from_its_text() {
    for story in STORIES {
        let snapshot = story.record();
        assert_eq!(missing_types(&story, &[&snapshot]), [""; 0], "{}", story.game);
        let read: Snapshot = snapshot.to_string().parse().unwrap();
        assert!(read == snapshot, "{}", story.game);
        assert_eq!(story.resume(&read), snapshot.outcomes);
    }
}

/// An upgrade that moves a type's fields sees what today's programs see in a shifted account.
#[test]
fn a_shifted_layout_of_any_type_is_noticed() {
    for story in STORIES {
        let (_, snapshot) = recorded(&story).remove(0);
        for name in Idl::of(story.game).accounts.names() {
            let mut shifted = snapshot.clone();
            let accounts = shifted.accounts.values_mut().filter(|(kind, _)| kind == name);
            if accounts.map(|(_, account)| account.data[9..].rotate_right(1)).count() > 0 {
                let today = catch_unwind(|| story.resume(&shifted));
                let same = |today: &compatibility_tests::Outcomes| {
                    snapshot.outcomes.iter().all(|(what, number)| today.get(what) == Some(number))
                };
                assert!(!today.is_ok_and(|today| same(&today)), "{}'s {name}", story.game);
            }
        }
    }
}

#[test]
fn recording_refuses_a_used_name_and_a_path() {
    let (file, _) = recorded(&STORIES[0]).remove(0);
    let used = file.parent().and_then(|release| release.file_name()?.to_str()).unwrap();
    for (name, complaint) in [(used, "already recorded"), ("../0.2", "cannot name"), ("", "cannot")]
    {
        let run = Command::new(env!("CARGO_BIN_EXE_record-snapshot")).arg(name).output().unwrap();
        assert!(!run.status.success() && String::from_utf8_lossy(&run.stderr).contains(complaint));
    }
}
