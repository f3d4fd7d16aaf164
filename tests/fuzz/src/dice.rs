//! The fuzzer's choices.

use std::ops::RangeInclusive;

use rand::distr::uniform::SampleUniform;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use trine_harness::Pubkey;

use crate::mirror::Table;

/// One choice in this many is made with no regard for what the game would accept.
const CARELESS: u32 = 16;

pub struct Dice(ChaCha8Rng);

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self(ChaCha8Rng::seed_from_u64(seed))
    }

    pub fn between<T: SampleUniform + PartialOrd>(&mut self, range: RangeInclusive<T>) -> T {
        self.0.random_range(range)
    }

    pub fn one_in(&mut self, count: u32) -> bool {
        self.0.random_ratio(1, count)
    }

    pub fn careless(&mut self) -> bool {
        self.one_in(CARELESS)
    }

    /// Goes on if an action makes sense, and now and then if it does not.
    pub fn provided(&mut self, sensible: bool) -> Option<()> {
        (self.careless() || sensible).then_some(())
    }

    pub fn bytes(&mut self) -> [u8; 32] {
        self.0.random()
    }

    pub fn among<T: Clone>(&mut self, choices: &[T]) -> T {
        choices[self.between(0..=choices.len() - 1)].clone()
    }

    /// Mostly from 1 to `most`, and otherwise an edge.
    pub fn amount(&mut self, most: u64) -> u64 {
        let edge = self.among(&[0, 1, most, most.saturating_add(1), u64::MAX]);
        if self.one_in(8) { edge } else { self.between(1..=most.max(1)) }
    }

    /// A limit on a price, which is mostly none.
    pub fn limit(&mut self) -> u64 {
        if self.careless() { u64::MAX >> self.between(20..=63) } else { u64::MAX }
    }

    /// Chooses by address and not by position. The choice then stays the same when other
    /// candidates go, which lets a failure survive the loss of unrelated steps.
    pub fn choose<T>(
        &mut self,
        candidates: impl IntoIterator<Item = (Pubkey, T)>,
    ) -> Option<(Pubkey, T)> {
        let salt = self.0.random::<u64>() | 1;
        let word = |address: &Pubkey| bytemuck::pod_read_unaligned::<u64>(&address.as_array()[..8]);
        candidates.into_iter().max_by_key(|(address, _)| word(address).wrapping_mul(salt))
    }

    /// Mostly an account that `fits`, and otherwise any.
    pub fn pick<'a, T>(
        &mut self,
        table: &'a Table<T>,
        fits: impl Fn(&T) -> bool,
    ) -> Option<(Pubkey, &'a T)> {
        let any = self.careless();
        self.choose(table.iter().filter(|(_, row)| any || fits(row)).map(|(key, row)| (*key, row)))
    }
}
