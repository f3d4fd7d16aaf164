//! A wallet's props and credit.

mod buy_props;
mod claim_credit;
mod open_player;

pub use buy_props::*;
pub use claim_credit::*;
pub use open_player::*;
