mod buy_egg;
mod hatch;
mod sale;

pub use buy_egg::*;
pub use hatch::*;
pub use sale::*;
