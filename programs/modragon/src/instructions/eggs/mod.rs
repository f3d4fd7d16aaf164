mod buy_egg;
mod close_burned_egg;
mod expire_hatch;
mod hatch;
mod refresh_creature;
mod sale;

pub use buy_egg::*;
pub use close_burned_egg::*;
pub use expire_hatch::*;
pub use hatch::*;
pub use refresh_creature::*;
pub use sale::*;
