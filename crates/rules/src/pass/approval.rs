//! What a passkey signs: a few exact actions, each of which can then run once.

use super::{Bytes32, Refusal, Result};
use crate::ensure;

pub const MAX_ACTIONS: usize = 6;
/// A transaction that fails still publishes its signature, which anyone can send until it expires.
pub const MAX_SECS: i64 = 600;

const DOMAIN: &[u8] = b"trine pass approval";

#[derive(Clone, Copy, Debug)]
pub struct Approval<'a> {
    pub program: &'a Bytes32,
    pub pass: &'a Bytes32,
    /// How many approvals the pass has accepted before this one.
    pub counter: u64,
    pub expires_at: i64,
    /// Each from [`action_digest`].
    pub actions: &'a [Bytes32],
}

impl Approval<'_> {
    /// The WebAuthn challenge.
    pub fn challenge(&self, sha256: impl Fn(&[&[u8]]) -> Bytes32) -> Bytes32 {
        let (counter, expires_at) = (self.counter.to_le_bytes(), self.expires_at.to_le_bytes());
        let actions = self.actions.as_flattened();
        sha256(&[DOMAIN, self.program, self.pass, &counter, &expires_at, actions])
    }

    /// Refuses unless it is the pass's next approval, and holds `now`.
    pub fn check(&self, next_counter: u64, now: i64) -> Result<()> {
        ensure(self.counter == next_counter, Refusal::SignatureReplayed)?;
        ensure(now < self.expires_at, Refusal::ApprovalExpired)?;
        ensure(self.expires_at <= now.saturating_add(MAX_SECS), Refusal::ApprovalTooLong)?;
        ensure(self.actions.len() <= MAX_ACTIONS, Refusal::TooManyApprovals)
    }
}

/// Names an action by its `calls`, in Borsh, and the addresses that they point into.
pub fn action_digest(
    calls: &[u8],
    addresses: &[Bytes32],
    sha256: impl Fn(&[&[u8]]) -> Bytes32,
) -> Bytes32 {
    sha256(&[calls, addresses.as_flattened()])
}

/// The place of `action` among the `approved`, if it may run `now`.
pub fn place_of(approved: &[Bytes32], until: i64, action: &Bytes32, now: i64) -> Result<usize> {
    let place = approved.iter().position(|it| it == action).ok_or(Refusal::NotApproved)?;
    ensure(now < until, Refusal::ApprovalExpired)?;
    Ok(place)
}
