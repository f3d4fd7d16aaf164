//! The airdrop: one egg for each wallet on a ranked list, committed as a Merkle root.

use super::books::Purse;
use super::hatch::SignRange;
use super::{Refusal, Result};
use crate::ensure;

/// The least balance, in whole MST, that earns a place on the list.
pub const AIRDROP_MIN_BALANCE_MST: u64 = 100;
/// Enough for 4,194,304 wallets, and short enough for one transaction.
pub const MAX_PROOF_LEN: usize = 22;

/// The signs that the egg of the wallet at `rank`, counted from 1, can hatch.
pub fn signs_for_rank(rank: u32) -> SignRange {
    match rank {
        1 => SignRange { min: 12, max: 12 },
        2..=10 => SignRange { min: 7, max: 11 },
        _ => SignRange { min: 1, max: 6 },
    }
}

/// `sha256` hashes the parts that it is given as one message. Leaves and nodes start with
/// different bytes, so that neither can pass for the other.
pub fn leaf(wallet: &[u8; 32], rank: u32, sha256: impl Fn(&[&[u8]]) -> [u8; 32]) -> [u8; 32] {
    sha256(&[&[0], wallet, &rank.to_le_bytes()])
}

/// Children are sorted, so a proof needs no left or right.
pub fn node(a: &[u8; 32], b: &[u8; 32], sha256: impl Fn(&[&[u8]]) -> [u8; 32]) -> [u8; 32] {
    sha256(&[&[1], a.min(b), a.max(b)])
}

/// Checks a wallet's place on the list, marks its egg as taken and returns the egg's signs.
pub fn claim(
    purse: &mut Purse,
    root: &[u8; 32],
    wallet: &[u8; 32],
    rank: u32,
    proof: &[[u8; 32]],
    sha256: impl Fn(&[&[u8]]) -> [u8; 32],
) -> Result<SignRange> {
    ensure(!purse.airdrop_claimed, Refusal::AirdropAlreadyClaimed)?;
    ensure(rank > 0 && proof.len() <= MAX_PROOF_LEN, Refusal::BadProof)?;
    let top = proof
        .iter()
        .fold(leaf(wallet, rank, &sha256), |hash, sibling| node(&hash, sibling, &sha256));
    ensure(top == *root, Refusal::BadProof)?;
    purse.airdrop_claimed = true;
    Ok(signs_for_rank(rank))
}
