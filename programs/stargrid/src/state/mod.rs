//! StarGrid's accounts.
//!
//! Each is created only at its own seeds, so its type and contents prove its address. Fields that
//! clients filter by come first, and any of variable length come last.

mod attack;
mod books;
mod cell;
mod counter;
mod ledger;
mod planet_offer;
mod player;
mod stake;
mod trust;

pub use attack::*;
pub use books::*;
pub use cell::*;
pub use counter::*;
pub use ledger::*;
pub use planet_offer::*;
pub use player::*;
pub use stake::*;
pub use trust::*;
