//! MODragon on a test chain: a [`World`], and a [`Breeder`] with a verb for each thing that a
//! player does. [`World`] also builds every instruction, for tests that tamper with one.

mod breeder;
mod calls;
mod world;

pub use breeder::Breeder;
pub use world::{EGG_PRICE, World};

/// A price limit that accepts any price.
pub const ANY_PRICE: u64 = u64::MAX;
