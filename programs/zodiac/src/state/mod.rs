//! Zodiac's accounts. Only this program creates them, each at its seeds, so an account's type and
//! contents prove its address. Fields that clients filter by come before any of variable length.

mod card;
mod egg;
mod field;
mod ledger;

pub use card::Card;
pub use egg::{Egg, Incubation, Lot};
pub use field::{Challenge, Field};
pub use ledger::{Ledger, Player};
pub(crate) use trine_common::account::create;
pub use trine_common::account::space;
