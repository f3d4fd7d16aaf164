//! The accounts, instructions and events that all three games share.
//!
//! Anchor puts only a program's own types in its IDL, so each program compiles this folder as a
//! module of its own, through `stamp!` in its `shared.rs`. That file supplies the names imported
//! below: `Settings` has a `check` method, and `SYMBOL` is at most 10 bytes.

mod branding;
mod config;
mod draws;
mod governance;
mod nft;
mod pause;
mod providers;

pub use branding::*;
pub use config::*;
pub use draws::*;
pub use governance::*;
pub use nft::*;
pub use pause::*;
pub use providers::*;

use super::{COLLECTION_NAME, DrawHolders, SYMBOL, Settings, Setup};
