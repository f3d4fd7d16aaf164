//! Releasing eggs and selling them.

mod bid;
mod close_lot;
mod open_lot;
mod release_eggs;

pub use bid::*;
pub use close_lot::*;
pub use open_lot::*;
pub use release_eggs::*;
