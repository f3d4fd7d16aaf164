//! MST for every card, by attack.

mod claim_mining;
mod claim_past_mining;
mod fund_mining;
mod retire_card;

pub use claim_mining::*;
pub use claim_past_mining::*;
pub use fund_mining::*;
pub use retire_card::*;
