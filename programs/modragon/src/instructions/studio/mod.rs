mod initialize;
mod label_stone;
mod withdraw_treasury;

pub use initialize::*;
pub use label_stone::*;
pub use withdraw_treasury::*;
