//! The market on a test chain. A [`Market`] reads its accounts and has the studio's verbs, a
//! [`Trader`] has a player's, and a [`World`] puts all three games beside it.

mod studio;
mod trader;
mod world;

pub use studio::{Market, PROGRAM};
pub use trader::Trader;
pub use world::{GAMES, Player, World};
pub use zodiac_tests::Call;
