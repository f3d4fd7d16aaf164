//! Today's programs on the accounts of every recorded release.

use std::fs;
use std::panic::catch_unwind;
use std::path::PathBuf;
use std::process::Command;

use compatibility_tests::{STORIES, Snapshot, Story, snapshots_folder};
use trine_harness::idl::Idl;

/// A program's interface at its last release, if it has had one.
fn released(story: &Story) -> Option<Idl> {
    let name = format!("released/{}", story.game);
    let file = format!("{}/../../idl/{name}.json", env!("CARGO_MANIFEST_DIR"));
    fs::exists(file).unwrap().then(|| Idl::of(&name))
}

/// One program's snapshot from every release that had it.
fn recorded(story: &Story) -> Vec<(PathBuf, Snapshot)> {
    let entries = fs::read_dir(snapshots_folder()).unwrap().map(|entry| entry.unwrap().path());
    let files = entries.filter(|path| path.is_dir()).map(|release| story.file_in(&release));
    let read = |file: PathBuf| {
        let text = fs::read_to_string(&file).map_err(anyhow::Error::from);
        let snapshot = text.and_then(|text| text.parse());
        let snapshot = snapshot.unwrap_or_else(|error| panic!("{}: {error:#}", file.display()));
        (file, snapshot)
    };
    let snapshots = Vec::from_iter(files.filter(|file| file.exists()).map(read));
    assert!(
        !snapshots.is_empty() || released(story).is_none(),
        "run `cargo xtask record-snapshot`"
    );
    snapshots
}

/// The account types of the IDL that none of the snapshots holds.
fn missing_types(idl: &Idl, snapshots: &[&Snapshot]) -> Vec<String> {
    let types = &idl.accounts;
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
fn every_released_account_type_is_in_a_snapshot() {
    for (story, idl) in STORIES.into_iter().filter_map(|story| Some((story, released(&story)?))) {
        let recorded = recorded(&story);
        let missing = missing_types(&idl, &Vec::from_iter(recorded.iter().map(|(_, it)| it)));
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
        assert_eq!(missing_types(&Idl::of(story.game), &[&snapshot]), [""; 0], "{}", story.game);
        let read: Snapshot = snapshot.to_string().parse().unwrap();
        assert!(read == snapshot, "{}", story.game);
        assert_eq!(story.resume(&read), snapshot.outcomes);
    }
}

/// An upgrade that moves a type's fields sees what today's programs see in a shifted account.
#[test]
fn a_shifted_layout_of_any_type_is_noticed() {
    for story in STORIES {
        let mut snapshots = Vec::from_iter(recorded(&story).into_iter().map(|(_, it)| it));
        snapshots.push(story.record());
        for name in Idl::of(story.game).accounts.names() {
            let has_it = |it: &&Snapshot| it.accounts.values().any(|(kind, _)| kind == name);
            let oldest = snapshots.iter().find(has_it).expect("a snapshot with this type");
            let mut shifted = oldest.clone();
            for (_, account) in shifted.accounts.values_mut().filter(|(kind, _)| kind == name) {
                account.data[9..].rotate_right(1);
            }
            let today = catch_unwind(|| story.resume(&shifted));
            let same = |today: &compatibility_tests::Outcomes| {
                oldest.outcomes.iter().all(|(what, number)| today.get(what) == Some(number))
            };
            assert!(!today.is_ok_and(|today| same(&today)), "{}'s {name}", story.game);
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
