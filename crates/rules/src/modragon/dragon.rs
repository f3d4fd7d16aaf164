//! Eggs, the dragons that hatch from them, and how dragons grow.

use super::{AbilityFormula, ElementSet, Form, Habitat, Quality, Refusal, Result, STONE, Settings};
use crate::random::Dice;
use crate::time::TimeScale;
use crate::{ensure, math};

pub const MAX_STAR: u8 = 15;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Egg {
    pub quality: Quality,
    /// The elements that its dragon can have.
    pub pool: ElementSet,
}

impl Egg {
    pub const fn genesis(quality: Quality) -> Self {
        Self { quality, pool: ElementSet::ALL }
    }

    pub fn hatches_at(self, laid_at: i64, scale: TimeScale) -> i64 {
        scale.after(laid_at, self.quality.hatch_secs())
    }

    /// Draws the form and then the potential.
    pub fn hatch(self, formula: &AbilityFormula, dice: &mut Dice) -> Result<Dragon> {
        let form = Form::draw(self.quality, self.pool, dice).ok_or(Refusal::PoolTooSmall)?;
        let (least, most) = self.quality.potential().into_inner();
        Dragon::newborn(form, dice.between(least.into(), most.into()) as u16, formula)
    }

    /// What an expired draw gives: the least potential. Forms have no order of worth, so it is the
    /// first that the pool can make.
    pub fn worst(self, formula: &AbilityFormula) -> Result<Dragon> {
        let form = Form::nth(self.quality, self.pool, 0).ok_or(Refusal::PoolTooSmall)?;
        Dragon::newborn(form, *self.quality.potential().start(), formula)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Dragon {
    pub quality: Quality,
    pub potential: u16,
    pub star: u8,
    pub level: u8,
    /// Also the weight that it adds to its habitat while it is stationed.
    pub ability: u32,
    /// How many breedings it has begun.
    pub breedings: u8,
    /// When its latest breeding ends, or 0 if it has never bred.
    pub breeding_until: i64,
    pub form: Form,
}

impl Dragon {
    pub fn newborn(form: Form, potential: u16, formula: &AbilityFormula) -> Result<Self> {
        let quality = form.quality();
        let ability = formula.ability(quality, potential, 1, 1)?;
        Ok(Self {
            quality,
            potential,
            star: 1,
            level: 1,
            ability,
            breedings: 0,
            breeding_until: 0,
            form,
        })
    }

    pub const fn habitat(&self) -> Habitat {
        self.form.main.habitat()
    }

    pub const fn level_cap(&self) -> u8 {
        self.quality.level_cap(self.star)
    }

    pub const fn is_breeding(&self, now: i64) -> bool {
        now < self.breeding_until
    }

    /// The cost of every level from this one to `to_level`, in base units of the habitat's stone.
    pub fn level_cost(&self, to_level: u8, settings: &Settings) -> Result<u64> {
        ensure(to_level > self.level, Refusal::LevelNotHigher)?;
        ensure(to_level <= self.level_cap(), Refusal::LevelAboveCap)?;
        // Each step is priced by the level that it leaves.
        let (from, to) = (u64::from(self.level), u64::from(to_level));
        self.stones((from + to - 1) * (to - from) / 2, settings.level_cost_stones)
    }

    /// The cost of the next star, in base units of the habitat's stone.
    pub fn star_cost(&self, settings: &Settings) -> Result<u64> {
        ensure(self.star < MAX_STAR, Refusal::TopStar)?;
        ensure(self.level >= self.level_cap(), Refusal::BelowLevelCap)?;
        self.stones(self.star.into(), settings.star_cost_stones)
    }

    /// Raises the dragon to `to_level`, and returns the cost. If it is stationed, follow with
    /// [`super::Ranch::regrade`].
    pub fn level_up(
        &mut self,
        to_level: u8,
        settings: &Settings,
        formula: &AbilityFormula,
    ) -> Result<u64> {
        let cost = self.level_cost(to_level, settings)?;
        self.ability = formula.ability(self.quality, self.potential, self.star, to_level)?;
        self.level = to_level;
        Ok(cost)
    }

    /// Adds a star, and returns the cost. If the dragon is stationed, follow with
    /// [`super::Ranch::regrade`].
    pub fn star_up(&mut self, settings: &Settings, formula: &AbilityFormula) -> Result<u64> {
        let cost = self.star_cost(settings)?;
        self.ability = formula.ability(self.quality, self.potential, self.star + 1, self.level)?;
        self.star += 1;
        Ok(cost)
    }

    fn stones(&self, steps: u64, stones_a_step: u32) -> Result<u64> {
        Ok(math::mul(steps * u64::from(stones_a_step) * u64::from(self.quality.rank()), STONE)?)
    }
}
