//! The Shallue-van de Woestijne map of RFC 9380, section 6.6.1, for y² = x³ + 3 and Z = 1.
//!
//! With v = 2u, the map's three candidates for x come to
//!
//! ```text
//! x1, x2 = (−1 ∓ √−12 · v / (1 + v²)) / 2
//! x3     = 1 − 4 / (1 − x1 · x2)
//! ```
//!
//! and it takes the first that is on the curve. The caller supplies x1 and x3. The program checks
//! them with the divisions multiplied out, and makes the choice among the three itself.

use trine_rules::Refusal;

use super::{curve, field::Fp};

const FOUR: Fp = Fp::constant([0, 0, 0, 4]);
const MINUS_ONE: Fp =
    Fp::constant([0x30644e72e131a029, 0xb85045b68181585d, 0x97816a916871ca8d, 0x3c208c16d87cfd46]);
/// The even root, as the RFC requires.
const ROOT_OF_MINUS_12: Fp =
    Fp::constant([0x0000000000000001, 0x6789af3a83522eb3, 0x53c98fc6b36d713d, 0x5d8d1cc5dffffffa]);

#[inline(never)]
pub fn to_curve(u: &Fp, x1: &[u8; 32], x3: &[u8; 32]) -> Result<[u8; 64], Refusal> {
    let x2 = check_candidates(u, x1, x3).ok_or(Refusal::WrongHint)?;
    curve::point_at(x1, u.is_odd())
        .or_else(|| curve::point_at(&x2.to_bytes(), u.is_odd()))
        .or_else(|| curve::point_at(x3, u.is_odd()))
        // The map is built so that one of the three is always on the curve.
        .ok_or(Refusal::WrongHint)
}

/// Returns x2 if x1 and x3 are the candidates for `u`.
///
/// Each equation is linear in the hint that it checks, with a factor that is not zero, so it has
/// one solution. 1 + v² is never zero, because −1 is not a square. 1 − x1 · x2 equals
/// 3/4 · ((1 − v²) / (1 + v²))², which is zero only in the exceptional case.
fn check_candidates(u: &Fp, x1: &[u8; 32], x3: &[u8; 32]) -> Option<Fp> {
    let (x1, x3) = (Fp::from_bytes(x1)?, Fp::from_bytes(x3)?);
    let x2 = MINUS_ONE - x1;
    let v = *u + *u;
    let are_right = if v == Fp::ONE || v == MINUS_ONE {
        // The RFC's `inv0` makes every quotient zero here.
        x1 == x2 && x3 == Fp::ONE
    } else {
        // This is gap · (1 + v²) = √−12 · v, in two products.
        let gap = x2 - x1;
        (ROOT_OF_MINUS_12 - gap * v) * v == gap && (Fp::ONE - x3) * (Fp::ONE - x1 * x2) == FOUR
    };
    are_right.then_some(x2)
}

#[cfg(test)]
mod tests {
    use ark_bn254::Fq;
    use ark_ff::PrimeField;

    use super::super::hinter::candidates;
    use super::*;

    /// No round is known to reach the map's edge cases, so only a direct call can test them.
    fn edge_cases() -> Vec<([u8; 32], [u8; 64])> {
        let cases: Vec<_> = include_str!("../../../../tests/shared/vectors/map.txt")
            .lines()
            .skip(1)
            .map(|line| {
                let fields: Vec<_> = line.split(' ').collect();
                (from_hex(fields[0]), from_hex(fields[2]))
            })
            .collect();
        let is_exceptional = |u| (u + u) * (u + u) == Fp::ONE;
        let inputs = cases.iter().map(|(u, _)| Fp::from_bytes(u).unwrap());
        assert_eq!(inputs.filter(|&u| is_exceptional(u)).count(), 2);
        cases
    }

    fn from_hex<const N: usize>(text: &str) -> [u8; N] {
        hex::decode(text).unwrap().try_into().unwrap()
    }

    #[test]
    fn maps_edge_cases_as_the_independent_library_does() {
        for (u, point) in edge_cases() {
            let (x1, x3) = candidates(Fq::from_be_bytes_mod_order(&u));
            assert_eq!(to_curve(&Fp::from_bytes(&u).unwrap(), &x1, &x3), Ok(point));
        }
    }

    #[test]
    fn no_other_hints_pass_in_an_edge_case() {
        for (u, point) in edge_cases() {
            let right = candidates(Fq::from_be_bytes_mod_order(&u));
            let x2 = MINUS_ONE - Fp::from_bytes(&right.0).unwrap();
            let chosen = *point.first_chunk().unwrap();
            let [x2, zero, one] = [x2, Fp::ZERO, Fp::ONE].map(Fp::to_bytes);
            let guesses = [right.0, right.1, x2, chosen, zero, one, [0xff; 32]];
            for x1 in guesses {
                for x3 in guesses.into_iter().filter(|&x3| (x1, x3) != right) {
                    let result = to_curve(&Fp::from_bytes(&u).unwrap(), &x1, &x3);
                    assert_eq!(result, Err(Refusal::WrongHint));
                }
            }
        }
    }
}
