//! A Counter's actions on the map.

mod found_planet;
mod jump;
mod mark_planet;
mod move_counter;

pub use found_planet::*;
pub use jump::*;
pub use mark_planet::*;
pub use move_counter::*;
