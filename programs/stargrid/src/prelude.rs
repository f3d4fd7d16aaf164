//! What nearly every instruction uses.

pub use anchor_lang::prelude::*;
pub use trine_common::{ACCOUNT_VERSION, lamports};
pub use trine_rules::ensure;
pub use trine_rules::stargrid::{Element, Fuel, Grid, Hex, Refusal};

pub use crate::events::*;
pub use crate::seeds;
pub use crate::shared::*;
pub use crate::state::*;

/// The value of a key field that names nobody.
pub const NOBODY: Pubkey = Pubkey::new_from_array([0; 32]);
