//! One folder a feature, and one file an instruction.

mod arena;
mod auction;
mod care;
mod hatch;
mod market;
mod mining;
mod purse;
mod studio;

pub use arena::*;
pub use auction::*;
pub use care::*;
pub use hatch::*;
pub use market::*;
pub use mining::*;
pub use purse::*;
pub use studio::*;
