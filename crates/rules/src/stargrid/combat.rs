//! Attacks, defeat and loot.

use super::{
    CounterState, Element, Exit, FULL_HEALTH_MILLI, Fuel, Grid, Ledger, PlayerState, Refusal,
    Result, Role, Tokens,
};
use crate::random::Dice;
use crate::{ensure, math};

/// Of the loser's prepayment for periods not yet begun. The rest is lost.
const WINNER_PREPAYMENT_BPS: u16 = 1_000;
const LOSER_PREPAYMENT_BPS: u16 = 8_000;
/// Of the loser's earnings that are not yet withdrawn.
const WINNER_EARNINGS_BPS: u16 = 2_000;

/// The frozen inputs of an attack.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Strike {
    pub period: u32,
    pub base_damage: u8,
    pub attack: u32,
    pub luck: u32,
    pub target_defence: u32,
    pub target_luck: u32,
    pub target_health_milli: u32,
}

/// How an attack came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Blow {
    pub critical: bool,
    pub damage_milli: u32,
    /// At 0 the target is defeated.
    pub health_left_milli: u32,
}

/// What a defeat puts on hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "camelCase"))]
pub struct Spoils {
    /// For the winner.
    pub loot: Tokens,
    /// What the loser keeps of their prepayment.
    pub kept: Fuel,
}

impl Strike {
    /// The inputs that an attack made now would have.
    pub fn new(grid: &Grid, attacker: &CounterState, target: &CounterState) -> Self {
        Self {
            period: grid.period,
            base_damage: grid.settings.base_damage,
            attack: attacker.attack,
            luck: attacker.luck,
            target_defence: target.defence,
            target_luck: target.luck,
            target_health_milli: target.health_milli(grid.period),
        }
    }

    /// The odds of a doubled blow, as favourable and possible outcomes.
    pub fn critical_odds(&self) -> (u64, u64) {
        let luck = u64::from(self.luck);
        (luck, 2 * (luck + u64::from(self.target_luck)))
    }

    /// Damage rounds up, so that twelve blows of 8⅓ make 100.
    pub fn blow(&self, critical: bool) -> Blow {
        let force = u64::from(self.base_damage) * u64::from(self.attack) * 1_000;
        let damage = (force << u32::from(critical)).div_ceil(self.target_defence.max(1).into());
        let damage_milli = u32::try_from(damage).unwrap_or(u32::MAX);
        let health_left_milli = self.target_health_milli.saturating_sub(damage_milli);
        Blow { critical, damage_milli, health_left_milli }
    }

    pub fn roll(&self, dice: &mut Dice) -> Blow {
        let (favourable, possible) = self.critical_odds();
        self.blow(dice.chance(favourable, possible))
    }
}

/// When the period's closing truce begins.
pub fn truce_at(grid: &Grid) -> i64 {
    let truce = grid.pace().time_scale.real_secs(grid.settings.truce_secs);
    grid.constants.start_of(grid.period + 1) - truce
}

impl PlayerState {
    /// Commits to an attack on a neighbour, and holds both wallets until it is settled.
    pub fn attack(
        &mut self,
        grid: &Grid,
        counter: &CounterState,
        target: &mut PlayerState,
        target_counter: &CounterState,
        allied: bool,
    ) -> Result<Strike> {
        self.ensure_free(grid)?;
        target.ensure_free(grid)?;
        ensure(counter.role == Role::Raider, Refusal::NotRaider)?;
        ensure(self.session()?.hex.distance(target.session()?.hex) == 1, Refusal::NotNeighbour)?;
        ensure(!allied, Refusal::Allied)?;
        ensure(grid.now < truce_at(grid), Refusal::Truce)?;
        self.finish_action(grid)?;
        (self.in_combat, target.in_combat) = (true, true);
        Ok(Strike::new(grid, counter, target_counter))
    }

    /// Applies the blow of this player's attack. If it defeats the target, the target leaves as of
    /// the attack's period, however late this runs.
    pub fn land_blow(
        &mut self,
        grid: &Grid,
        ledger: &(impl Ledger + ?Sized),
        blow: Blow,
        target: &mut PlayerState,
        target_counter: &mut CounterState,
    ) -> Result<Option<(Exit, Spoils)>> {
        (self.in_combat, target.in_combat) = (false, false);
        target_counter.wounded_in = target.period;
        target_counter.wounds_milli = FULL_HEALTH_MILLI.saturating_sub(blow.health_left_milli);
        if blow.health_left_milli > 0 {
            return Ok(None);
        }
        let exit = target.leave(grid, ledger, target_counter)?;
        let spoils = target.surrender(exit.unburned)?;
        self.on_hold = self.on_hold.plus(&spoils.loot)?;
        Ok(Some((exit, spoils)))
    }

    fn surrender(&mut self, unburned: Fuel) -> Result<Spoils> {
        let share = |bps| unburned.try_map(|amount| math::bps_down(amount, bps));
        let (water, earth) =
            (self.lose_earnings(Element::Water)?, self.lose_earnings(Element::Earth)?);
        let mut loot = Tokens { water, earth, ..Tokens::default() };
        loot.credit(self.plan.element, share(WINNER_PREPAYMENT_BPS)?)?;
        let kept = share(LOSER_PREPAYMENT_BPS)?;
        self.on_hold.credit(self.plan.element, kept)?;
        Ok(Spoils { loot, kept })
    }

    fn lose_earnings(&mut self, element: Element) -> Result<u64> {
        let all = math::add(self.earned[element], self.maturing[element])?;
        let lost = math::bps_down(all, WINNER_EARNINGS_BPS)?;
        let from_earned = math::bps_down(self.earned[element], WINNER_EARNINGS_BPS)?;
        self.earned.debit(element, from_earned)?;
        self.maturing.debit(element, lost - from_earned)?;
        Ok(lost)
    }
}
