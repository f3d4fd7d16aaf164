//! Bounds on the settings that every game has.

use crate::time::{DAY, MINUTE};
use crate::{Refusal, Result, ensure};

pub const DEFAULT_DELAY_SECS: u32 = DAY;
pub const DEFAULT_LEAD_SECS: u32 = 30;
/// Leaves room for a mint address and `.json` in Metaplex's 200 bytes.
pub const MAX_BASE_URI_LEN: usize = 150;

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
