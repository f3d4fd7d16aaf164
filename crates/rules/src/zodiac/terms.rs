//! The numbers that a studio chooses. Every other number of the game is a constant.

use super::card::{Grade, SIGNS};
use super::{Refusal, Result};
use crate::time::{DAY, HOUR, MINUTE, TimeScale};
use crate::{ensure, math};

/// The most eggs that a studio can release at set-up, and the most that it can add later.
pub const MAX_STUDIO_EGGS: u32 = 1_000_000;
/// The eggs that a studio releases at set-up unless it chooses otherwise.
pub const DEFAULT_OPENING_EGGS: u32 = 200;

stored! {
    /// How a card's attack follows from F = its sign's rank × its grade's factor.
    pub struct Formula {
        /// Bronze, Silver, Platinum and Gold, in percent.
        pub grade_factors_pct: [u16; 4],
        /// A card hatches with at least this many times F.
        pub least_attack: u16,
        /// A card hatches with at most this many times F.
        pub most_attack: u16,
        /// The ceiling at level 1, in times F. Each level doubles it.
        pub ceiling: u16,
    }

    /// What is fixed at set-up.
    pub struct Terms {
        pub formula: Formula,
        pub time_scale: TimeScale,
        pub mst_decimals: u8,
        pub usdt_decimals: u8,
    }

    pub struct Odds {
        /// By rank, from rat to dragon.
        pub signs_bps: [u16; 12],
        /// How often an incubator gives the lower of its two grades.
        pub lower_grade_bps: u16,
    }

    /// What the studio can change, after the settings delay.
    pub struct Tuning {
        pub odds: Odds,
        /// How many auctions run at a time.
        pub lots: u8,
        /// How long after its last bid a lot closes.
        pub lot_quiet_secs: u32,
        /// All the eggs that the studio has added since set-up. Raising it announces a batch.
        pub extra_eggs: u32,
        /// How long a USDT rate lasts when it is posted with the standard lifetime.
        pub rate_lifetime_secs: u32,
        /// The most of the recycling fund that one card can take.
        pub recycling_cap_bps: u16,
        /// Recycling opens once this many cards have existed at one time.
        pub recycling_min_cards: u32,
    }
}

impl Default for Formula {
    fn default() -> Self {
        Self {
            grade_factors_pct: [100, 150, 200, 300],
            least_attack: 50,
            most_attack: 100,
            ceiling: 200,
        }
    }
}

impl Formula {
    pub fn check(&self) -> Result<()> {
        let [bronze, silver, platinum, gold] = self.grade_factors_pct;
        let factors = [100, bronze, silver, platinum, gold, 1_000];
        let multiples = [1, self.least_attack, self.most_attack, self.ceiling, 10_000];
        ensure(factors.is_sorted() && multiples.is_sorted(), Refusal::BadFormula)
    }

    /// `multiple` × F, in thousandths of attack.
    pub(super) fn times_f(&self, multiple: u16, sign: u8, grade: Grade) -> u64 {
        let factor_pct = self.grade_factors_pct[grade as usize];
        u64::from(multiple) * u64::from(sign) * u64::from(factor_pct) * 10
    }
}

impl Terms {
    /// Whole MST in base units.
    pub fn mst(&self, whole: u64) -> Result<u64> {
        Ok(math::base_units(whole, self.mst_decimals)?)
    }
}

impl Default for Odds {
    fn default() -> Self {
        let signs_bps: [u16; SIGNS as usize] =
            [2_000, 1_700, 1_400, 1_200, 1_000, 800, 650, 500, 350, 230, 120, 50];
        Self { signs_bps, lower_grade_bps: 7_000 }
    }
}

impl Default for Tuning {
    fn default() -> Self {
        Self {
            odds: Odds::default(),
            lots: 10,
            lot_quiet_secs: HOUR,
            extra_eggs: 0,
            rate_lifetime_secs: HOUR,
            recycling_cap_bps: 100,
            recycling_min_cards: 200,
        }
    }
}

impl Tuning {
    pub fn check(&self) -> Result<()> {
        let Odds { signs_bps, lower_grade_bps } = self.odds;
        let total: u64 = signs_bps.iter().copied().map(u64::from).sum();
        ensure(total == math::BPS && !signs_bps.contains(&0), Refusal::BadSignOdds)?;
        ensure((1..10_000).contains(&lower_grade_bps), Refusal::BadGradeOdds)?;
        ensure(
            (1..=100).contains(&self.lots) && (MINUTE..=7 * DAY).contains(&self.lot_quiet_secs),
            Refusal::BadAuctionSettings,
        )?;
        ensure(self.extra_eggs <= MAX_STUDIO_EGGS, Refusal::BadEggBatch)?;
        super::money::check_rate_lifetime(self.rate_lifetime_secs)?;
        ensure(
            (1..=1_000).contains(&self.recycling_cap_bps)
                && (1..=1_000_000).contains(&self.recycling_min_cards),
            Refusal::BadRecyclingSettings,
        )
    }
}
