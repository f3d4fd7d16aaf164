//! Works out a round's hints, off chain.
//!
//! This follows the steps of RFC 9380, section 6.6.1, in arkworks' field, so it shares neither
//! formulas nor arithmetic with the check that it has to pass.

use ark_bn254::Fq;
use ark_ff::{BigInteger, Field, MontFp, PrimeField};

use super::{Hints, hash};

/// √(−g(Z) · 3Z²), the even root.
const ROOT: Fq = MontFp!("8815841940592487685674414971303048083897117035520822607866");

/// The hints that [`verify`](super::verify) needs for `round`, under any key.
pub fn hints(round: u64) -> Hints {
    let [first, second] =
        hash::to_field(round).map(|u| candidates(Fq::from_be_bytes_mod_order(&u.to_bytes())));
    Hints { x1: [first.0, second.0], x3: [first.1, second.1] }
}

/// x1 and x3.
pub(super) fn candidates(u: Fq) -> ([u8; 32], [u8; 32]) {
    let (z, g_of_z) = (Fq::ONE, Fq::from(4));
    let tv1 = Fq::ONE - u.square() * g_of_z;
    let tv2 = Fq::ONE + u.square() * g_of_z;
    let tv3 = (tv1 * tv2).inverse().unwrap_or_default();
    let tv5 = u * tv1 * tv3 * ROOT;
    let tv6 = -Fq::from(4) * g_of_z / Fq::from(3);
    let x1 = -z / Fq::from(2) - tv5;
    let x3 = z + tv6 * (tv2.square() * tv3).square();
    (to_bytes(x1), to_bytes(x3))
}

pub(super) fn to_bytes(value: Fq) -> [u8; 32] {
    let mut bytes = [0; 32];
    bytes.copy_from_slice(&value.into_bigint().to_bytes_be());
    bytes
}
