//! PK in the five fields.

mod join_field;
mod leave_field;
mod make_challenge;
mod settle_fight;
mod shield;

pub use join_field::*;
pub use leave_field::*;
pub use make_challenge::*;
pub use settle_fight::*;
pub use shield::*;
