//! Setting the game up and running it.

mod commit_airdrop;
mod create_field;
mod initialize;
mod post_usdt_rate;
mod withdraw_treasury;

pub use commit_airdrop::*;
pub use create_field::*;
pub use initialize::*;
pub use post_usdt_rate::*;
pub use withdraw_treasury::*;
