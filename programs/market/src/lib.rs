//! The market: listings and offers for the games' NFTs.

use anchor_lang::prelude::*;

declare_id!("4w9AoUu7ENZZSnsvENaYBiyAUGkbA2RkxibUqYumTMKj");

#[cfg(not(feature = "no-entrypoint"))]
trine_common::security_txt!("Trine market");
#[cfg(not(feature = "no-entrypoint"))]
trine_common::use_heap!();

#[program]
pub mod market {}
