//! Verifiable randomness: drand signatures, Switchboard accounts, and the life cycle of a draw.
//!
//! A draw is *committed* when a player pays and its inputs freeze, *fulfilled* when randomness that
//! did not exist then arrives, and *settled* by anyone. It has no second roll. One that is
//! still pending 30 days after it was due *expires*, and can then be ended without randomness.

pub mod drand;
mod draw;
mod provider;
mod receipt;
mod switchboard;

pub use draw::{Binding, Draw, HoldsDraw, PostedRound};
pub use provider::{ProviderView, Source};
pub use receipt::{Evidence, Receipt};
