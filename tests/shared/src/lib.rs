//! Reads a file of drand rounds, and posts rounds to a compiled program.

mod poster;
mod rounds_file;

pub use poster::Poster;
pub use rounds_file::{Entry, RoundsFile};
