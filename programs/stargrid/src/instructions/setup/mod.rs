//! What a studio does once.

mod initialize;
mod issue_token;
mod label_token;
mod open_staking;

pub use initialize::*;
pub use issue_token::*;
pub use label_token::*;
pub use open_staking::*;
