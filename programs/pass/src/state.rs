use anchor_lang::prelude::*;
use trine_rules::pass::approval::MAX_ACTIONS;
use trine_rules::pass::owners::{MAX_OWNERS, OwnerRecord};
use trine_rules::pass::session::{self, Grant, Spending, TokenSpending};

use crate::seeds;

// `in_place.rs` also reads both accounts, field by field.

/// A pass's owners. It is never closed: creating it again would bring back a removed founder, and
/// make old signatures good again.
#[account]
#[derive(InitSpace)]
pub struct Keys {
    pub version: u8,
    pub pass: Pubkey,
    /// The first owner's fingerprint. With `serial` and `bump`, it gives the pass's address.
    pub founder: [u8; 32],
    pub serial: u16,
    pub bump: u8,
    /// How many owners have been removed. A session holds only in the epoch that it was opened in.
    pub epoch: u32,
    /// How many passkey signatures have been accepted.
    pub counter: u64,
    pub approved_until: i64,
    pub reserved: [u8; 32],
    #[max_len(MAX_OWNERS)]
    pub owners: Vec<OwnerRecord>,
    /// The digests of actions that a passkey has approved, and that have not run.
    #[max_len(MAX_ACTIONS)]
    pub approved: Vec<[u8; 32]>,
}

impl Keys {
    pub fn seeds(&self) -> PassSeeds {
        PassSeeds { founder: self.founder, serial: self.serial.to_le_bytes(), bump: self.bump }
    }
}

/// What signs for a pass.
pub struct PassSeeds {
    pub founder: [u8; 32],
    pub serial: [u8; 2],
    pub bump: u8,
}

impl PassSeeds {
    pub fn signing<T>(&self, work: impl FnOnce(&[&[u8]]) -> T) -> T {
        work(&[seeds::PASS, &self.founder, &self.serial, &[self.bump]])
    }
}

#[account]
#[derive(InitSpace)]
pub struct Session {
    pub version: u8,
    pub pass: Pubkey,
    pub key: Pubkey,
    pub epoch: u32,
    pub opened_at: i64,
    pub expires_at: i64,
    pub lamports: Spending,
    pub reserved: [u8; 32],
    #[max_len(0)]
    pub grants: Vec<Grant>,
    #[max_len(0)]
    pub tokens: Vec<TokenSpending>,
}

impl Session {
    /// The length of an account with this many grants and token caps.
    pub const fn space(grants: usize, tokens: usize) -> usize {
        trine_common::account::space::<Self>()
            + grants * Grant::INIT_SPACE
            + tokens * TokenSpending::INIT_SPACE
    }

    pub fn check_open(&self, keys: &Keys, now: i64) -> trine_rules::pass::Result<()> {
        session::check_open(self.epoch, keys.epoch, self.expires_at, now)
    }
}
