mod buy;
mod claim_proceeds;
mod delist;
mod list;
mod reprice;

pub use buy::*;
pub use claim_proceeds::*;
pub use delist::*;
pub use list::*;
pub use reprice::*;
