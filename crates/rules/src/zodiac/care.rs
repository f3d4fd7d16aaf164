//! Happy water and upgrades.
//!
//! In a wallet they work at once. In a field they are paid for at once, and wait for the
//! challenges that were made before them.

use super::arena::Arena;
use super::books::{Books, Purse};
use super::card::{CardState, Place, Stats, TOP_LEVEL};
use super::shop::Prop;
use super::terms::{Formula, Terms};
use super::{Refusal, Result};
use crate::time::DAY;
use crate::{ensure, math};

pub const DRINK_GAIN_PCT: u64 = 1;
pub const DRINK_EVERY_SECS: u32 = DAY;
/// Times the level and the sign's rank.
pub const UPGRADE_MST: u64 = 200;

stored! {
    #[derive(Default)]
    pub enum Boost {
        #[default]
        Drink,
        Upgrade,
    }
}

impl Stats {
    pub fn boost(&mut self, boost: Boost, formula: &Formula) {
        match boost {
            Boost::Drink => self.gain(self.attack_milli / (100 / DRINK_GAIN_PCT), formula),
            Boost::Upgrade => self.level = self.level.saturating_add(1),
        }
    }
}

impl CardState {
    /// The card's stats once every boost that it has paid for applies, if no fight comes first.
    pub fn boosted(&self, formula: &Formula) -> Stats {
        let mut stats = self.stats;
        if let Place::Field { seating } = &self.place {
            seating.waiting_boosts().iter().for_each(|waiting| stats.boost(waiting.boost, formula));
        }
        stats
    }

    fn ensure_can_change(&self) -> Result<()> {
        match &self.place {
            Place::Wallet => Ok(()),
            Place::Field { seating } => seating.ensure_staying(),
            Place::Market { .. } => Err(Refusal::CardListed),
        }
    }

    /// The card's stats after a drink, or the reason that it cannot have one.
    pub fn after_drink(&self, formula: &Formula, now: i64) -> Result<Stats> {
        self.ensure_can_change()?;
        ensure(now >= self.next_drink_at, Refusal::DrinkTooSoon)?;
        let mut stats = self.boosted(formula);
        ensure(stats.attack_milli < stats.ceiling_milli(formula), Refusal::AtCeiling)?;
        stats.boost(Boost::Drink, formula);
        Ok(stats)
    }

    /// The price of the next level in base units of MST, or the reason that there is none.
    pub fn upgrade_cost(&self, terms: &Terms) -> Result<u64> {
        self.ensure_can_change()?;
        let Stats { level, sign, .. } = self.boosted(&terms.formula);
        ensure(level < TOP_LEVEL, Refusal::TopLevel)?;
        terms.mst(u64::from(level) * u64::from(sign) * UPGRADE_MST)
    }
}

/// `arena` is the card's field, if it is in one.
pub fn drink(
    card: &mut CardState,
    arena: Option<&mut Arena>,
    purse: &mut Purse,
    books: &mut Books,
    terms: &Terms,
    now: i64,
) -> Result<()> {
    card.after_drink(&terms.formula, now)?;
    purse.use_prop(Prop::HappyWater)?;
    card.next_drink_at = terms.time_scale.after(now, DRINK_EVERY_SECS);
    give(Boost::Drink, card, arena, books, terms, now)
}

/// Returns what the owner must pay. `arena` is the card's field, if it is in one.
pub fn upgrade(
    card: &mut CardState,
    max_cost: u64,
    arena: Option<&mut Arena>,
    books: &mut Books,
    terms: &Terms,
    now: i64,
) -> Result<u64> {
    let cost = math::within_limit(card.upgrade_cost(terms)?, max_cost)?;
    books.mst.earn(cost)?;
    give(Boost::Upgrade, card, arena, books, terms, now)?;
    Ok(cost)
}

fn give(
    boost: Boost,
    card: &mut CardState,
    arena: Option<&mut Arena>,
    books: &mut Books,
    terms: &Terms,
    now: i64,
) -> Result<()> {
    if card.seating().is_ok() {
        arena.ok_or(Refusal::WrongField)?.stamp_boost(card, boost, &terms.formula)?;
    } else {
        card.stats.boost(boost, &terms.formula);
    }
    books.mine.reweigh(card, terms, now)
}
