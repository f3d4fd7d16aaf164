//! The accounts, instructions and events that all three games share.
//!
//! Anchor puts only a program's own types in its IDL, so each program compiles this folder as a
//! module of its own, through `stamp!` in its `shared.rs`. That file supplies the three names below,
//! and implements `GameRules` for [`Config`].

mod config;
mod draws;
mod governance;
mod nft;
mod providers;

pub use config::*;
pub use draws::*;
pub use governance::*;
pub use nft::*;
pub use providers::*;

use super::{DrawHolders, Settings, Setup};
