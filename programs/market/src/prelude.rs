//! What nearly every instruction uses.

pub use anchor_lang::prelude::*;
pub use trine_common::{ACCOUNT_VERSION, now};
pub use trine_rules::market::Refusal;
pub use trine_rules::{Refusal as Shared, ensure};

pub(crate) use crate::assets::*;
pub(crate) use crate::events::*;
pub(crate) use crate::games::*;
pub(crate) use crate::seeds;
pub(crate) use crate::state::*;
