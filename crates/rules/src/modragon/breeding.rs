//! Who can breed with whom, at what price, and with what odds.

use super::{Dragon, Egg, ElementSet, Quality, Ranch, Refusal, Result, Settings};
use crate::random::Dice;
use crate::time::TimeScale;
use crate::{ensure, math};

pub const MAX_BREEDINGS: u8 = 7;
pub const MAX_QUALITY_GAP: usize = 2;

struct Row {
    /// For a Common, an Uncommon, a Rare and an Epic egg.
    odds_bps: [u16; 4],
    /// In hundredths of a unit.
    base_price: u64,
}

/// By the sum of the parents' qualities, from Common × Common to Epic × Epic. That makes a pair
/// with a gap of two share the row of the even pair between them.
const ROWS: [Row; 7] = [
    Row { odds_bps: [7_000, 3_000, 0, 0], base_price: 1_000_000 },
    Row { odds_bps: [6_650, 3_250, 100, 0], base_price: 1_087_500 },
    Row { odds_bps: [6_220, 3_500, 200, 80], base_price: 1_295_000 },
    Row { odds_bps: [5_760, 3_750, 350, 140], base_price: 1_500_625 },
    Row { odds_bps: [5_300, 4_000, 500, 200], base_price: 1_706_250 },
    Row { odds_bps: [4_630, 4_250, 800, 320], base_price: 2_086_250 },
    Row { odds_bps: [3_820, 4_500, 1_200, 480], base_price: 2_582_500 },
];

/// A parent's price multiplier in halves, by its earlier breedings.
const MULTIPLIER_HALVES: [u64; MAX_BREEDINGS as usize] = [2, 3, 4, 6, 8, 12, 16];

/// Undoes the table's hundredths, the multipliers' halves, their sum and the unit's billionths.
const PRICE_DIVISOR: u64 = 100 * 2 * 2 * 1_000_000_000;

/// One side of a proposed pair. `Id` is whatever tells dragons apart; on chain it is the mint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Mate<Id> {
    pub id: Id,
    /// `None` for a genesis dragon.
    pub parents: Option<[Id; 2]>,
    /// `None` while it is an egg.
    pub dragon: Option<Dragon>,
}

impl<Id: PartialEq> Mate<Id> {
    fn is_child_of(&self, id: &Id) -> bool {
        self.parents.as_ref().is_some_and(|parents| parents.contains(id))
    }

    fn shares_a_parent_with(&self, other: &Self) -> bool {
        other.parents.iter().flatten().any(|parent| self.is_child_of(parent))
    }
}

/// All that decides a pair's egg, apart from the dice. It is frozen when breeding begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Clutch {
    /// The true odds of a Common, an Uncommon, a Rare and an Epic egg.
    pub odds_bps: [u16; 4],
    /// Every element of either parent.
    pub pool: ElementSet,
}

impl Clutch {
    /// The odds of a quality that needs more elements than `pool` has go to the best that fits.
    fn new(mut odds_bps: [u16; 4], pool: ElementSet) -> Self {
        let best = usize::from(pool.count()).clamp(1, odds_bps.len()) - 1;
        for quality in best + 1..odds_bps.len() {
            odds_bps[best] += core::mem::take(&mut odds_bps[quality]);
        }
        Self { odds_bps, pool }
    }

    pub fn lay(&self, dice: &mut Dice) -> Egg {
        Egg { quality: Quality::ALL[dice.weighted(&self.odds_bps)], pool: self.pool }
    }

    /// What an expired draw gives: the lowest quality that has any odds.
    pub fn worst(&self) -> Egg {
        let lowest = self.odds_bps.iter().position(|&odds| odds > 0).unwrap_or(0);
        Egg { quality: Quality::ALL[lowest], pool: self.pool }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Quote {
    /// In base units of the currency.
    pub price: u64,
    pub clutch: Clutch,
    /// When the parents are free and the egg is due, if breeding begins now.
    pub ends_at: i64,
}

/// The price and the true odds for two dragons, or the reason that they cannot breed.
///
/// A reason that will never pass comes before one that waiting mends.
pub fn quote<Id: PartialEq>(
    [a, b]: &[Mate<Id>; 2],
    ranch: &Ranch,
    now: i64,
    settings: &Settings,
    scale: TimeScale,
    currency_decimals: u8,
) -> Result<Quote> {
    ensure(a.id != b.id, Refusal::SameDragon)?;
    ensure(!a.is_child_of(&b.id) && !b.is_child_of(&a.id), Refusal::ParentAndChild)?;
    ensure(!a.shares_a_parent_with(b), Refusal::Siblings)?;
    let (a, b) = a.dragon.as_ref().zip(b.dragon.as_ref()).ok_or(Refusal::StillAnEgg)?;

    ensure(a.quality.can_breed() && b.quality.can_breed(), Refusal::LegendaryCannotBreed)?;
    let gap = a.quality.index().abs_diff(b.quality.index());
    ensure(gap <= MAX_QUALITY_GAP, Refusal::QualityGapTooWide)?;
    let halves = multiplier_halves(a)? + multiplier_halves(b)?;
    ensure(!a.is_breeding(now) && !b.is_breeding(now), Refusal::DragonIsBreeding)?;
    ranch.free_nest(now)?;

    let row = &ROWS[a.quality.index() + b.quality.index()];
    let units = math::base_units(row.base_price * halves, currency_decimals)?;
    Ok(Quote {
        price: math::mul_div_up(units, settings.breeding_unit_nanos, PRICE_DIVISOR)?,
        clutch: Clutch::new(row.odds_bps, a.form.element_set().union(b.form.element_set())),
        ends_at: scale.after(now, settings.breeding_secs),
    })
}

/// Starts a breeding on the terms of [`quote`]: both counts rise, and both parents and a nest are
/// taken until it ends. The caller has checked that `ranch` stations both dragons.
///
/// The locks run out by the clock, so a slow keeper or a dead beacon never holds a dragon.
pub fn begin<Id: PartialEq>(
    pair: &mut [Mate<Id>; 2],
    ranch: &mut Ranch,
    now: i64,
    settings: &Settings,
    scale: TimeScale,
    currency_decimals: u8,
) -> Result<Quote> {
    let quote = quote(pair, ranch, now, settings, scale, currency_decimals)?;
    ranch.nests_free_at[ranch.free_nest(now)?] = quote.ends_at;
    for dragon in pair.iter_mut().filter_map(|mate| mate.dragon.as_mut()) {
        dragon.breedings += 1;
        dragon.breeding_until = quote.ends_at;
    }
    Ok(quote)
}

fn multiplier_halves(dragon: &Dragon) -> Result<u64> {
    MULTIPLIER_HALVES.get(usize::from(dragon.breedings)).copied().ok_or(Refusal::BreedingsUsedUp)
}
