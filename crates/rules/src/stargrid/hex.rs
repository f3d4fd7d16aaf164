//! Axial coordinates.

use super::{Refusal, Result};
use crate::ensure;

/// The largest coordinate, either way.
pub const MAP_RADIUS: u32 = 65_535;
/// Hexes along each side of a region.
pub const REGION_SIDE: i32 = 32;

const DIRECTIONS: [(i32, i32); 6] = [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Hex {
    pub q: i32,
    pub s: i32,
}

/// A block of the map that clients load with one filter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Region {
    pub q: i16,
    pub s: i16,
}

impl Hex {
    pub fn check(self) -> Result<()> {
        ensure(self.q.unsigned_abs().max(self.s.unsigned_abs()) <= MAP_RADIUS, Refusal::OffTheMap)
    }

    /// The six neighbours, less any that are off the map.
    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        DIRECTIONS
            .into_iter()
            .map(move |(q, s)| Self { q: self.q.saturating_add(q), s: self.s.saturating_add(s) })
            .filter(|hex| hex.check().is_ok())
    }

    /// The fewest steps to `other`.
    pub fn distance(self, other: Self) -> u64 {
        let q = i64::from(other.q) - i64::from(self.q);
        let s = i64::from(other.s) - i64::from(self.s);
        q.unsigned_abs().max(s.unsigned_abs()).max((q + s).unsigned_abs())
    }

    pub fn region(self) -> Region {
        let block = |coordinate: i32| (coordinate >> REGION_SIDE.ilog2()) as i16;
        Region { q: block(self.q), s: block(self.s) }
    }
}
