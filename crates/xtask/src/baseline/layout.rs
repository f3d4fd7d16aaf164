//! Fields that are carved from a struct's `reserved` bytes.

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use super::changes::{items, named};

/// Puts `old`'s `reserved` back in place of the fields that `new` has carved from it. They must
/// take exactly its bytes, so that no later field moves and no account has to grow.
pub fn undo_carving(old: &Value, new: &mut Value, types: &Value) -> Result<()> {
    let old_fields = items(&old["type"]["fields"]);
    let Some(at) = old_fields.iter().position(|field| field["name"] == "reserved") else {
        return Ok(());
    };
    let later_fields = old_fields.len() - at - 1;
    let Some(Value::Array(fields)) = new.pointer_mut("/type/fields") else {
        return Ok(());
    };
    let end = fields.len().checked_sub(later_fields).filter(|end| *end >= at);
    let carved = fields.splice(at..end.context("a field was removed")?, [old_fields[at].clone()]);
    let mut bytes = 0;
    for field in carved {
        let name = &field["name"];
        bytes +=
            size(&field["type"], types).with_context(|| format!("{name} has no fixed size"))?;
    }
    let room = size(&old_fields[at]["type"], types).context("reserved has no fixed size")?;
    ensure!(bytes == room, "reserved had {room} bytes, and the fields in its place take {bytes}");
    Ok(())
}

/// The bytes that every value of a type takes, if they all take the same.
fn size(kind: &Value, types: &Value) -> Option<u64> {
    if let Some(name) = kind.as_str() {
        return match name {
            "bool" => Some(1),
            "pubkey" => Some(32),
            _ => Some(name.strip_prefix(['u', 'i', 'f'])?.parse::<u64>().ok()? / 8),
        };
    }
    if let [item, length] = items(&kind["array"]) {
        return Some(size(item, types)? * length.as_u64()?);
    }
    let defined = &named(types, kind.get("defined")?.get("name")?)?["type"];
    match defined["kind"].as_str()? {
        "struct" => (items(&defined["fields"]).iter())
            // A tuple struct lists bare types.
            .map(|field| size(field.get("type").unwrap_or(field), types))
            .sum(),
        "enum" => items(&defined["variants"]).iter().all(|it| it["fields"].is_null()).then_some(1),
        _ => size(&defined["alias"], types),
    }
}
