//! BN254's groups, through the runtime's `alt_bn128` calls.

use solana_bn254::compression::prelude::alt_bn128_g1_decompress_be;
use solana_bn254::prelude::{alt_bn128_g1_addition_be, alt_bn128_pairing_be};
use trine_rules::Refusal;

use super::field::Fp;

const INFINITY: [u8; 64] = [0; 64];
const MINUS_G2_GENERATOR: [u8; 128] = [
    0x19, 0x8e, 0x93, 0x93, 0x92, 0x0d, 0x48, 0x3a, 0x72, 0x60, 0xbf, 0xb7, 0x31, 0xfb, 0x5d, 0x25,
    0xf1, 0xaa, 0x49, 0x33, 0x35, 0xa9, 0xe7, 0x12, 0x97, 0xe4, 0x85, 0xb7, 0xae, 0xf3, 0x12, 0xc2,
    0x18, 0x00, 0xde, 0xef, 0x12, 0x1f, 0x1e, 0x76, 0x42, 0x6a, 0x00, 0x66, 0x5e, 0x5c, 0x44, 0x79,
    0x67, 0x43, 0x22, 0xd4, 0xf7, 0x5e, 0xda, 0xdd, 0x46, 0xde, 0xbd, 0x5c, 0xd9, 0x92, 0xf6, 0xed,
    0x27, 0x5d, 0xc4, 0xa2, 0x88, 0xd1, 0xaf, 0xb3, 0xcb, 0xb1, 0xac, 0x09, 0x18, 0x75, 0x24, 0xc7,
    0xdb, 0x36, 0x39, 0x5d, 0xf7, 0xbe, 0x3b, 0x99, 0xe6, 0x73, 0xb1, 0x3a, 0x07, 0x5a, 0x65, 0xec,
    0x1d, 0x9b, 0xef, 0xcd, 0x05, 0xa5, 0x32, 0x3e, 0x6d, 0xa4, 0xd4, 0x35, 0xf3, 0xb6, 0x17, 0xcd,
    0xb3, 0xaf, 0x83, 0x28, 0x5c, 0x2d, 0xf7, 0x11, 0xef, 0x39, 0xc0, 0x15, 0x71, 0x82, 0x7f, 0x9d,
];

/// Refuses what the pairing would let through: infinity, and a second spelling of a point.
pub fn check_spelling(point: &[u8; 64]) -> Result<(), Refusal> {
    // The runtime reads the top bits of a coordinate as flags. A point spelled with one set would
    // verify, and hash to a second random value for the same round.
    if !is_below_p(point) {
        return Err(Refusal::CoordinateTooLarge);
    }
    if *point == INFINITY {
        return Err(Refusal::PointAtInfinity);
    }
    Ok(())
}

/// G1 is the whole curve, so there is no subgroup to check.
pub fn is_on_curve(point: &[u8; 64]) -> bool {
    add(point, &INFINITY).is_ok()
}

/// Whether `key` is the one spelling of a finite point of G2. No round verifies under any other
/// key. This takes a pairing, the only call that checks the subgroup: about 37,000 compute units.
pub fn is_valid_key(key: &[u8; 128]) -> bool {
    is_below_p(key)
        && *key != [0; 128]
        && alt_bn128_pairing_be(&[&INFINITY[..], key].concat()).is_ok()
}

/// Whether every point is in its group, and e(signature, generator) = e(message, key).
pub fn is_signed(key: &[u8; 128], message: &[u8; 64], signature: &[u8; 64]) -> bool {
    let pairs = [&signature[..], &MINUS_G2_GENERATOR, message, key].concat();
    alt_bn128_pairing_be(&pairs).is_ok_and(|answer| answer.last() == Some(&1))
}

pub fn add(a: &[u8; 64], b: &[u8; 64]) -> Result<[u8; 64], Refusal> {
    let sum = alt_bn128_g1_addition_be([*a, *b].as_flattened());
    sum.ok().and_then(|sum| sum.try_into().ok()).ok_or(Refusal::PointOffCurve)
}

/// The point with this x, which must be below p, and a y of this parity, if there is one.
pub fn point_at(x: &[u8; 32], is_odd: bool) -> Option<[u8; 64]> {
    // The runtime reads zero as infinity. No point has x = 0, because 3 is not a square.
    if *x == [0; 32] {
        return None;
    }
    let mut point = alt_bn128_g1_decompress_be(x).ok()?;
    let y: &mut [u8; 32] = point.last_chunk_mut()?;
    if (y[31] & 1 == 1) != is_odd {
        *y = (Fp::ZERO - Fp::from_bytes(y)?).to_bytes();
    }
    Some(point)
}

fn is_below_p(coordinates: &[u8]) -> bool {
    let (coordinates, _) = coordinates.as_chunks();
    coordinates.iter().all(|bytes| Fp::from_bytes(bytes).is_some())
}
