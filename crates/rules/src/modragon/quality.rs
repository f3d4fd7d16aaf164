//! The five qualities and the tables that depend on quality alone.

use core::ops::RangeInclusive;

use crate::time::HOUR;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Quality {
    Common,
    Uncommon,
    Rare,
    Epic,
    Legendary,
}

impl Quality {
    pub const ALL: [Self; 5] =
        [Self::Common, Self::Uncommon, Self::Rare, Self::Epic, Self::Legendary];

    /// The place of this quality in a table with a row for each.
    pub const fn index(self) -> usize {
        self as usize
    }

    /// 1 for Common to 5 for Legendary: the factor in the cost of levels and stars.
    pub const fn rank(self) -> u8 {
        self as u8 + 1
    }

    pub const fn element_count(self) -> u8 {
        self.rank()
    }

    pub const fn can_breed(self) -> bool {
        !matches!(self, Self::Legendary)
    }

    /// How many looks one run of elements can have.
    pub const fn variants(self) -> u8 {
        [3, 2, 1, 1, 1][self.index()]
    }

    /// How many forms there are: ordered runs of distinct elements, times the variants.
    pub const fn forms(self) -> u16 {
        [18, 60, 120, 360, 720][self.index()]
    }

    pub const fn potential(self) -> RangeInclusive<u16> {
        match self {
            Self::Common => 10..=30,
            Self::Uncommon => 40..=80,
            Self::Rare => 150..=250,
            Self::Epic => 400..=600,
            Self::Legendary => 800..=1_200,
        }
    }

    /// The game seconds that an egg takes to hatch.
    pub const fn hatch_secs(self) -> u32 {
        [48, 96, 192, 288, 600][self.index()] * HOUR
    }

    /// The highest level at `star`.
    pub const fn level_cap(self, star: u8) -> u8 {
        match (self, star) {
            (_, 0 | 1) => 5,
            (Self::Common | Self::Uncommon, _) => star.saturating_mul(5),
            (Self::Rare, _) => star.saturating_mul(10),
            (_, 2..=8) => 5 + 20 * (star - 1),
            _ => (star - 8).saturating_mul(15).saturating_add(145),
        }
    }
}
