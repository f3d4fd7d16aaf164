//! What a game's IDL lists, for tests that must cover all of it.

use std::collections::BTreeMap;

use serde::Deserialize;

#[derive(Deserialize)]
pub struct Idl {
    pub instructions: Items,
    pub accounts: Items,
}

/// Names, by discriminator.
#[derive(Deserialize)]
#[serde(from = "Vec<Item>")]
pub struct Items(BTreeMap<[u8; 8], String>);

#[derive(Deserialize)]
struct Item {
    name: String,
    discriminator: [u8; 8],
}

impl Idl {
    /// Reads `idl/{game}.json`.
    pub fn of(game: &str) -> Self {
        let path = format!("{}/../../idl/{game}.json", env!("CARGO_MANIFEST_DIR"));
        let bytes = std::fs::read(&path).unwrap_or_else(|error| panic!("{path}: {error}"));
        serde_json::from_slice(&bytes).unwrap_or_else(|error| panic!("{path}: {error}"))
    }
}

impl Items {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.values().map(String::as_str)
    }

    pub fn discriminators(&self) -> impl Iterator<Item = &[u8; 8]> {
        self.0.keys()
    }

    /// The item whose discriminator begins `data`.
    pub fn name_of(&self, data: &[u8]) -> Option<&str> {
        self.0.get(data.first_chunk()?).map(String::as_str)
    }
}

impl From<Vec<Item>> for Items {
    fn from(items: Vec<Item>) -> Self {
        Self(items.into_iter().map(|item| (item.discriminator, item.name)).collect())
    }
}
