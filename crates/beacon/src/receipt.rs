//! The record of a settled draw.

use anchor_lang::prelude::*;
use solana_sha256_hasher::{hash, hashv};
use trine_rules::draw::{self, DrawId};
use trine_rules::random::Dice;

/// Goes into every settle event, so that anyone can recompute a result from its transaction.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Debug, PartialEq, Eq)]
pub struct Receipt {
    /// The account that held the draw.
    pub holder: Pubkey,
    pub provider: Pubkey,
    pub due_at: i64,
    pub evidence: Evidence,
}

/// The randomness that a draw used.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Debug, PartialEq, Eq)]
pub enum Evidence {
    Drand { round: u64, signature: [u8; 64] },
    Switchboard { account: Pubkey, value: [u8; 32] },
}

impl Receipt {
    /// The provider's random value.
    pub fn value(&self) -> [u8; 32] {
        match &self.evidence {
            Evidence::Drand { signature, .. } => hash(signature).to_bytes(),
            Evidence::Switchboard { value, .. } => *value,
        }
    }

    /// The dice of this draw. `purpose` names what it decides, such as `hatch`.
    pub fn dice(&self, program: &Pubkey, purpose: &[u8]) -> Dice {
        let id = DrawId {
            program: program.as_array(),
            purpose,
            holder: self.holder.as_array(),
            due_at: self.due_at,
        };
        Dice::new(draw::seed(id, &self.value(), |parts| hashv(parts).to_bytes()))
    }
}
