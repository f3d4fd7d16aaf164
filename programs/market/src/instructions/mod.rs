//! No instruction writes two accounts of one type, so none can be given the same one twice. Each is
//! marked `dup`, which leaves out Anchor's check for that, with its hash table and its compute.

mod listings;
mod offers;
mod studio;

pub use listings::*;
pub use offers::*;
pub use studio::*;
