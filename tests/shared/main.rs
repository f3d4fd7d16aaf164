//! What the three programs share, tested on each of them.
//!
//! The shared accounts and events have one layout, so Zodiac's types read any game's.

mod authority;
mod branding;
mod check_rounds;
mod collection;
mod draws;
mod founding;
mod games;
mod mints;
mod pause;
mod promises;
mod providers;
mod rent;
mod rounds;
mod settings;
mod verifier;
