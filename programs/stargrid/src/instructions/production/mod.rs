//! Burning, settling, growth and roles.

mod choose_planet;
mod expire_role;
mod improve_counter;
mod prepay;
mod settle;
mod settle_role;
mod withdraw;

pub use choose_planet::*;
pub use expire_role::*;
pub use improve_counter::*;
pub use prepay::*;
pub use settle::*;
pub use settle_role::*;
pub use withdraw::*;
