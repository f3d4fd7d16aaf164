//! Unbiased sampling from a draw's seed.
//!
//! Outcomes must stay reproducible for ever, so the generator (xoshiro256**) and the way that it
//! is sampled are part of the public interface.

use rand_xoshiro::Xoshiro256StarStar;
use rand_xoshiro::rand_core::{RngCore, SeedableRng};

/// The stream of numbers that one seed gives.
#[derive(Clone, Debug)]
pub struct Dice(Xoshiro256StarStar);

impl Dice {
    /// `seed` must already be uniform, as [`crate::draw::seed`]'s hash is.
    pub fn new(seed: [u8; 32]) -> Self {
        Self(Xoshiro256StarStar::from_seed(seed))
    }

    /// Uniform in `0..bound`. A bound of 0 gives 0.
    pub fn below(&mut self, bound: u64) -> u64 {
        if bound == 0 {
            return 0;
        }
        loop {
            if let Some(result) = fair_remainder::<64>(self.0.next_u64(), bound) {
                return result;
            }
        }
    }

    /// Uniform in `low..=high`.
    pub fn between(&mut self, low: u64, high: u64) -> u64 {
        match high.saturating_sub(low).checked_add(1) {
            Some(count) => low + self.below(count),
            None => self.0.next_u64(),
        }
    }

    /// True with probability exactly `favourable / possible`.
    pub fn chance(&mut self, favourable: u64, possible: u64) -> bool {
        self.below(possible) < favourable
    }

    /// An index, with odds in proportion to its weight. Weights that are all zero give 0.
    pub fn weighted(&mut self, weights: &[u16]) -> usize {
        let mut roll = self.below(weights.iter().copied().map(u64::from).sum());
        for (index, &weight) in weights.iter().enumerate() {
            match roll.checked_sub(weight.into()) {
                Some(rest) => roll = rest,
                None => return index,
            }
        }
        0
    }
}

/// Nothing for the lowest 2^BITS mod `bound` words, which would favour small results.
#[inline(always)]
fn fair_remainder<const BITS: u32>(word: u64, bound: u64) -> Option<u64> {
    let least = (bound.wrapping_neg() & (u64::MAX >> (64 - BITS))) % bound;
    (word >= least).then(|| word % bound)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn with_words_of_11_bits_every_bound_gives_each_result_equally_often() {
        const WORDS: u64 = 1 << 11;
        for bound in 1..WORDS {
            let mut counts = vec![0; bound as usize];
            let results = (0..WORDS).filter_map(|word| fair_remainder::<11>(word, bound));
            results.for_each(|result| counts[result as usize] += 1);
            assert!(counts.iter().all(|&count| count == WORDS / bound), "{bound}");
        }
    }

    fn dice() -> Dice {
        Dice::new(core::array::from_fn(|i| (i as u8).wrapping_mul(151).wrapping_add(7)))
    }

    #[test]
    fn the_stream_is_that_of_the_reference_generator() {
        let mut seed = [0; 32];
        (seed[0], seed[8], seed[16], seed[24]) = (1, 2, 3, 4);
        let mut dice = Dice::new(seed);
        assert_eq!([(); 3].map(|()| dice.between(0, u64::MAX)), [11_520, 0, 1_509_978_240]);
    }

    #[test]
    fn a_bound_that_does_not_divide_the_word_is_not_biased() {
        // A bare remainder would put two thirds of the results in the lower half.
        let (mut dice, bound) = (dice(), u64::MAX / 3 * 2);
        let low = (0..100_000).filter(|_| dice.below(bound) < bound / 2).count();
        assert!((49_000..51_000).contains(&low), "{low}");
    }

    #[test]
    fn a_range_includes_both_ends() {
        let mut dice = dice();
        let seen: std::collections::BTreeSet<_> = (0..200).map(|_| dice.between(5, 8)).collect();
        assert_eq!(Vec::from_iter(seen), [5, 6, 7, 8]);
    }

    #[test]
    fn a_zero_weight_is_never_picked() {
        let (mut dice, mut counts) = (dice(), [0; 4]);
        (0..40_000).for_each(|_| counts[dice.weighted(&[0, 3, 0, 1])] += 1);
        assert_eq!((counts[0], counts[2]), (0, 0));
        assert!((29_500..30_500).contains(&counts[1]), "{counts:?}");
    }
}
