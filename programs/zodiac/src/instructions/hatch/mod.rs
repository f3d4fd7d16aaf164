//! From the airdrop to a card.

mod claim_airdrop;
mod discard_egg;
mod hatch_egg;
mod incubate;
mod use_cradle;

pub use claim_airdrop::*;
pub use discard_egg::*;
pub use hatch_egg::*;
pub use incubate::*;
pub use use_cradle::*;
