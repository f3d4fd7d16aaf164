//! Attacks.

mod expire_attack;
mod settle_attack;
mod start_attack;

pub use expire_attack::*;
pub use settle_attack::*;
pub use start_attack::*;
