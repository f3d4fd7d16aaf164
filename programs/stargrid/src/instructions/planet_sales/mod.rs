//! Selling planets, by listing and by offer.

mod accept_planet_offer;
mod buy_planet;
mod claim;
mod deal;
mod list_planet;
mod offers;
mod open_planet_market;
mod till;

pub use accept_planet_offer::*;
pub use buy_planet::*;
pub use claim::*;
pub use deal::*;
pub use list_planet::*;
pub use offers::*;
pub use open_planet_market::*;
pub use till::*;
