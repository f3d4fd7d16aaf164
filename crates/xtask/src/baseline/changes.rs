//! The differences between two IDLs that an old client or an old account could notice.

use anyhow::{Context, Result};
use serde_json::{Value, json};

use super::layout;

const SECTIONS: [&str; 6] = ["instructions", "accounts", "events", "errors", "types", "constants"];

pub fn breaking_changes(released: Value, current: Value) -> Result<Vec<String>> {
    let (released, current) = (interface(released)?, interface(current)?);
    let mut changes = Vec::new();
    for section in SECTIONS {
        for old in items(&released[section]) {
            let path = format!("{section}/{}", old["name"].as_str().unwrap_or_default());
            let Some(mut new) = named(&current[section], &old["name"]).cloned() else {
                changes.push(format!("{path} was removed"));
                continue;
            };
            changes.extend(match layout::undo_carving(old, &mut new, &current["types"]) {
                Ok(()) => difference(&path, old, &new),
                Err(problem) => Some(format!("{path}: {problem}")),
            });
        }
    }
    Ok(changes)
}

pub fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn named<'a>(list: &'a Value, name: &Value) -> Option<&'a Value> {
    items(list).iter().find(|item| item["name"] == *name)
}

/// The first place where two values differ in a way that counts.
fn difference(path: &str, old: &Value, new: &Value) -> Option<String> {
    match (old, new) {
        (Value::Object(old_fields), Value::Object(new_fields)) => {
            (old_fields.keys().chain(new_fields.keys()))
                .filter(|key| !is_harmless(key, &old[key], &new[key]))
                .find_map(|key| difference(&format!("{path}/{key}"), &old[key], &new[key]))
        }
        (Value::Array(old_items), Value::Array(new_items)) => {
            let may_grow = path.ends_with("/variants");
            let compared = old_items.len().max(if may_grow { 0 } else { new_items.len() });
            (0..compared).find_map(|at| difference(&format!("{path}/{at}"), &old[at], &new[at]))
        }
        _ => (old != new).then(|| format!("{path} was {old} and is now {new}")),
    }
}

/// Whether a transaction that an old client builds is still right after this change to `key`.
fn is_harmless(key: &str, old: &Value, new: &Value) -> bool {
    match key {
        "address" | "pda" | "returns" => old.is_null(),
        "relations" => items(old).iter().all(|relation| items(new).contains(relation)),
        "writable" => *new != true,
        // An error is known by its code and name.
        "msg" => true,
        _ => false,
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
