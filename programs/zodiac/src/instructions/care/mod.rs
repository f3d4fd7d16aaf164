//! Happy water and upgrades.

mod apply_boosts;
mod drink;
mod upgrade;

pub use apply_boosts::*;
pub use drink::*;
pub use upgrade::*;
