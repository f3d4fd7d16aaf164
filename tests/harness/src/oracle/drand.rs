use ark_bn254::G2Affine;
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{BigInteger, PrimeField};
use solana_bn254::prelude::alt_bn128_g1_multiplication_be;
use trine_beacon::{Source, drand};
use trine_rules::draw::Schedule;

use crate::{Chain, START_TIME};

/// Signs rounds as `evmnet` does, with a key of its own.
#[derive(Clone)]
pub struct LocalBeacon {
    /// Short, because the tests are not optimised and nothing depends on its strength.
    secret: u32,
    public_key: Box<[u8; 128]>,
    pub schedule: Schedule,
}

impl LocalBeacon {
    pub fn new(chain: &Chain) -> Self {
        let secret = u32::from_le_bytes(chain.random_bytes()[..4].try_into().unwrap()) | 1;
        let key = G2Affine::generator().mul_bigint([u64::from(secret)]).into_affine();
        let parts =
            [key.x.c1, key.x.c0, key.y.c1, key.y.c0].map(|part| part.into_bigint().to_bytes_be());
        Self {
            secret,
            public_key: Box::new(parts.concat().try_into().unwrap()),
            schedule: Schedule { genesis_at: START_TIME - 3_000_000, period_secs: 3 },
        }
    }

    pub fn source(&self) -> Source {
        Source::Drand { public_key: *self.public_key, schedule: self.schedule }
    }

    pub fn sign(&self, round: u64) -> [u8; 64] {
        let point = drand::hash_to_curve(round, &drand::hints(round)).unwrap();
        let input = [&point[..], &[0; 28], &self.secret.to_be_bytes()].concat();
        alt_bn128_g1_multiplication_be(&input).unwrap().try_into().unwrap()
    }
}
