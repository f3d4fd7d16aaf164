//! What an NFT is called, on chain and in its JSON.

use super::{Element, Quality};

const QUALITIES: [&str; 5] = ["Common", "Uncommon", "Rare", "Epic", "Legendary"];

/// The pieces of `Rare egg`, or with a main element, of `Rare Fire dragon`. A Legendary's five
/// elements would not fit in Metaplex's 32 bytes.
pub const fn nft_name(quality: Quality, main: Option<Element>) -> [&'static str; 2] {
    let kind = match main {
        None => " egg",
        Some(Element::Fire) => " Fire dragon",
        Some(Element::Water) => " Water dragon",
        Some(Element::Wood) => " Wood dragon",
        Some(Element::Earth) => " Earth dragon",
        Some(Element::Light) => " Light dragon",
        Some(Element::Dark) => " Dark dragon",
    };
    [QUALITIES[quality.index()], kind]
}
