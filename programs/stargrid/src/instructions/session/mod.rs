//! Onto the map and off it.

mod departure;
mod evict;
mod log_in;
mod log_out;
mod reclaim_counter;

pub use departure::*;
pub use evict::*;
pub use log_in::*;
pub use log_out::*;
pub use reclaim_counter::*;
