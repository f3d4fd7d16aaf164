//! drand signatures and hash-to-curve, on the VM.

use std::collections::BTreeMap;

use ark_bn254::{Fq, G1Affine, G2Affine};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{BigInteger, Field, PrimeField};
use shared_tests::{Poster, RoundsFile};
use solana_sha256_hasher::hash;
use trine_beacon::Source;
use trine_beacon::drand::{self, Hints};
use trine_rules::Refusal;
use trine_rules::draw::Schedule;

use crate::games::KINDS;

const BUDGET_COMPUTE_UNITS: u64 = 110_000;

fn evmnet() -> RoundsFile {
    RoundsFile::parse(include_bytes!("data/evmnet.json")).unwrap()
}

/// A chain that knows `evmnet`, and that beacon's rounds with their signatures.
fn real_rounds() -> (Poster, Vec<(u64, [u8; 64])>) {
    let file = evmnet();
    let rounds = file.rounds.into_iter().map(|entry| (entry.round, entry.signature.unwrap()));
    (Poster::new(Poster::ZODIAC, &file.source).unwrap(), rounds.collect())
}

fn element(bytes: &[u8]) -> Fq {
    Fq::from_be_bytes_mod_order(bytes)
}

fn encode<const N: usize>(coordinates: &[Fq]) -> [u8; N] {
    let bytes = coordinates.iter().flat_map(|coordinate| coordinate.into_bigint().to_bytes_be());
    bytes.collect::<Vec<_>>().try_into().unwrap()
}

pub fn encode_key(key: G2Affine) -> [u8; 128] {
    encode(&[key.x.c1, key.x.c0, key.y.c1, key.y.c0])
}

/// The same element, spelled as a number that is p larger.
pub fn plus_p(bytes: &[u8]) -> [u8; 32] {
    let mut number = element(bytes).into_bigint();
    number.add_with_carry(&Fq::MODULUS);
    number.to_bytes_be().try_into().unwrap()
}

#[test]
fn every_real_round_verifies_within_the_budget() {
    for program in KINDS.map(|kind| kind.program) {
        let file = evmnet();
        assert_eq!(file.rounds.len(), 16);
        let poster = Poster::new(program, &file.source).unwrap();
        for entry in file.rounds {
            let used = poster.post(entry.round, entry.signature.unwrap()).ok().compute_units;
            assert!(used <= BUDGET_COMPUTE_UNITS, "round {} took {used}", entry.round);

            let stored: zodiac::Round = poster.game.chain.get(poster.game.round(entry.round));
            assert_eq!(hash(&stored.signature).to_bytes(), entry.randomness.unwrap().unwrap());
        }
    }
}

#[test]
fn another_rounds_signature_is_refused() {
    let (poster, rounds) = real_rounds();
    for pair in rounds.windows(2) {
        poster.post(pair[0].0, pair[1].1).refused(Refusal::WrongSignature);
        assert!(!poster.game.chain.exists(poster.game.round(pair[0].0)));
    }
}

#[test]
fn a_negated_signature_is_refused() {
    let (poster, rounds) = real_rounds();
    let (round, signature) = rounds[0];
    let negated = encode(&[element(&signature[..32]), -element(&signature[32..])]);
    poster.post(round, negated).refused(Refusal::WrongSignature);
}

#[test]
fn a_coordinate_of_p_or_more_is_refused() {
    let (poster, rounds) = real_rounds();
    let (round, signature) = rounds[0];
    for start in [0, 32] {
        let coordinate: [u8; 32] = signature[start..][..32].try_into().unwrap();
        // The runtime takes the two top bits for flags.
        let flagged = [0x80, 0x40].map(|flag| {
            let mut bytes = coordinate;
            bytes[0] |= flag;
            bytes
        });
        for spelling in [plus_p(&coordinate), plus_p(&[0]), flagged[0], flagged[1], [0xff; 32]] {
            let mut respelled = signature;
            respelled[start..][..32].copy_from_slice(&spelling);
            poster.post(round, respelled).refused(Refusal::CoordinateTooLarge);
        }
    }
}

#[test]
fn a_point_off_the_curve_is_refused() {
    let (poster, rounds) = real_rounds();
    let (round, signature) = rounds[0];
    let (x, y, zero) = (element(&signature[..32]), element(&signature[32..]), Fq::from(0));
    for point in [[x, y + Fq::ONE], [x + Fq::ONE, y], [y, x], [zero, y], [x, zero]] {
        poster.post(round, encode(&point)).refused(Refusal::PointOffCurve);
    }
}

#[test]
fn infinity_is_refused() {
    let (poster, rounds) = real_rounds();
    poster.post(rounds[0].0, [0; 64]).refused(Refusal::PointAtInfinity);
}

#[test]
fn round_zero_is_refused_even_when_it_is_signed() {
    let message = drand::hash_to_curve(0, &drand::hints(0)).unwrap();
    own_beacon().post(0, sign(&message)).refused(Refusal::RoundZero);
}

#[test]
fn a_wrong_hint_is_refused() {
    let (poster, rounds) = real_rounds();
    for (round, signature) in rounds {
        for hints in wrong_hints(round) {
            poster.post_with(round, signature, hints).refused(Refusal::WrongHint);
        }
    }
}

fn wrong_hints(round: u64) -> Vec<Hints> {
    let right = drand::hints(round);
    let mut wrong = vec![drand::hints(round + 1)];
    for i in 0..2 {
        let (x1, x3) = (right.x1[i], right.x3[i]);
        let x2 = encode(&[-Fq::ONE - element(&x1)]);
        let next = |x: &[u8]| encode(&[element(x) + Fq::ONE]);
        let exceptional = (encode(&[-Fq::ONE / Fq::from(2)]), encode(&[Fq::ONE]));
        let pairs = [
            // Each of these three would put another of the true candidates first.
            (x2, x3),
            (x3, x1),
            (x3, x3),
            (next(&x1), x3),
            (x1, next(&x3)),
            (plus_p(&x1), x3),
            (x1, plus_p(&x3)),
            exceptional,
        ];
        wrong.extend(pairs.map(|pair| {
            let mut hints = right.clone();
            (hints.x1[i], hints.x3[i]) = pair;
            hints
        }));
    }
    wrong
}

const SECRET: u64 = 11;

fn own_beacon() -> Poster {
    let public_key = encode_key(G2Affine::generator().mul_bigint([SECRET]).into_affine());
    let schedule = Schedule { genesis_at: 1, period_secs: 3 };
    Poster::new(Poster::ZODIAC, &Source::Drand { public_key, schedule }).unwrap()
}

fn sign(message: &[u8]) -> [u8; 64] {
    let point = G1Affine::new_unchecked(element(&message[..32]), element(&message[32..]));
    let signature = point.mul_bigint([SECRET]).into_affine();
    encode(&[signature.x, signature.y])
}

/// The signature is of the library's point, so it verifies only if the program finds that point.
#[test]
fn the_program_hashes_to_the_independent_librarys_point_on_every_branch() {
    let poster = own_beacon();
    let mut rounds_by_branch = BTreeMap::<&str, u32>::new();
    for line in include_str!("vectors/rounds.txt").lines().skip(1) {
        let [round, branches, point] = line.split(' ').collect::<Vec<_>>()[..] else {
            panic!("not a vector: {line}");
        };
        let (round, point) = (round.parse().unwrap(), hex::decode(point).unwrap());
        let hints = drand::hints(round);
        assert_eq!(drand::hash_to_curve(round, &hints).unwrap()[..], point, "round {round}");

        let used = poster.post_with(round, sign(&point), hints).ok().compute_units;
        assert!(used <= BUDGET_COMPUTE_UNITS, "round {round} took {used}");
        *rounds_by_branch.entry(branches).or_default() += 1;
    }
    assert_eq!(rounds_by_branch.values().sum::<u32>(), 1_024);
    // Three candidates for each of a round's two field elements.
    assert_eq!(rounds_by_branch.len(), 9, "{rounds_by_branch:?}");
    assert!(rounds_by_branch.values().all(|&rounds| rounds >= 50), "{rounds_by_branch:?}");
}
