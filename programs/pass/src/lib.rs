//! The pass: a player's in-game wallet, with passkeys and sessions.

use anchor_lang::prelude::*;

declare_id!("Dw5Lo6cPSA2rZX6ER8As5FnjUXaFYwbaSrTE6wDhXYTH");

#[cfg(not(feature = "no-entrypoint"))]
trine_common::security_txt!("Trine pass");
#[cfg(not(feature = "no-entrypoint"))]
trine_common::use_heap!();

#[program]
pub mod pass {}
