//! What the features of a mining game returned.
//!
//! A use buys weight in a pool. It returns what that weight mines from then to the end of the run.

use trine_rules::pool::Pool;

use crate::outcome::{FeatureResult, whole};

/// The whole tokens that one unit of weight has mined since the pool began.
pub fn mined_per_weight(pool: &Pool, decimals: u8) -> f64 {
    pool.per_weight as f64 / (1u128 << 64) as f64 * whole(1, decimals)
}

/// One use of a feature. Amounts are in whole tokens of the kind that is mined.
#[derive(Clone, Copy, Debug, Default)]
pub struct Use {
    pub cost: f64,
    /// Paid to the bot at once.
    pub payout: f64,
    pub weight_gained: f64,
    /// Weight that the bot chose to part with, whose mining counts as a cost.
    pub weight_given_up: f64,
    pub pool: usize,
    /// That pool's [`mined_per_weight`] at the time.
    pub mined_before: f64,
}

impl Use {
    /// `mined` is each pool's last [`mined_per_weight`].
    pub fn cost_and_return(&self, mined: &[f64]) -> (f64, f64) {
        let each = mined[self.pool] - self.mined_before;
        (self.cost + self.weight_given_up * each, self.payout + self.weight_gained * each)
    }
}

pub struct Feature {
    result: FeatureResult,
    uses: Vec<Use>,
}

impl Feature {
    pub fn new(name: impl Into<String>, unit: &'static str, measure: &'static str) -> Self {
        Self { result: FeatureResult::new(name, unit, measure), uses: Vec::new() }
    }

    pub fn record(&mut self, used: Use) {
        self.uses.push(used);
    }

    pub fn result(&self, mined: &[f64]) -> FeatureResult {
        let mut result = self.result.clone();
        for used in &self.uses {
            let (spent, returned) = used.cost_and_return(mined);
            result.add(1, spent, returned);
        }
        result
    }
}
