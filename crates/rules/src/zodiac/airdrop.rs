//! The airdrop: one egg for each wallet on a ranked list, committed as a Merkle root.
//!
//! A root hides its list, which could name any number of the studio's own wallets in any place. So
//! it must come early, only as many top eggs hatch as an honest list has, and airdropped cards
//! share a fixed part of the [recycling](super::recycling) fund.

use super::auction::EggSupply;
use super::books::Purse;
use super::hatch::SignRange;
use super::{Refusal, Result};
use crate::ensure;

/// The least balance, in whole MST, that earns a place on the list.
pub const AIRDROP_MIN_BALANCE_MST: u64 = 100;
/// Enough for 4,194,304 wallets, and short enough for one transaction.
pub const MAX_PROOF_LEN: usize = 22;
/// The sale of this many eggs ends the time for committing a list.
pub const COMMIT_BEFORE_EGGS_SOLD: u64 = 100;

/// The signs of the top places, best first, and how many places have them.
const TOP_BANDS: [(SignRange, u8); 2] =
    [(SignRange { min: 12, max: 12 }, 1), (SignRange { min: 7, max: 11 }, 9)];
const LAST_BAND: SignRange = SignRange { min: 1, max: 6 };

/// The signs that the egg of the wallet at `rank`, counted from 1, can hatch.
pub fn signs_for_rank(rank: u32) -> SignRange {
    let mut last_rank = 0;
    let band = TOP_BANDS.into_iter().find(|&(_, places)| {
        last_rank += u32::from(places);
        (1..=last_rank).contains(&rank)
    });
    band.map_or(LAST_BAND, |(signs, _)| signs)
}

/// Refuses a second list, and one that comes after players have bought in without seeing it.
pub fn ensure_can_commit(committed: bool, eggs: &EggSupply) -> Result<()> {
    ensure(!committed, Refusal::AirdropAlreadyCommitted)?;
    ensure(eggs.sold() < COMMIT_BEFORE_EGGS_SOLD, Refusal::AirdropTooLate)
}

/// Counts the hatch of an egg with `signs` among the top bands' eggs that have `hatched`, and
/// returns the signs that it hatches from: the last band's, if its own has no place left.
pub fn take_place(hatched: &mut [u8; 2], signs: SignRange) -> SignRange {
    match TOP_BANDS.iter().zip(hatched).find(|((band, _), _)| *band == signs) {
        Some(((_, places), hatched)) if *hatched >= *places => return LAST_BAND,
        Some((_, hatched)) => *hatched += 1,
        None => {}
    }
    signs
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
