//! Where a deployment's randomness comes from.

use anchor_lang::prelude::*;
use trine_rules::draw::Schedule;
use trine_rules::time::HOUR;
use trine_rules::{Refusal, ensure};

use crate::{drand, switchboard};

/// A randomness provider. It never changes: other values make another provider.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Debug, PartialEq, Eq)]
pub enum Source {
    /// A drand beacon on BN254, such as `evmnet`.
    Drand { public_key: [u8; 128], schedule: Schedule },
    /// Switchboard On-Demand. Only `operator` may bind a randomness account to a draw, because
    /// that account's authority can withhold its reveal.
    Switchboard { program: Pubkey, queue: Pubkey, operator: Pubkey },
}

impl Source {
    /// The last seed of the provider's address: the SHA-256 of its Borsh encoding.
    pub fn id(&self) -> [u8; 32] {
        let mut bytes = Vec::with_capacity(Self::INIT_SPACE);
        self.serialize(&mut bytes).expect("a Vec accepts every write");
        solana_sha256_hasher::hash(&bytes).to_bytes()
    }

    pub fn check(&self) -> trine_rules::Result<()> {
        let usable = match self {
            Self::Drand { public_key, schedule } => {
                drand::is_valid_key(public_key)
                    // A genesis in milliseconds would bind draws to rounds that are long public.
                    && (1..=i64::from(u32::MAX)).contains(&schedule.genesis_at)
                    && (1..=HOUR).contains(&schedule.period_secs)
            }
            Self::Switchboard { program, .. } => switchboard::is_program(program),
        };
        ensure(usable, Refusal::BadProvider)
    }
}

/// What a draw needs to know of a program's `Provider` account.
#[derive(Clone, Copy, Debug)]
pub struct ProviderView<'a> {
    pub address: Pubkey,
    pub source: &'a Source,
    /// The highest round ever posted, or 0.
    pub newest_round: u64,
}

impl ProviderView<'_> {
    pub fn check_schedule(&self, now: i64) -> trine_rules::Result<()> {
        let Source::Drand { schedule, .. } = self.source else { return Ok(()) };
        ensure(schedule.can_be_real(now, self.newest_round), Refusal::ProviderInFuture)
    }
}
