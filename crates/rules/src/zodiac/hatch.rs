//! From an egg to a card.

use core::ops::RangeInclusive;

use super::card::{Grade, MILLI, SIGNS, Stats};
use super::shop::Prop;
use super::terms::{Formula, Odds};
use crate::math::BPS;
use crate::random::Dice;
use crate::time::HOUR;

/// Names a hatch in the seed of its dice.
pub const PURPOSE: &[u8] = b"hatch";
pub const HATCH_SECS: u32 = 48 * HOUR;
pub const CRADLE_SECS: u32 = 300;

stored! {
    /// The ranks of the signs that an egg can hatch, both included.
    pub struct SignRange {
        pub min: u8,
        pub max: u8,
    }

    pub enum Incubator {
        General,
        Advanced,
        Super,
    }

    /// Everything but the dice that decides a hatch, frozen when the incubator is used.
    pub struct HatchInputs {
        pub signs: SignRange,
        pub incubator: Incubator,
        pub odds: Odds,
        pub formula: Formula,
    }
}

impl SignRange {
    /// An auctioned egg's range.
    pub const ALL: Self = Self { min: 1, max: SIGNS };

    /// The weight of each sign by rank: its odds within the range, and 0 outside it.
    pub fn weights(self, odds: &Odds) -> [u16; SIGNS as usize] {
        let range = usize::from(self.min)..=usize::from(self.max);
        core::array::from_fn(
            |index| {
                if range.contains(&(index + 1)) { odds.signs_bps[index] } else { 0 }
            },
        )
    }
}

impl Incubator {
    pub fn prop(self) -> Prop {
        match self {
            Self::General => Prop::GeneralIncubator,
            Self::Advanced => Prop::AdvancedIncubator,
            Self::Super => Prop::SuperIncubator,
        }
    }

    /// The lower grade and the higher.
    pub fn grades(self) -> [Grade; 2] {
        match self {
            Self::General => [Grade::Bronze, Grade::Silver],
            Self::Advanced => [Grade::Silver, Grade::Platinum],
            Self::Super => [Grade::Platinum, Grade::Gold],
        }
    }
}

/// The whole-number attacks that a card can hatch with.
pub fn attack_range(formula: &Formula, sign: u8, grade: Grade) -> RangeInclusive<u64> {
    let most = formula.times_f(formula.most_attack, sign, grade) / MILLI;
    let least = formula.times_f(formula.least_attack, sign, grade).div_ceil(MILLI);
    // A narrow formula can leave no whole number between its ends.
    least.min(most)..=most
}

/// Rolls the sign, then the grade, then the attack.
pub fn hatch(inputs: &HatchInputs, dice: &mut Dice) -> Stats {
    let sign = dice.weighted(&inputs.signs.weights(&inputs.odds)) as u8 + 1;
    let [lower, higher] = inputs.incubator.grades();
    let grade = if dice.chance(inputs.odds.lower_grade_bps.into(), BPS) { lower } else { higher };
    let attacks = attack_range(&inputs.formula, sign, grade);
    let attack_milli = dice.between(*attacks.start(), *attacks.end()) * MILLI;
    Stats { sign, grade, level: 1, attack_milli }
}

/// The lowest sign, grade and attack that [`hatch`] could roll, which an expired egg gets.
pub fn worst(inputs: &HatchInputs) -> Stats {
    let (sign, [grade, _]) = (inputs.signs.min, inputs.incubator.grades());
    let attack_milli = attack_range(&inputs.formula, sign, grade).start() * MILLI;
    Stats { sign, grade, level: 1, attack_milli }
}
