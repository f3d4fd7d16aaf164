//! StarGrid: Counters on a hex map turn burned tokens into WATER and EARTH, period by period.
//!
//! # Lazy accounting
//!
//! Nothing runs when a period ends. Three facts make it safe to work a period out later:
//!
//! 1. A period's row in the [`Ledger`] is final once the period begins, and is kept for ever.
//! 2. Whatever would change a player's production first runs [`PlayerState::catch_up`], and then
//!    counts from the next period.
//! 3. A prepayment reaches at most seven periods ahead, so catching up works out at most eight,
//!    however long the player was away.
//!
//! EN, sizes, capacities and rates are all in millionths (see [`ONE`]).

mod combat;
mod counter;
mod economics;
mod emission;
mod exit;
mod fixed;
mod grid;
mod hex;
mod ledger;
mod login;
mod movement;
mod outlook;
mod planet;
mod planet_sale;
mod player;
mod prepayment;
mod production;
mod refusal;
mod session;
mod settings;
mod stake;
mod tokens;
mod trust;

pub use combat::*;
pub use counter::*;
pub use economics::*;
pub use emission::*;
pub use exit::*;
pub use fixed::ONE;
pub use grid::*;
pub use hex::*;
pub use ledger::*;
pub use login::*;
pub use movement::*;
pub use outlook::*;
pub use planet::*;
pub use planet_sale::*;
pub use player::*;
pub use prepayment::*;
pub use production::*;
pub use refusal::{Refusal, Result};
pub use session::*;
pub use settings::*;
pub use stake::*;
pub use tokens::*;
pub use trust::*;
