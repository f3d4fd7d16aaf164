//! Arithmetic modulo p, the prime of BN254's base field.
//!
//! sBPF multiplies only 64 bits by 64 into 64, and field libraries build on a 128-bit product that
//! has to be emulated. Nine limbs of 29 bits avoid that: a column of nine limb products stays under
//! 2^62. So the `wrapping_` calls here never wrap, except for a borrow; they only leave out
//! overflow checks that would cost more than the arithmetic.

use core::ops::{Add, Mul, Sub};

const LIMBS: usize = 9;
const LIMB_BITS: usize = 29;
const LIMB_MASK: u64 = (1 << LIMB_BITS) - 1;

/// A number below 2^261, least significant limb first.
type Limbs = [u64; LIMBS];
type Wide = [u64; 2 * LIMBS];

const P: Limbs =
    split(&[0x30644e72e131a029, 0xb85045b68181585d, 0x97816a916871ca8d, 0x3c208c16d87cfd47]);
/// ⌊2^513 / p⌋
const RECIPROCAL: Limbs = [
    0x17f2_1ca2,
    0x1aed_8a19,
    0x0a60_4379,
    0x1785_d9f3,
    0x0027_5d2c,
    0x0586_8073,
    0x13d5_83a5,
    0x0988_e812,
    0x0a94_8e8c,
];

/// Repeats a block for each listed index. Every loop iteration saved is compute units saved, and
/// the compiler does not unroll the outer one of two loops by itself.
macro_rules! unrolled {
    ($index:ident in [$($value:literal)*] $body:block) => {
        $({
            let $index: usize = $value;
            $body
        })*
    };
}

/// An element of the field, always below p.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Fp(Limbs);

impl Fp {
    pub const ZERO: Self = Self::constant([0, 0, 0, 0]);
    pub const ONE: Self = Self::constant([0, 0, 0, 1]);

    /// From words, most significant first, that are known to be below p.
    pub const fn constant(words: [u64; 4]) -> Self {
        Self(split(&words))
    }

    /// `None` for a number that is p or more: every element has one spelling.
    pub fn from_bytes(bytes: &[u8; 32]) -> Option<Self> {
        let limbs = split(&words::<4>(bytes));
        let (_, below_p) = subtract(&limbs, &P);
        below_p.then_some(Self(limbs))
    }

    /// The remainder of a 384-bit number.
    #[inline(never)]
    pub fn from_wide_bytes(bytes: &[u8; 48]) -> Self {
        reduce(&split(&words::<6>(bytes)))
    }

    pub fn to_bytes(self) -> [u8; 32] {
        let mut words = [0u64; 5];
        unrolled!(i in [0 1 2 3 4 5 6 7 8] {
            let (word, shift) = (i * LIMB_BITS / 64, i * LIMB_BITS % 64);
            words[word] |= self.0[i] << shift;
            words[word + 1] |= self.0[i] >> 1 >> (63 - shift);
        });
        let mut bytes = [0; 32];
        unrolled!(i in [0 1 2 3] {
            bytes[8 * i..][..8].copy_from_slice(&words[3 - i].to_be_bytes());
        });
        bytes
    }

    pub fn is_odd(&self) -> bool {
        self.0[0] & 1 == 1
    }
}

impl Add for Fp {
    type Output = Self;

    #[inline(never)]
    fn add(self, other: Self) -> Self {
        reduce_once(&sum(&self.0, &other.0))
    }
}

impl Sub for Fp {
    type Output = Self;

    #[inline(never)]
    fn sub(self, other: Self) -> Self {
        match subtract(&self.0, &other.0) {
            (difference, false) => Self(difference),
            (wrapped, true) => Self(sum(&wrapped, &P)),
        }
    }
}

impl Mul for Fp {
    type Output = Self;

    #[inline(never)]
    fn mul(self, other: Self) -> Self {
        reduce(&full_product(&self.0, &other.0))
    }
}

/// Barrett's reduction of a number below 2^509, which p² is.
///
/// The quotient is estimated as ⌊x / 2^252⌋ · ⌊2^513 / p⌋ / 2^261. That is never above x / p, and
/// falls short by less than 0.5: 0.34 for the first floor, 2^-4 for the second, and 2^-25 for the
/// seven columns left out. Its floor is thus the true quotient or one less. The remainder is then
/// below 2p, so the low limbs alone determine it.
#[inline(always)]
fn reduce(x: &Wide) -> Fp {
    // Bit 252 is bit 20 of limb 8.
    let top = core::array::from_fn(|i| (x[i + 8] >> 20 | x[i + 9] << 9) & LIMB_MASK);
    let estimate = product::<7, { 2 * LIMBS }>(&top, &RECIPROCAL);
    let quotient = core::array::from_fn(|i| estimate[LIMBS + i]);
    let multiple = product::<0, LIMBS>(&quotient, &P);
    let (remainder, _) = subtract(&low_half(x), &low_half(&multiple));
    reduce_once(&remainder)
}

/// Reduces a number below 2p.
#[inline(always)]
fn reduce_once(x: &Limbs) -> Fp {
    match subtract(x, &P) {
        (_, true) => Fp(*x),
        (difference, false) => Fp(difference),
    }
}

#[inline(never)]
fn full_product(a: &Limbs, b: &Limbs) -> Wide {
    product::<0, { 2 * LIMBS }>(a, b)
}

/// The columns `FROM..TO` of a long multiplication, with the carries among them.
#[inline(always)]
fn product<const FROM: usize, const TO: usize>(a: &Limbs, b: &Limbs) -> Wide {
    let mut limbs = [0; 2 * LIMBS];
    let mut total = 0u64;
    unrolled!(column in [0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17] {
        if (FROM..TO).contains(&column) {
            total >>= LIMB_BITS;
            for i in column.saturating_sub(LIMBS - 1)..LIMBS.min(column + 1) {
                total = total.wrapping_add(a[i].wrapping_mul(b[column - i]));
            }
            limbs[column] = total & LIMB_MASK;
        }
    });
    limbs
}

/// a + b, without the carry out of the last limb.
#[inline(always)]
fn sum<const N: usize>(a: &[u64; N], b: &[u64; N]) -> [u64; N] {
    let mut limbs = [0; N];
    let mut total = 0u64;
    for i in 0..N {
        total = a[i].wrapping_add(b[i]).wrapping_add(total >> LIMB_BITS);
        limbs[i] = total & LIMB_MASK;
    }
    limbs
}

/// a − b modulo 2^261, and whether a is less than b.
#[inline(always)]
fn subtract(a: &Limbs, b: &Limbs) -> (Limbs, bool) {
    let mut limbs = [0; LIMBS];
    let mut borrow = 0;
    for i in 0..LIMBS {
        let difference = a[i].wrapping_sub(b[i]).wrapping_sub(borrow);
        limbs[i] = difference & LIMB_MASK;
        borrow = difference >> 63;
    }
    (limbs, borrow == 1)
}

#[inline(always)]
fn low_half(x: &Wide) -> Limbs {
    core::array::from_fn(|i| x[i])
}

#[inline(always)]
fn words<const N: usize>(bytes: &[u8]) -> [u64; N] {
    let (chunks, _) = bytes.as_chunks();
    core::array::from_fn(|i| u64::from_be_bytes(chunks[i]))
}

/// Cuts words, most significant first, into limbs.
#[inline(always)]
const fn split<const WORDS: usize, const N: usize>(words: &[u64; WORDS]) -> [u64; N] {
    let mut limbs = [0; N];
    unrolled!(i in [0 1 2 3 4 5 6 7 8 9 10 11 12 13] {
        if i < N {
            let (at, shift) = (i * LIMB_BITS / 64, i * LIMB_BITS % 64);
            let (low, high) = (word_from_end(words, at), word_from_end(words, at + 1));
            limbs[i] = (low >> shift | high << 1 << (63 - shift)) & LIMB_MASK;
        }
    });
    limbs
}

#[inline(always)]
const fn word_from_end(words: &[u64], at: usize) -> u64 {
    if at < words.len() { words[words.len() - 1 - at] } else { 0 }
}

#[cfg(test)]
mod tests {
    use ark_bn254::Fq;
    use ark_ff::{BigInteger, Field, PrimeField};
    use rand::{Rng, SeedableRng};
    use rand_chacha::ChaCha8Rng;

    use super::super::hinter::to_bytes;
    use super::*;

    fn ours(value: Fq) -> Fp {
        Fp::from_bytes(&to_bytes(value)).unwrap()
    }

    fn assert_agrees(a: Fq, b: Fq) {
        assert_eq!((ours(a) + ours(b)).to_bytes(), to_bytes(a + b), "{a} + {b}");
        assert_eq!((ours(a) - ours(b)).to_bytes(), to_bytes(a - b), "{a} - {b}");
        assert_eq!((ours(a) * ours(b)).to_bytes(), to_bytes(a * b), "{a} * {b}");
    }

    #[test]
    fn agrees_with_arkworks_where_limbs_and_words_meet() {
        let edges: Vec<Fq> = [0, 1, 28, 29, 58, 64, 128, 192, 232, 252, 253]
            .map(|bit| Fq::from(2).pow([bit]))
            .into_iter()
            .flat_map(|power| [power, power - Fq::ONE, -power, Fq::ONE / power])
            .collect();
        for &a in &edges {
            for &b in &edges {
                assert_agrees(a, b);
            }
        }
    }

    #[test]
    fn agrees_with_arkworks_on_seeded_numbers() {
        let mut rng = ChaCha8Rng::seed_from_u64(9380);
        for _ in 0..5_000 {
            let [a, b] = [(); 2].map(|()| Fq::from_be_bytes_mod_order(&rng.random::<[u8; 32]>()));
            assert_agrees(a, b);
            // A product just above or below a multiple of p is where a quotient's estimate errs.
            let inverse = a.inverse().unwrap();
            assert_agrees(a, inverse);
            assert_agrees(a, -inverse);
        }
    }

    #[test]
    fn reduces_wide_numbers_as_arkworks_does() {
        let mut rng = ChaCha8Rng::seed_from_u64(384);
        let mut p = [0; 48];
        p[16..].copy_from_slice(&Fq::MODULUS.to_bytes_be());
        let seeded = (0..5_000).map(|_| rng.random::<[u8; 48]>());
        for bytes in seeded.chain([[0; 48], [0xff; 48], p]) {
            let expected = to_bytes(Fq::from_be_bytes_mod_order(&bytes));
            assert_eq!(Fp::from_wide_bytes(&bytes).to_bytes(), expected);
        }
    }

    #[test]
    fn reads_only_numbers_below_p() {
        let p: [u8; 32] = Fq::MODULUS.to_bytes_be().try_into().unwrap();
        assert_eq!(Fp::from_bytes(&p), None);
        assert_eq!(Fp::from_bytes(&[0xff; 32]), None);
        assert_eq!(Fp::from_bytes(&to_bytes(-Fq::ONE)), Some(Fp::ZERO - Fp::ONE));
    }
}
