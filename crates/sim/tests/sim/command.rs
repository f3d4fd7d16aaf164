use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use crate::{CHECKOUT, SHIPPED};

/// A new folder that holds the shipped settings as `name`.
fn folder(test: &str, name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("sim").join(test);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    fs::write(folder.join(name), SHIPPED).unwrap();
    folder
}

fn sim(folder: &Path, arguments: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_trine-sim"));
    command.args(["--checkout", CHECKOUT]);
    command.current_dir(folder).args(arguments.split(' ')).output().unwrap()
}

#[test]
fn the_report_is_one_file_with_every_section() {
    let folder = folder("report", "<b>.toml");
    let output = sim(&folder, "zodiac --settings <b>.toml --bots 100 --days 20 --out new/z.html");
    assert!(output.status.success(), "{output:?}");
    assert!(String::from_utf8(output.stdout).unwrap().contains("Whale (whale)"));
    let html = fs::read_to_string(folder.join("new/z.html")).unwrap();
    for heading in ["Supply", "Sinks", "Income by strategy", "Inequality"] {
        let section = html.split("<h2").find(|it| it.starts_with(&format!(">{heading}<")));
        assert!(section.expect(heading).contains("<polyline"), "{heading}");
    }
    assert!(html.contains("<code>&lt;b&gt;.toml</code>"));
    assert!(["<script", "<link", "src=", "url("].iter().all(|outside| !html.contains(outside)));
}

#[test]
fn bad_arguments_are_refused_and_nothing_is_written() {
    let folder = folder("refusals", "s.toml");
    for (arguments, expected) in [
        ("zodiac --settings none.toml", "cannot read the settings file none.toml"),
        ("zodiac --settings s.toml --out ./s.toml", "--out names the settings file"),
        ("zodiac --settings s.toml --bots 0", "0 is not in 100..=50000"),
        (
            "zodiac --settings s.toml --assume demand=1",
            "this game's assumptions are airdrop_percent",
        ),
        ("stargrid --settings s.toml --assume demand=nan", "demand: must be from 0 to 100000"),
        ("stargrid --settings s.toml --assume demand", "write a name and a number"),
        ("chess", "possible values: zodiac, stargrid, modragon"),
    ] {
        let output = sim(&folder, arguments);
        let message = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && message.contains(expected), "{arguments}: {message}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    assert_eq!(fs::read_to_string(folder.join("s.toml")).unwrap(), SHIPPED);
}
