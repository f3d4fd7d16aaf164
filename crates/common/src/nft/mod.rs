//! Metaplex NFTs: supply 1, a master edition, verified in the game's unsized collection.
//!
//! The only proof that an NFT is a game's is the game's own PDA for its mint. Callers check that
//! before they use anything here.

mod escrow;
mod label;
mod metadata;
mod mint;

pub use escrow::{Escrow, Escrowed, check_holder};
pub use label::{Label, Labelling, Royalty};
pub use metadata::{Member, Stage};
pub use mint::{Collection, Minting, NewNft, mint_deposit};
