//! Zodiac: hatch cards, fight with them, trade them, mine with them and recycle them.
//!
//! A transition that returns a refusal may leave its arguments half changed. The program relies on
//! the transaction rolling back; any other caller works on copies.

/// Declares a type that is kept in an account, or passed to or from a client.
macro_rules! stored {
    ($($item:item)*) => { $(
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        #[cfg_attr(
            feature = "anchor",
            derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
        )]
        #[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
        #[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
        $item
    )* };
}
#[cfg(feature = "market")]
pub(crate) use stored;

pub mod airdrop;
pub mod arena;
pub mod auction;
pub mod books;
pub mod card;
pub mod care;
pub mod hatch;
pub mod market;
pub mod mining;
pub mod money;
pub mod recycling;
mod refusal;
pub mod shop;
pub mod terms;

pub use refusal::{Refusal, Result};
