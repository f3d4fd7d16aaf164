mod buy_egg;
mod expire_hatch;
mod hatch;
mod sale;

pub use buy_egg::*;
pub use expire_hatch::*;
pub use hatch::*;
pub use sale::*;
