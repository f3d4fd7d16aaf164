//! Rewards that flow at a rate and are shared by weight, in constant work for any number of shares.
//!
//! Every division keeps its remainder, so a tiny rate over a huge weight loses nothing, however
//! often the pool is touched.

use crate::time::TimeScale;
use crate::{Result, math};

/// Fractions of a base unit are kept to this many bits.
const FRACTION_BITS: u32 = 64;

/// `amount` base units every `every_secs` game seconds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rate {
    pub amount: u64,
    pub every_secs: u32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Pool {
    /// The sum of all shares' weights.
    pub weight: u64,
    /// Rewards have been shared out up to this time.
    pub accrued_to: i64,
    /// All rewards so far, claimed or not.
    pub emitted: u64,
    /// Rewards so far for one unit of weight, in 2^-64 of a base unit.
    pub per_weight: u128,
    /// What dividing by the weight left over, in the same unit.
    pub weight_remainder: u64,
    /// What dividing by the rate's period left over.
    pub rate_remainder: u32,
}

/// One holder's part of a [`Pool`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Share {
    pub weight: u64,
    /// The pool's `per_weight` when `earned` was last brought up to date.
    pub checkpoint: u128,
    /// Unclaimed rewards, in 2^-64 of a base unit.
    pub earned: u128,
}

impl Pool {
    /// An empty pool whose rewards begin at `start`.
    pub fn starting_at(start: i64) -> Self {
        Self { accrued_to: start, ..Self::default() }
    }

    /// Shares out the rewards up to `now`. Call it before any weight or the rate changes.
    ///
    /// It cannot fail, because withdrawals depend on it: rewards stop if their total ever reaches
    /// `u64::MAX`, which is more than a mint can hold.
    pub fn accrue(&mut self, now: i64, rate: Rate, scale: TimeScale) {
        if now <= self.accrued_to {
            return;
        }
        let game_secs = scale.elapsed(self.accrued_to, now);
        self.accrued_to = now;
        if self.weight == 0 {
            return;
        }
        let flow =
            u128::from(rate.amount) * u128::from(game_secs) + u128::from(self.rate_remainder);
        let (reward, rest) = div_rem(flow, rate.every_secs.max(1).into());
        self.rate_remainder = rest as u32;
        let reward = reward.min((u64::MAX - self.emitted).into());
        self.emitted += reward as u64;

        let fine = reward << FRACTION_BITS | u128::from(self.weight_remainder);
        let (each, rest) = div_rem(fine, self.weight);
        self.per_weight += each;
        self.weight_remainder = rest;
    }

    /// Gives `share` a new weight, keeping what it earned under the old one.
    pub fn reweigh(&mut self, share: &mut Share, weight: u64) -> Result<()> {
        self.weight = math::add(math::sub(self.weight, share.weight)?, weight)?;
        self.catch_up(share);
        share.weight = weight;
        Ok(())
    }

    /// The whole base units that `share` could claim.
    pub fn owed(&self, share: &Share) -> u64 {
        (self.earned_by(share) >> FRACTION_BITS) as u64
    }

    /// Takes up to `limit` of what `share` is owed, and returns the amount taken.
    pub fn claim(&self, share: &mut Share, limit: u64) -> u64 {
        self.catch_up(share);
        let amount = self.owed(share).min(limit);
        share.earned -= u128::from(amount) << FRACTION_BITS;
        amount
    }

    fn catch_up(&self, share: &mut Share) {
        share.earned = self.earned_by(share);
        share.checkpoint = self.per_weight;
    }

    /// A share never earns more than was emitted, so this fits.
    fn earned_by(&self, share: &Share) -> u128 {
        let gain = self.per_weight.saturating_sub(share.checkpoint);
        share.earned.wrapping_add(gain.wrapping_mul(share.weight.into()))
    }
}

fn div_rem(dividend: u128, divisor: u64) -> (u128, u64) {
    let quotient = dividend / u128::from(divisor);
    (quotient, (dividend as u64).wrapping_sub((quotient as u64).wrapping_mul(divisor)))
}

#[cfg(test)]
mod tests {
    use super::*;

    const TWO_IN_THREE: Rate = Rate { amount: 2, every_secs: 3 };

    fn pool_of<const N: usize>(weights: [u64; N]) -> (Pool, [Share; N]) {
        let mut pool = Pool::starting_at(0);
        let shares = weights.map(|weight| {
            let mut share = Share::default();
            pool.reweigh(&mut share, weight).unwrap();
            share
        });
        (pool, shares)
    }

    #[test]
    fn rewards_follow_weight_and_a_change_leaves_the_past_alone() {
        let (mut pool, [mut small, large]) = pool_of([1, 3]);
        pool.accrue(60, TWO_IN_THREE, TimeScale::REAL);
        pool.reweigh(&mut small, 0).unwrap();
        pool.accrue(69, TWO_IN_THREE, TimeScale::REAL);
        assert_eq!((pool.owed(&small), pool.owed(&large)), (10, 36));
        assert_eq!((pool.claim(&mut small, 4), pool.owed(&small)), (4, 6));
    }

    #[test]
    fn a_tiny_rate_over_a_huge_weight_is_not_lost_to_frequent_claims() {
        let (mut pool, [mut share]) = pool_of([u64::MAX / 7]);
        let mut paid = 0;
        for now in 1..=3_000 {
            pool.accrue(now, TWO_IN_THREE, TimeScale::REAL);
            paid += pool.claim(&mut share, u64::MAX);
        }
        assert_eq!(pool.emitted, 2_000);
        let unpaid = share.earned + u128::from(pool.weight_remainder);
        assert_eq!((u128::from(paid) << 64) + unpaid, 2_000 << 64);
        assert!(paid >= 1_999);
    }

    #[test]
    fn nothing_accrues_before_the_start_or_while_the_pool_is_empty() {
        let (mut pool, mut share) = (Pool::starting_at(30), Share::default());
        pool.reweigh(&mut share, 1).unwrap();
        pool.accrue(20, TWO_IN_THREE, TimeScale::REAL);
        pool.reweigh(&mut share, 0).unwrap();
        pool.accrue(300, TWO_IN_THREE, TimeScale::REAL);
        pool.reweigh(&mut share, 1).unwrap();
        pool.accrue(303, TWO_IN_THREE, TimeScale { factor: 10 });
        assert_eq!((pool.emitted, pool.owed(&share)), (20, 20));
    }

    #[test]
    fn rewards_stop_at_the_most_that_a_mint_can_hold() {
        let (mut pool, [share]) = pool_of([1]);
        for now in [10, 20] {
            pool.accrue(now, Rate { amount: u64::MAX, every_secs: 1 }, TimeScale::REAL);
        }
        assert_eq!(pool.owed(&share), u64::MAX);
    }
}
