//! A Zodiac deployment and its players, for tests, the fuzzer and the bench.
//!
//! Every instruction has a verb that returns a [`Call`]: on [`Actor`] if a player signs it, and on
//! [`World`] if the studio or the keeper does.

mod actor;
mod airdrop;
mod call;
mod fixtures;
mod operator;
mod world;

pub use actor::Actor;
pub use airdrop::Airdrop;
pub use call::{Call, Done};
pub use fixtures::stats;
pub use world::{PROGRAM, Plan, World};
