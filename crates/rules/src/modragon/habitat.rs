//! The five habitats and the stones that they yield.

use super::{Result, Settings};
use crate::pool::{Pool, Rate, Share};
use crate::time::{DAY, TimeScale};

pub const STONE_DECIMALS: u8 = 6;
/// One stone, in base units.
pub const STONE: u64 = 10u64.pow(STONE_DECIMALS as u32);

/// The most total power in each tier of yield. The seventh tier has no limit.
const TIER_LIMITS: [u64; 6] = [200_000, 400_000, 800_000, 1_200_000, 1_800_000, 2_700_000];

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Habitat {
    Fire,
    Water,
    Wood,
    Earth,
    LightDark,
}

impl Habitat {
    pub const ALL: [Self; 5] = [Self::Fire, Self::Water, Self::Wood, Self::Earth, Self::LightDark];

    /// The place of this habitat in a table with a row for each.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The name and symbol of its stone.
    pub const fn stone(self) -> (&'static str, &'static str) {
        match self {
            Self::Fire => ("Fire Stone", "FIRE"),
            Self::Water => ("Water Stone", "AQUA"),
            Self::Wood => ("Wood Stone", "WOOD"),
            Self::Earth => ("Earth Stone", "TERRA"),
            Self::LightDark => ("Light and Dark Stone", "DUSK"),
        }
    }

    /// The whole stones a day that its miners share when their power adds up to `total_power`.
    pub fn stones_a_day(self, total_power: u64, settings: &Settings) -> u32 {
        let tier = TIER_LIMITS.iter().take_while(|&&limit| total_power > limit).count();
        match self {
            Self::LightDark => settings.light_dark_yields[tier],
            _ => settings.elemental_yields[tier],
        }
    }
}

/// The mining in all five habitats. A pool's weight is its habitat's total power.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Mines {
    pub pools: [Pool; 5],
    /// The yield that each pool runs on. It is stored so that new settings cannot reach back.
    pub stones_a_day: [u32; 5],
    /// The base units of each stone that have been minted.
    pub claimed: [u64; 5],
}

impl Mines {
    pub fn starting_at(now: i64, settings: &Settings) -> Self {
        Self {
            pools: [Pool::starting_at(now); 5],
            stones_a_day: Habitat::ALL.map(|habitat| habitat.stones_a_day(0, settings)),
            claimed: [0; 5],
        }
    }

    pub fn total_power(&self, habitat: Habitat) -> u64 {
        self.pools[habitat.index()].weight
    }

    /// Whether a habitat still runs on a yield from earlier settings, which [`Self::sync`] mends.
    pub fn is_stale(&self, settings: &Settings) -> bool {
        Habitat::ALL
            .into_iter()
            .any(|habitat| self.stones_a_day[habitat.index()] != self.due_yield(habitat, settings))
    }

    /// Shares out the stones up to `now`, and goes on at the yields of `settings`.
    pub fn sync(&mut self, now: i64, settings: &Settings, scale: TimeScale) {
        for habitat in Habitat::ALL {
            self.accrue(habitat, now, scale);
            self.stones_a_day[habitat.index()] = self.due_yield(habitat, settings);
        }
    }

    pub(super) fn accrue(&mut self, habitat: Habitat, now: i64, scale: TimeScale) -> &mut Pool {
        let amount = u64::from(self.stones_a_day[habitat.index()]) * STONE;
        let pool = &mut self.pools[habitat.index()];
        pool.accrue(now, Rate { amount, every_secs: DAY }, scale);
        pool
    }

    /// Gives `share` a new power from `now` on, which can move the habitat to another tier.
    pub(super) fn reweigh(
        &mut self,
        habitat: Habitat,
        share: &mut Share,
        power: u64,
        now: i64,
        settings: &Settings,
        scale: TimeScale,
    ) -> Result<()> {
        self.accrue(habitat, now, scale).reweigh(share, power)?;
        self.stones_a_day[habitat.index()] = self.due_yield(habitat, settings);
        Ok(())
    }

    fn due_yield(&self, habitat: Habitat, settings: &Settings) -> u32 {
        habitat.stones_a_day(self.total_power(habitat), settings)
    }
}
