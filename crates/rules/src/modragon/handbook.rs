//! The handbook: a bonus to power in every habitat, for the distinct forms that a player has
//! stationed.

use super::{FORMS, Quality};

/// How many dragons of each form a player has stationed, by [`super::Form::index`].
pub type FormCounts = [u16; FORMS];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Tier {
    /// The distinct forms that reach it.
    pub forms: u16,
    pub power: u32,
}

const fn tier(forms: u16, power: u32) -> Tier {
    Tier { forms, power }
}

#[rustfmt::skip]
const COMMON: &[Tier] = &[
    tier(6, 6), tier(12, 12), tier(18, 18),
];
#[rustfmt::skip]
const UNCOMMON: &[Tier] = &[
    tier(6, 12), tier(12, 24), tier(18, 36), tier(24, 48), tier(30, 60),
    tier(36, 72), tier(42, 84), tier(48, 96), tier(54, 108), tier(60, 120),
];
#[rustfmt::skip]
const RARE: &[Tier] = &[
    tier(3, 12), tier(6, 36), tier(9, 72), tier(12, 120), tier(15, 180),
    tier(20, 280), tier(25, 400), tier(30, 540), tier(40, 800), tier(50, 1_100),
    tier(60, 1_440), tier(80, 2_080), tier(100, 2_800), tier(120, 3_600),
];
#[rustfmt::skip]
const EPIC: &[Tier] = &[
    tier(3, 15), tier(6, 48), tier(9, 99), tier(12, 168), tier(15, 255),
    tier(20, 400), tier(25, 575), tier(30, 780), tier(40, 1_160), tier(50, 1_600),
    tier(60, 2_100), tier(80, 3_040), tier(100, 4_100), tier(120, 5_280), tier(140, 6_580),
    tier(160, 8_000), tier(180, 9_540), tier(200, 11_200), tier(220, 12_980), tier(240, 14_880),
    tier(260, 16_900), tier(280, 19_040), tier(300, 21_300), tier(320, 23_680), tier(340, 26_180),
    tier(360, 28_800),
];
#[rustfmt::skip]
const LEGENDARY: &[Tier] = &[
    tier(1, 10), tier(2, 40), tier(3, 90), tier(6, 240), tier(9, 450),
    tier(12, 720), tier(15, 1_050), tier(20, 1_600), tier(25, 2_250), tier(30, 3_000),
    tier(35, 3_850), tier(40, 4_800), tier(45, 5_850), tier(50, 7_000),
];

/// The tiers of `quality`, lowest first.
pub const fn tiers(quality: Quality) -> &'static [Tier] {
    [COMMON, UNCOMMON, RARE, EPIC, LEGENDARY][quality.index()]
}

/// The highest tier that `forms` distinct forms of `quality` reach.
pub fn tier_reached(quality: Quality, forms: u16) -> Option<Tier> {
    reached(quality, forms).checked_sub(1).map(|place| tiers(quality)[place])
}

/// The tier after [`tier_reached`].
pub fn next_tier(quality: Quality, forms: u16) -> Option<Tier> {
    tiers(quality).get(reached(quality, forms)).copied()
}

/// The sum of the highest tier reached in each quality.
pub fn bonus(distinct_forms: &[u16; 5]) -> u32 {
    let power = |quality: Quality| {
        tier_reached(quality, distinct_forms[quality.index()]).map_or(0, |tier| tier.power)
    };
    Quality::ALL.into_iter().map(power).sum()
}

/// Looks at every tier and never branches, so that a large collection costs no more compute than
/// a small one.
fn reached(quality: Quality, forms: u16) -> usize {
    let short_of = |tier: &Tier| u64::from(forms).wrapping_sub(tier.forms.into()) >> 63;
    tiers(quality).len() - tiers(quality).iter().map(short_of).sum::<u64>() as usize
}
