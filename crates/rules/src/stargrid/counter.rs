//! A Counter's attributes, points and role.

use super::{Element, FIRST_SIZE, Grid, Pace, Refusal, Result, level};
use crate::ensure;
use crate::math::BPS;
use crate::random::Dice;

/// 100 health points, in thousandths.
pub const FULL_HEALTH_MILLI: u32 = 100_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Role {
    /// Below level 1.
    Blank,
    /// Its draw is pending.
    Drawing,
    /// It drew no role ability.
    Producer,
    Raider,
}

/// What a point can be spent on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Attribute {
    Move,
    Defence,
    Luck,
    Attack,
}

/// The frozen inputs of a role draw.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct RoleOdds {
    pub raider_bps: u16,
    pub raider_attack: u8,
}

impl RoleOdds {
    pub fn roll(self, dice: &mut Dice) -> Role {
        if dice.chance(self.raider_bps.into(), BPS) { Role::Raider } else { Role::Producer }
    }

    /// The worst role that a roll could give, which an expired draw gives.
    pub fn worst(self) -> Role {
        if u64::from(self.raider_bps) < BPS { Role::Producer } else { Role::Raider }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct CounterState {
    pub element: Element,
    pub role: Role,
    /// Also its capacity. While it is logged in, its player's session has the newest figure.
    pub size: u64,
    pub move_points: u32,
    pub defence: u32,
    pub luck: u32,
    pub attack: u32,
    pub points_spent: u32,
    /// Damage taken in `wounded_in`, in thousandths of a health point.
    pub wounds_milli: u32,
    pub wounded_in: u32,
    /// It cannot log in before this.
    pub rests_until: i64,
    pub role_odds: RoleOdds,
}

impl CounterState {
    pub fn new(element: Element) -> Self {
        Self {
            element,
            role: Role::Blank,
            size: FIRST_SIZE,
            move_points: 1,
            defence: 1,
            luck: 1,
            attack: 0,
            points_spent: 0,
            wounds_milli: 0,
            wounded_in: 0,
            rests_until: 0,
            role_odds: RoleOdds::default(),
        }
    }

    pub fn level(&self, pace: &Pace) -> u32 {
        level(self.size, pace)
    }

    /// Points not yet spent.
    pub fn points(&self, pace: &Pace) -> u32 {
        self.level(pace).saturating_sub(self.points_spent)
    }

    pub fn health_milli(&self, period: u32) -> u32 {
        let wounds = if period == self.wounded_in { self.wounds_milli } else { 0 };
        FULL_HEALTH_MILLI.saturating_sub(wounds)
    }

    /// Spends a point, and returns the attribute's new value.
    pub fn improve(&mut self, pace: &Pace, attribute: Attribute) -> Result<u32> {
        ensure(self.points(pace) > 0, Refusal::NoPoints)?;
        let value = match attribute {
            Attribute::Move => &mut self.move_points,
            Attribute::Defence => &mut self.defence,
            Attribute::Luck => &mut self.luck,
            Attribute::Attack if self.role == Role::Raider => &mut self.attack,
            Attribute::Attack => return Err(Refusal::NotRaider),
        };
        *value += 1;
        self.points_spent += 1;
        Ok(*value)
    }

    /// Freezes the odds of a blank Counter that has reached level 1. If this returns true, the
    /// caller must commit its draw.
    #[must_use]
    pub fn open_role_draw(&mut self, grid: &Grid) -> bool {
        let due = self.role == Role::Blank && self.level(grid.pace()) >= 1;
        if due {
            let (raider_bps, raider_attack) =
                (grid.settings.raider_bps, grid.settings.raider_attack);
            self.role = Role::Drawing;
            self.role_odds = RoleOdds { raider_bps, raider_attack };
        }
        due
    }

    pub fn settle_role(&mut self, dice: &mut Dice) -> Result<Role> {
        self.take_role(self.role_odds.roll(dice))
    }

    pub fn expire_role(&mut self) -> Result<Role> {
        self.take_role(self.role_odds.worst())
    }

    fn take_role(&mut self, role: Role) -> Result<Role> {
        ensure(self.role == Role::Drawing, crate::Refusal::NoDraw)?;
        self.role = role;
        if self.role == Role::Raider {
            self.attack = self.role_odds.raider_attack.into();
        }
        Ok(self.role)
    }
}
