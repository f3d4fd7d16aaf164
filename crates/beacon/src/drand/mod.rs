//! Verifies a round of a drand beacon whose scheme is `bls-bn254-unchained-on-g1`, as `evmnet`'s is.
//!
//! Bytes are big-endian and uncompressed. A signature is x‖y, and a key is x.c1‖x.c0‖y.c1‖y.c0.

mod curve;
mod field;
mod hash;
#[cfg(not(target_os = "solana"))]
mod hinter;
mod map;

use anchor_lang::prelude::*;
use core::result::Result;
use trine_rules::Refusal;

pub use curve::is_valid_key;
#[cfg(not(target_os = "solana"))]
pub use hinter::hints;

/// The results of the divisions in hashing a round to the curve, which cost far less to check
/// than to do. A round has exactly one set of hints that passes, so they cannot steer the hash.
///
/// A round hashes to two field elements. For each, in order, these are two of the candidate
/// x-coordinates of the Shallue-van de Woestijne map, named as in RFC 9380, section 6.6.1.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Debug, PartialEq, Eq)]
pub struct Hints {
    pub x1: [[u8; 32]; 2],
    pub x3: [[u8; 32]; 2],
}

/// Checks that `signature` is the one signature of `round` under `key`.
pub fn verify(
    key: &[u8; 128],
    round: u64,
    signature: &[u8; 64],
    hints: &Hints,
) -> Result<(), Refusal> {
    // Relays read round 0 as "the latest", so it names no one value.
    if round == 0 {
        return Err(Refusal::RoundZero);
    }
    curve::check_spelling(signature)?;
    let message = hash_to_curve(round, hints)?;
    if curve::is_signed(key, &message, signature) {
        Ok(())
    } else if curve::is_on_curve(signature) {
        Err(Refusal::WrongSignature)
    } else {
        Err(Refusal::PointOffCurve)
    }
}

/// The point of G1 that the beacon signs for `round`.
pub fn hash_to_curve(round: u64, hints: &Hints) -> Result<[u8; 64], Refusal> {
    let [first, second] = hash::to_field(round);
    curve::add(
        &map::to_curve(&first, &hints.x1[0], &hints.x3[0])?,
        &map::to_curve(&second, &hints.x1[1], &hints.x3[1])?,
    )
}
