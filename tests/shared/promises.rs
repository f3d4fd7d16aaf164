//! What `docs/security.md` and the fuzzer's planted faults say about the sources.

use std::fs;

use serde_json::Value;

fn read(path: &str) -> String {
    let file = format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"));
    fs::read_to_string(file).unwrap_or_else(|error| panic!("{path}: {error}"))
}

/// The last cell of each row, in the tables whose last column is `Test`.
fn test_cells(page: &str) -> Vec<&str> {
    let tables = page.split("\n\n").filter_map(|block| block.split_once("| Test |\n"));
    let rows = tables.flat_map(|(_, rows)| rows.lines().skip(1));
    rows.map(|row| row.rsplit('|').nth(1).expect("a row of a table")).collect()
}

/// A cell gives a file, then its tests, and so on, each between backticks.
fn check(cell: &str) -> Result<(), String> {
    let (mut source, mut tests) = (String::new(), 0);
    for name in cell.split('`').skip(1).step_by(2) {
        if name.ends_with(".rs") {
            source = read(&format!("tests/{name}"));
        } else if source.contains(&format!("#[test]\nfn {name}()")) {
            tests += 1;
        } else {
            return Err(format!("{name} is not a test of its file"));
        }
    }
    if tests == 0 { Err(format!("{cell:?} names no test")) } else { Ok(()) }
}

#[test]
fn every_promise_of_the_security_page_names_a_test_that_exists() {
    let page = read("docs/security.md");
    let cells = test_cells(&page);
    assert!(cells.len() > 40, "only {} rows were found", cells.len());
    let faults = Vec::from_iter(cells.into_iter().filter_map(|cell| check(cell).err()));
    assert!(faults.is_empty(), "\n{}", faults.join("\n"));

    let mut untested = page.split("\n\n").filter(|block| !block.contains("| Test |\n"));
    assert_eq!(untested.find(|block| block.to_lowercase().contains("cannot")), None);
}

#[test]
fn a_row_with_no_test_or_a_wrong_one_is_noticed() {
    let page = "| Cannot | Test |\n|---|---|\n| A | |\n| B | `shared/promises.rs` `check` |\n";
    let faults = Vec::from_iter(test_cells(page).into_iter().map(|cell| check(cell).unwrap_err()));
    assert_eq!(faults, ["\" \" names no test", "check is not a test of its file"]);
}

/// Planting them takes too long for CI, so this is what keeps the list from going stale.
#[test]
fn every_planted_fault_still_has_its_one_place_in_the_source() {
    let games: Value = serde_json::from_str(&read("tests/fuzz/faults.json")).unwrap();
    let faults = games.as_object().unwrap().values().flat_map(|list| list.as_array().unwrap());
    let stale = faults.filter(|fault| {
        let text = |field: &str| fault[field].as_str().unwrap();
        read(text("file")).matches(text("replace")).count() != 1
    });
    assert_eq!(Vec::from_iter(stale.map(|fault| fault["name"].to_string())), [""; 0]);
}
