//! Bounds on the settings that every game has.

use crate::time::{DAY, MINUTE};
use crate::{Refusal, Result, ensure};

pub const DEFAULT_DELAY_SECS: u32 = DAY;
pub const DEFAULT_LEAD_SECS: u32 = 30;
/// Leaves room for a mint address and `_.json` in Metaplex's 200 bytes.
pub const MAX_BASE_URI_LEN: usize = 150;
/// Metaplex's limits, in bytes.
pub const MAX_NAME_LEN: usize = 32;
pub const MAX_SYMBOL_LEN: usize = 10;
pub const MAX_ROYALTY_BPS: u16 = 1_000;
pub const MAX_PAUSE_REASON_LEN: usize = 200;

/// The delay is in real seconds: it protects players, so the time scale does not shorten it.
pub fn check_delay(secs: u32) -> Result<()> {
    ensure((MINUTE..=30 * DAY).contains(&secs), Refusal::DelayOutOfBounds)
}

pub fn check_lead(secs: u32) -> Result<()> {
    ensure((10..=10 * MINUTE).contains(&secs), Refusal::LeadOutOfBounds)
}

pub fn check_base_uri(uri: &str) -> Result<()> {
    let printable = uri.bytes().all(|byte| byte.is_ascii_graphic());
    ensure(uri.len() <= MAX_BASE_URI_LEN && printable && uri.ends_with('/'), Refusal::BadBaseUri)
}

/// An empty name stands for the game's own.
pub fn check_collection_name(name: &str) -> Result<()> {
    ensure(name.len() <= MAX_NAME_LEN && is_one_line(name), Refusal::BadCollectionName)
}

/// An empty symbol stands for the game's own.
pub fn check_collection_symbol(symbol: &str) -> Result<()> {
    let printable = symbol.bytes().all(|byte| byte.is_ascii_graphic());
    ensure(symbol.len() <= MAX_SYMBOL_LEN && printable, Refusal::BadCollectionSymbol)
}

pub fn check_royalty(bps: u16, has_recipient: bool) -> Result<()> {
    ensure(bps <= MAX_ROYALTY_BPS, Refusal::RoyaltyOutOfBounds)?;
    ensure(bps == 0 || has_recipient, Refusal::RoyaltyNeedsRecipient)
}

pub fn check_pause_reason(reason: &str) -> Result<()> {
    let fits = (1..=MAX_PAUSE_REASON_LEN).contains(&reason.len());
    ensure(fits && is_one_line(reason), Refusal::BadPauseReason)
}

/// No control characters, which a terminal would obey.
fn is_one_line(text: &str) -> bool {
    !text.chars().any(char::is_control)
}
