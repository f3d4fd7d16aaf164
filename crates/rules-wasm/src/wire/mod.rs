//! Rust values in the shapes that the generated TypeScript client gives them.
//!
//! | Rust | TypeScript |
//! |---|---|
//! | integers of up to 32 bits | `number` |
//! | wider integers | `bigint` |
//! | `[u8; N]`, `Vec<u8>` | `Uint8Array`; an `Address` also reads as `[u8; 32]` |
//! | a struct | an object with camelCase keys; keys that the struct lacks are ignored |
//! | a newtype | what it wraps |
//! | `Option` | the value or `null`; Kit's `Option` is also read |
//! | a variant with no data | its index; its name and `{ __kind }` are also read |
//! | a variant with data | `{ __kind, …fields }`, or `{ __kind, fields: [...] }` for a tuple |
//!
//! JSON has no `bigint` or bytes. They come in as decimal strings and arrays, and go out as
//! `{"$int": "…"}` and `{"$bytes": [...]}`.

mod reader;
mod writer;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

pub fn read<T: DeserializeOwned>(name: &str, value: &Value) -> Result<T, String> {
    T::deserialize(reader::Reader(value)).map_err(|error| format!("{name}: {error}"))
}

pub fn write(value: &impl Serialize) -> Result<Value, String> {
    value.serialize(writer::Writer).map(Value::from).map_err(|error| error.to_string())
}

fn camel_case(name: &str) -> String {
    let mut words = name.split('_').filter(|word| !word.is_empty());
    let first = words.next().unwrap_or_default().to_owned();
    words.fold(first, |name, word| name + &capitalised(word))
}

fn capitalised(word: &str) -> String {
    word[..1].to_ascii_uppercase() + &word[1..]
}

#[cfg(test)]
mod tests {
    use serde::{Deserialize, Serialize};
    use serde_json::json;

    use super::{read, write};

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    #[serde(rename_all = "camelCase")]
    enum Step {
        Rest,
        Walk(i16),
        Jump(u8, u8),
        Mark { paid_at: i64 },
    }

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Attack(u64);

    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Sample {
        per_weight: u128,
        attack: Attack,
        odds: [u16; 2],
        elements: [u8; 2],
        parent: Option<u32>,
        steps: Vec<Step>,
    }

    fn sample() -> Sample {
        Sample {
            per_weight: u128::MAX,
            attack: Attack(u64::MAX),
            odds: [1, 2],
            elements: [3, 4],
            parent: None,
            steps: vec![Step::Rest, Step::Walk(-1), Step::Jump(5, 6), Step::Mark { paid_at: -7 }],
        }
    }

    #[test]
    fn values_are_written_as_the_generated_client_decodes_them() {
        let expected = json!({
            "perWeight": { "$int": "340282366920938463463374607431768211455" },
            "attack": { "$int": "18446744073709551615" },
            "odds": [1, 2],
            "elements": { "$bytes": [3, 4] },
            "parent": null,
            "steps": [
                0,
                { "__kind": "Walk", "fields": [-1] },
                { "__kind": "Jump", "fields": [5, 6] },
                { "__kind": "Mark", "paidAt": { "$int": "-7" } },
            ],
        });
        assert_eq!(write(&sample()), Ok(expected));
    }

    #[test]
    fn values_are_read_as_the_generated_client_decodes_them() {
        let decoded = json!({
            "discriminator": [9, 9],
            "perWeight": "340282366920938463463374607431768211455",
            "attack": "18446744073709551615",
            "odds": [1, 2],
            "elements": [3, 4],
            "parent": null,
            "steps": [
                { "__kind": "Rest" },
                { "__kind": "Walk", "fields": [-1] },
                { "__kind": "Jump", "fields": [5, 6] },
                { "__kind": "Mark", "paidAt": "-7" },
            ],
        });
        assert_eq!(read("sample", &decoded), Ok(sample()));
        assert_eq!(read("steps", &json!([0, "Rest"])), Ok([Step::Rest, Step::Rest]));
        assert_eq!(read("wallet", &json!("1".repeat(32))), Ok([0u8; 32]));
    }

    #[test]
    fn what_does_not_fit_is_refused_with_its_place() {
        assert_eq!(
            read::<Step>("step", &json!({ "__kind": "Mark", "paidAt": 1.5 })),
            Err("step: paidAt: 1.5 is not a whole number from -9223372036854775808 to 9223372036854775807".into())
        );
        assert!(read::<u8>("level", &json!(256)).is_err());
        assert!(read::<u64>("amount", &json!("-1")).is_err());
        assert!(read::<Step>("step", &json!(4)).is_err());
        assert!(read::<[u16; 2]>("odds", &json!([1, 2, 3])).is_err());
        assert!(read::<[u8; 32]>("wallet", &json!("111")).is_err());
    }
}
