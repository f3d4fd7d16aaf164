//! The released IDLs, which a later one may add to but not change.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

use crate::game::Game;
use crate::process::status;
use crate::{files, places};

const SECTIONS: [&str; 6] = ["instructions", "accounts", "events", "errors", "types", "constants"];

fn released_file(game: Game) -> PathBuf {
    places::root().join(format!("idl/released/{}.json", game.name()))
}

pub fn record() -> Result<()> {
    Game::ALL.into_iter().try_for_each(|game| {
        files::write(&released_file(game), files::read(&game.idl_file())?)?;
        status("Recorded", places::shown(&released_file(game)));
        Ok(())
    })
}

pub fn check() -> Result<()> {
    let mut report = String::new();
    for game in Game::ALL {
        let released = files::read(&released_file(game)).context("run `cargo xtask record-idl`")?;
        let current = files::read(&game.idl_file())?;
        for change in
            breaking_changes(serde_json::from_slice(&released)?, serde_json::from_slice(&current)?)?
        {
            report += &format!("\n  {}: {change}", game.name());
        }
    }
    ensure!(
        report.is_empty(),
        "these changes break released clients; add new items instead:{report}"
    );
    status("Checked", "the IDLs keep everything in idl/released");
    Ok(())
}

fn breaking_changes(released: Value, current: Value) -> Result<Vec<String>> {
    let (released, current) = (interface(released)?, interface(current)?);
    let mut changes = Vec::new();
    for section in SECTIONS {
        for old in items(&released[section]) {
            let path = format!("{section}/{}", old["name"].as_str().unwrap_or_default());
            match items(&current[section]).iter().find(|new| new["name"] == old["name"]) {
                Some(new) => changes.extend(difference(&path, old, new)),
                None => changes.push(format!("{path} was removed")),
            }
        }
    }
    Ok(changes)
}

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

/// The first place where two values differ. A variant added at the end of an enum does not count.
fn difference(path: &str, old: &Value, new: &Value) -> Option<String> {
    match (old, new) {
        (Value::Object(old_fields), Value::Object(new_fields)) => {
            (old_fields.keys().chain(new_fields.keys()))
                .find_map(|key| difference(&format!("{path}/{key}"), &old[key], &new[key]))
        }
        (Value::Array(old_items), Value::Array(new_items)) => {
            let compared =
                old_items.len().max(if path.ends_with("/variants") { 0 } else { new_items.len() });
            (0..compared).find_map(|at| difference(&format!("{path}/{at}"), &old[at], &new[at]))
        }
        _ => (old != new).then(|| format!("{path} was {old} and is now {new}")),
    }
}

/// An IDL without its comments and its own address, which every studio replaces.
fn interface(mut idl: Value) -> Result<Value> {
    let address = idl["address"].as_str().context("an IDL has no address")?;
    let spellings = [json!(address), json!(bs58::decode(address).into_vec()?)];
    strip(&mut idl, &spellings);
    Ok(idl)
}

fn strip(value: &mut Value, own_address: &[Value]) {
    match value {
        _ if own_address.contains(value) => *value = json!("the program's address"),
        Value::Object(fields) => {
            fields.remove("docs");
            fields.values_mut().for_each(|field| strip(field, own_address));
        }
        Value::Array(items) => items.iter_mut().for_each(|item| strip(item, own_address)),
        _ => {}
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn idl(address: &str) -> Value {
        let seed = bs58::decode(address).into_vec().unwrap();
        json!({
            "address": address,
            "instructions": [{
                "name": "hatch",
                "docs": ["Hatches."],
                "accounts": [
                    { "name": "owner", "signer": true },
                    { "name": "program_data", "pda": { "seeds": [{ "value": seed }] } },
                ],
                "args": [{ "name": "limit", "type": "u64" }],
            }],
            "errors": [{ "code": 7000, "name": "Early", "msg": "Wait." }],
            "types": [{ "name": "Grade", "type": { "variants": [{ "name": "A" }, { "name": "B" }] } }],
        })
    }

    fn changes_after(pointer: &str, edit: impl FnOnce(&mut Value)) -> Vec<String> {
        let mut current = idl("Second");
        edit(current.pointer_mut(pointer).unwrap());
        breaking_changes(idl("First"), current).unwrap()
    }

    fn push(list: &mut Value) {
        list.as_array_mut().unwrap().push(json!({ "name": "new" }));
    }

    #[test]
    fn additions_comments_and_a_new_address_pass() {
        for list in ["/instructions", "/errors", "/types/0/type/variants", "/instructions/0/docs"] {
            assert_eq!(changes_after(list, push), [""; 0], "{list}");
        }
    }

    #[test]
    fn a_removal_is_named() {
        let changes = changes_after("/instructions/0/name", |name| *name = json!("open"));
        assert_eq!(changes, ["instructions/hatch was removed"]);
    }

    #[test]
    fn an_alteration_is_named() {
        let changes = changes_after("/errors/0/code", |code| *code = json!(7001));
        assert_eq!(changes, ["errors/Early/code was 7000 and is now 7001"]);
    }

    #[test]
    fn any_change_inside_an_item_fails() {
        type Edit = fn(&mut Value);
        let edits: [(&str, Edit); 7] = [
            ("/instructions/0/args", push),
            ("/instructions/0/accounts", push),
            ("/instructions/0/accounts", |list| list.as_array_mut().unwrap().reverse()),
            ("/instructions/0/accounts/0", |account| account["writable"] = json!(true)),
            ("/instructions/0/args/0/type", |kind| *kind = json!("u32")),
            ("/types/0/type/variants", |list| list.as_array_mut().unwrap().reverse()),
            ("/types/0/type/variants", |list| list.as_array_mut().unwrap().truncate(1)),
        ];
        for (pointer, edit) in edits {
            assert_eq!(changes_after(pointer, edit).len(), 1, "{pointer}");
        }
    }
}
