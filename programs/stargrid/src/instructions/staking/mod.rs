//! Drivers, and Counters for staked liquidity.

mod create_driver;
mod mint_counter;
mod stake_liquidity;
mod unstake;

pub use create_driver::*;
pub use mint_counter::*;
pub use stake_liquidity::*;
pub use unstake::*;
