//! Selling a card, to a player or to the recycling fund.

mod buy_card;
mod delist_card;
mod list_card;
mod recycle_card;
mod reprice_card;

pub use buy_card::*;
pub use delist_card::*;
pub use list_card::*;
pub use recycle_card::*;
pub use reprice_card::*;
