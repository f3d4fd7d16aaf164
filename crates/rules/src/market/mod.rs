//! The market: listings and funded offers for the games' NFTs.
//!
//! A transition that returns a refusal may leave its arguments half changed. The program relies on
//! the transaction rolling back; any other caller works on copies.

mod books;
pub mod draws;
mod listing;
mod offer;
mod refusal;
mod traits;

pub use books::{Books, FEE_BPS, Sale};
pub use listing::{Ask, ListingState};
pub use offer::{MAX_OFFER_SECS, OfferState};
pub use refusal::{Refusal, Result};
pub use traits::*;
