//! StarGrid on a test chain: a [`World`] with its tokens and pools, and [`Pilot`]s who play in it.
//!
//! Every instruction has a verb. It reads the chain for the accounts that a client would pass,
//! and returns a [`Call`] that can be sent as it is or tampered with first.

pub mod address;
mod amm;
mod call;
mod cranks;
mod pilot;
mod planet_sales;
mod setup;
mod world;

pub use amm::{Pool, TOKEN_SWAP};
pub use call::{Call, Done};
pub use pilot::{Login, NO_LIMIT, Pilot};
pub use setup::{Bare, Blueprint};
pub use world::World;
