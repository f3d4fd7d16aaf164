//! One folder for each part of the manual.

mod combat;
mod fuel;
mod map;
mod planet_sales;
mod production;
mod session;
mod setup;
mod staking;
mod trust;

pub use combat::*;
pub use fuel::*;
pub use map::*;
pub use planet_sales::*;
pub use production::*;
pub use session::*;
pub use setup::*;
pub use staking::*;
pub use trust::*;
