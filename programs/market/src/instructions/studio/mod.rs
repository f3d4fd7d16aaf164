mod earnings;
mod govern;
mod initialize;
mod open_stall;

pub use earnings::*;
pub use govern::*;
pub use initialize::*;
pub use open_stall::*;
