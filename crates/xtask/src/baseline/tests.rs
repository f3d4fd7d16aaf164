use serde_json::{Value, json};

use super::breaking_changes;

type Edit = fn(&mut Value);

const OWNER: &str = "/instructions/0/accounts/0";
const EGG: &str = "/instructions/0/accounts/1";
const NESTED: &str = "/instructions/0/accounts/2/accounts/0";
const CARD_FIELDS: &str = "/types/1/type/fields";

fn idl(address: &str) -> Value {
    let seed = bs58::decode(address).into_vec().unwrap();
    let enumeration = |variants| json!({ "kind": "enum", "variants": variants });
    let structure = |fields| json!({ "kind": "struct", "fields": fields });
    json!({
        "address": address,
        "instructions": [{
            "name": "hatch",
            "docs": ["Hatches."],
            "accounts": [
                { "name": "owner", "signer": true, "relations": ["egg"] },
                { "name": "egg", "writable": true, "pda": { "seeds": [{ "value": seed }] } },
                { "name": "till", "accounts": [{ "name": "vault" }] },
            ],
            "args": [{ "name": "limit", "type": "u64" }],
        }],
        "errors": [{ "code": 7000, "name": "Early", "msg": "Wait." }],
        "constants": [{ "name": "EGG", "type": "bytes", "value": "[1]" }],
        "types": [
            { "name": "Grade", "type": enumeration(json!([{ "name": "A" }, { "name": "B" }])) },
            { "name": "Card", "type": structure(json!([first(), reserved(40), last()])) },
            { "name": "Pair", "type": structure(json!(["u16", defined("Grade")])) },
            { "name": "Place", "type": enumeration(json!([{ "name": "At", "fields": ["u8"] }])) },
        ],
    })
}

fn field(name: &str, kind: impl Into<Value>) -> Value {
    json!({ "name": name, "type": kind.into() })
}

fn defined(name: &str) -> Value {
    json!({ "defined": { "name": name } })
}

fn first() -> Value {
    field("version", "u8")
}

fn reserved(bytes: u64) -> Value {
    field("reserved", json!({ "array": ["u8", bytes] }))
}

fn last() -> Value {
    field("level", "u32")
}

fn changes_after(pointer: &str, edit: impl FnOnce(&mut Value)) -> Vec<String> {
    let mut current = idl("Second");
    edit(current.pointer_mut(pointer).unwrap());
    breaking_changes(idl("First"), current).unwrap()
}

fn changes_to_card(fields: Vec<Value>) -> Vec<String> {
    changes_after(CARD_FIELDS, |list| *list = fields.into())
}

fn push(list: &mut Value) {
    list.as_array_mut().unwrap().push(json!({ "name": "new" }));
}

fn remove(object: &mut Value, key: &str) {
    object.as_object_mut().unwrap().remove(key).unwrap();
}

#[test]
fn what_no_old_client_can_notice_passes() {
    let edits: [(&str, Edit); 12] = [
        ("/instructions", push),
        ("/errors", push),
        ("/constants", push),
        ("/types/0/type/variants", push),
        ("/instructions/0/docs", push),
        ("/instructions/0", |instruction| instruction["returns"] = json!("u64")),
        ("/errors/0/msg", |message| *message = json!("Try later.")),
        (NESTED, |account| account["pda"] = json!({ "seeds": [] })),
        (NESTED, |account| account["address"] = json!("Vault")),
        (NESTED, |account| account["relations"] = json!(["egg"])),
        (OWNER, |account| account["relations"] = json!(["till", "egg"])),
        (EGG, |account| remove(account, "writable")),
    ];
    for (at, (pointer, edit)) in edits.into_iter().enumerate() {
        assert_eq!(changes_after(pointer, edit), [""; 0], "edit {at}");
    }
}

#[test]
fn any_other_change_inside_an_item_fails() {
    let edits: [(&str, Edit); 14] = [
        ("/instructions/0/args", push),
        ("/instructions/0/args/0/type", |kind| *kind = json!("u32")),
        ("/instructions/0/accounts", push),
        ("/instructions/0/accounts", |list| list.as_array_mut().unwrap().reverse()),
        (OWNER, |account| account["writable"] = json!(true)),
        (OWNER, |account| remove(account, "signer")),
        (OWNER, |account| remove(account, "relations")),
        (EGG, |account| account["signer"] = json!(true)),
        (EGG, |account| account["optional"] = json!(true)),
        (EGG, |account| account["pda"]["seeds"][0]["value"] = json!([1])),
        (EGG, |account| remove(account, "pda")),
        ("/constants/0/value", |value| *value = json!("[2]")),
        ("/types/0/type/variants", |list| list.as_array_mut().unwrap().reverse()),
        ("/types/0/type/variants", |list| list.as_array_mut().unwrap().truncate(1)),
    ];
    for (at, (pointer, edit)) in edits.into_iter().enumerate() {
        assert_eq!(changes_after(pointer, edit).len(), 1, "edit {at}");
    }
}

#[test]
fn a_removal_or_an_alteration_is_named() {
    let changes = changes_after("/instructions/0/name", |name| *name = json!("open"));
    assert_eq!(changes, ["instructions/hatch was removed"]);
    let changes = changes_after("/errors/0/code", |code| *code = json!(7001));
    assert_eq!(changes, ["errors/Early/code was 7000 and is now 7001"]);
}

#[test]
fn fields_carved_from_reserved_pass() {
    let pairs = json!({ "array": [defined("Pair"), 2] });
    for carved in [
        vec![field("rare", "bool"), reserved(39)],
        vec![reserved(32), field("born_at", "i64")],
        vec![field("grade", defined("Grade")), reserved(33), field("pairs", pairs)],
        vec![field("keeper", "pubkey"), field("born_at", "i64")],
    ] {
        let fields = [vec![first()], carved, vec![last()]].concat();
        assert_eq!(changes_to_card(fields.clone()), [""; 0], "{fields:?}");
    }
}

#[test]
fn a_field_that_moves_another_or_grows_the_account_fails() {
    let (rare, maybe) = (field("rare", "bool"), field("maybe", json!({ "option": "u8" })));
    for (fields, expected) in [
        (vec![first(), rare.clone(), reserved(40), last()], "40 bytes, and the fields in its"),
        (vec![first(), rare.clone(), reserved(38), last()], "in its place take 39"),
        (vec![first(), last()], "in its place take 0"),
        (vec![first()], "a field was removed"),
        (vec![rare.clone(), first(), reserved(39), last()], "fields/0/name was \"version\""),
        (vec![first(), reserved(36), last(), field("age", "u32")], "fields/2/name was \"level\""),
        (vec![first(), rare, reserved(39), field("level", "i32")], "fields/2/type was \"u32\""),
        (vec![first(), maybe, reserved(38), last()], "\"maybe\" has no fixed size"),
        (vec![first(), field("at", defined("Place")), reserved(38), last()], "no fixed size"),
        (vec![first(), field("name", "string"), reserved(36), last()], "no fixed size"),
    ] {
        let changes = changes_to_card(fields);
        assert!(changes.len() == 1 && changes[0].contains(expected), "{expected}: {changes:?}");
    }
}
