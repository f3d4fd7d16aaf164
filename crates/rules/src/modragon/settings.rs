//! The numbers that a studio chooses: [`Constants`] once, and [`Settings`] whenever it likes.

use super::{Quality, Refusal, Result};
use crate::ensure;
use crate::math::{self, BPS};
use crate::time::{DAY, HOUR, TimeScale};

/// Fixed at set-up, because scarcity and stored weights rest on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Constants {
    pub time_scale: TimeScale,
    /// The most genesis eggs that can ever be sold, by quality.
    pub genesis_caps: [u32; 5],
    pub ability: AbilityFormula,
}

impl Default for Constants {
    fn default() -> Self {
        Self {
            time_scale: TimeScale::REAL,
            genesis_caps: [20_000, 10_000, 4_000, 1_500, 300],
            ability: AbilityFormula::default(),
        }
    }
}

impl Constants {
    pub fn check(&self) -> Result<()> {
        self.time_scale.check()?;
        self.ability.check()
    }
}

/// potential × (1 + ratio × (level − 1) / levels_per_ratio) × (1 + star bonus × (star − 1))
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct AbilityFormula {
    /// By quality, the part of its potential that a dragon gains over `levels_per_ratio` levels.
    pub level_ratios_bps: [u32; 5],
    pub levels_per_ratio: u8,
    pub star_bonus_bps: u16,
}

impl Default for AbilityFormula {
    fn default() -> Self {
        Self {
            level_ratios_bps: [4_000, 5_000, 6_000, 8_000, 10_000],
            levels_per_ratio: 10,
            star_bonus_bps: 500,
        }
    }
}

impl AbilityFormula {
    pub fn check(&self) -> Result<()> {
        let within = self.level_ratios_bps.iter().all(|&ratio| u64::from(ratio) <= 10 * BPS)
            && (1..=250).contains(&self.levels_per_ratio)
            && u64::from(self.star_bonus_bps) <= BPS;
        ensure(within, Refusal::AbilityOutOfBounds)
    }

    /// Rounded down once, at the end.
    pub fn ability(&self, quality: Quality, potential: u16, star: u8, level: u8) -> Result<u32> {
        let whole = BPS * u64::from(self.levels_per_ratio);
        let ratio = u64::from(self.level_ratios_bps[quality.index()]);
        let by_level = whole + ratio * u64::from(level.saturating_sub(1));
        let by_star = BPS + u64::from(self.star_bonus_bps) * u64::from(star.saturating_sub(1));
        let ability = math::mul_div_down(u64::from(potential) * by_level, by_star, whole * BPS)?;
        Ok(u32::try_from(ability).map_err(|_| crate::Refusal::Overflow)?)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Settings {
    /// The game seconds for which a pair is locked.
    pub breeding_secs: u32,
    /// One unit of the breeding price table, in billionths of a currency token.
    pub breeding_unit_nanos: u64,
    /// A level costs this × level × the quality's rank.
    pub level_cost_stones: u32,
    /// A star costs this × star × the quality's rank.
    pub star_cost_stones: u32,
    /// The stones a day from each of Fire, Water, Wood and Earth, by tier of total power.
    pub elemental_yields: [u32; 7],
    /// The stones a day from Light and Dark, by tier of total power.
    pub light_dark_yields: [u32; 7],
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            breeding_secs: DAY,
            breeding_unit_nanos: 1_000_000,
            level_cost_stones: 2,
            star_cost_stones: 5,
            elemental_yields: [2_000, 4_000, 6_000, 8_000, 10_000, 11_000, 12_000],
            light_dark_yields: [2_000, 3_000, 4_000, 5_000, 6_000, 7_000, 8_000],
        }
    }
}

impl Settings {
    pub fn check(&self) -> Result<()> {
        ensure((HOUR..=30 * DAY).contains(&self.breeding_secs), Refusal::BreedingTimeOutOfBounds)?;
        ensure(
            (1..=1_000_000_000_000).contains(&self.breeding_unit_nanos),
            Refusal::BreedingUnitOutOfBounds,
        )?;
        ensure(
            (1..=10_000).contains(&self.level_cost_stones)
                && (1..=1_000_000).contains(&self.star_cost_stones),
            Refusal::GrowthCostOutOfBounds,
        )?;
        let within =
            |yields: &[u32; 7]| yields.is_sorted() && yields[0] >= 1 && yields[6] <= 10_000_000;
        ensure(
            within(&self.elemental_yields) && within(&self.light_dark_yields),
            Refusal::YieldOutOfBounds,
        )
    }
}
