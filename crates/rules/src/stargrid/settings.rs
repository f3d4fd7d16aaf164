//! The numbers that a studio chooses.

use super::{ONE, PerElement, Refusal, Result, Tokens};
use crate::ensure;
use crate::time::{DAY, HOUR, MINUTE, TimeScale};

/// How fast the game runs. Chosen once, because caps and stored capacities rest on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Pace {
    pub time_scale: TimeScale,
    /// The daily fall in emission, in basis points of the slowest that keeps within the caps.
    pub decay_bps: u32,
    /// Size gained in a full period, in millionths.
    pub driver_growth: u32,
    pub counter_growth: u32,
    pub planet_growth: u32,
    /// Size from one level to the next, in millionths.
    pub level_step: u32,
}

impl Default for Pace {
    fn default() -> Self {
        Self {
            time_scale: TimeScale::REAL,
            decay_bps: 10_000,
            driver_growth: 500_000,
            counter_growth: 500_000,
            planet_growth: 100_000,
            level_step: 2_500_000,
        }
    }
}

impl Pace {
    pub fn check(&self) -> Result<()> {
        self.time_scale.check()?;
        ensure((10_000..=100_000).contains(&self.decay_bps), Refusal::DecayOutOfBounds)?;
        for growth in [self.driver_growth, self.counter_growth, self.planet_growth] {
            ensure((10_000..=5_000_000).contains(&growth), Refusal::GrowthOutOfBounds)?;
        }
        ensure((500_000..=50_000_000).contains(&self.level_step), Refusal::GrowthOutOfBounds)
    }
}

/// What is fixed when a deployment is set up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Constants {
    pub pace: Pace,
    /// When period 0 began.
    pub opened_at: i64,
    pub blight_decimals: u8,
    pub bdark_decimals: u8,
}

/// What the authority can change, after a delay.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Settings {
    /// The least that one EN costs, in millionths of a whole token.
    pub floor_prices: Tokens,
    /// The least that a period's prepayment must buy at floor prices, in whole EN.
    pub least_prepayment_en: u16,
    /// LP base units staked for one Counter.
    pub counter_stake: PerElement,
    /// The most Counters that one stake pays for.
    pub max_batch: u8,
    pub raider_bps: u16,
    /// The attack that a raider starts with.
    pub raider_attack: u8,
    /// Game seconds from one action to the next.
    pub action_secs: u32,
    pub max_steps: u8,
    /// What each trusting or trusted wallet adds to a Driver's rate.
    pub trust_bps: u16,
    pub trust_cap_bps: u16,
    /// The damage of a blow when attack equals defence.
    pub base_damage: u8,
    /// Game seconds at the end of each period in which no attack starts.
    pub truce_secs: u32,
    /// Full periods without prepayment after which anyone can log a Counter out.
    pub idle_periods: u8,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            floor_prices: Tokens { blight: 1_200, bdark: 400, water: 1_000, earth: 2_083_000 },
            least_prepayment_en: 10,
            counter_stake: PerElement { water: 1_000_000, earth: 1_000_000 },
            max_batch: 20,
            raider_bps: 5_000,
            raider_attack: 1,
            action_secs: HOUR,
            max_steps: 12,
            trust_bps: 50,
            trust_cap_bps: 500,
            base_damage: 25,
            truce_secs: 10 * MINUTE,
            idle_periods: 1,
        }
    }
}

impl Settings {
    pub fn check(&self) -> Result<()> {
        let Tokens { blight, bdark, water, earth } = self.floor_prices;
        for floor in [blight, bdark, water, earth] {
            ensure((1..=10_000 * ONE).contains(&floor), Refusal::FloorOutOfBounds)?;
        }
        let least = (1..=1_000).contains(&self.least_prepayment_en);
        ensure(least, Refusal::LeastPrepaymentOutOfBounds)?;
        let staked = self.counter_stake.water > 0 && self.counter_stake.earth > 0;
        ensure(staked && (1..=100).contains(&self.max_batch), Refusal::StakeOutOfBounds)?;
        let role = self.raider_bps <= 10_000 && (1..=10).contains(&self.raider_attack);
        ensure(role, Refusal::RoleOutOfBounds)?;
        let timer = (MINUTE..=DAY).contains(&self.action_secs);
        ensure(timer && (1..=16).contains(&self.max_steps), Refusal::ActionOutOfBounds)?;
        let trust = self.trust_bps <= self.trust_cap_bps && self.trust_cap_bps <= 5_000;
        ensure(trust, Refusal::TrustOutOfBounds)?;
        let truce = (MINUTE..=6 * HOUR).contains(&self.truce_secs);
        ensure(truce && (1..=100).contains(&self.base_damage), Refusal::CombatOutOfBounds)?;
        ensure((1..=30).contains(&self.idle_periods), Refusal::IdleOutOfBounds)
    }
}
