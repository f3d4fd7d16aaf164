//! Attacks, defeat and loot.

use super::{
    CounterState, Element, Exit, FULL_HEALTH_MILLI, Fuel, Grid, Ledger, PlayerState, Refusal,
    Result, Role, Tokens,
};
use crate::random::Dice;
use crate::time::DAY;
use crate::{ensure, math};

/// The peace that a target has after an attack, in which to prepay, withdraw or leave. These are
/// real seconds, because the time scale does not make a player any quicker.
pub const PEACE_SECS: i64 = 60;
/// The peace that both sides have after an attack expires. Nobody watches for that moment, and a
/// new attack on the same silent provider would hold them for another 30 days.
pub const PEACE_AFTER_EXPIRY_SECS: i64 = 7 * DAY as i64;
/// Real seconds that the truce leaves, beyond the lead, for settling a period's last attack.
const SETTLING_SECS: i64 = 10;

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

    /// Refuses randomness that is due after the period. The truce allows for the lead, but a slow
    /// beacon can add more.
    pub fn ensure_in_time(&self, grid: &Grid, ready_at: i64) -> Result<()> {
        ensure(ready_at < grid.constants.start_of(self.period + 1), Refusal::Truce)
    }

    pub fn roll(&self, dice: &mut Dice) -> Blow {
        let (favourable, possible) = self.critical_odds();
        self.blow(dice.chance(favourable, possible))
    }
}

/// When the period's closing truce begins. It is long enough for an attack to settle in its period.
pub fn truce_at(grid: &Grid) -> i64 {
    let truce = grid.pace().time_scale.real_secs(grid.settings.truce_secs);
    grid.constants.start_of(grid.period + 1) - truce.max(i64::from(grid.lead_secs) + SETTLING_SECS)
}

impl PlayerState {
    /// Checks all that an attack needs but the distance and the action timer.
    pub fn ensure_can_attack(
        &self,
        grid: &Grid,
        counter: &CounterState,
        target: &PlayerState,
        allied: bool,
    ) -> Result<()> {
        self.ensure_out_of_combat()?;
        target.ensure_out_of_combat()?;
        ensure(counter.role == Role::Raider, Refusal::NotRaider)?;
        ensure(!allied, Refusal::Allied)?;
        ensure(grid.now < truce_at(grid), Refusal::Truce)?;
        ensure(grid.now >= target.peace_until(), Refusal::AtPeace)
    }

    /// Until when nobody can attack or evict the logged-in Counter.
    pub fn peace_until(&self) -> i64 {
        if self.session.is_some() { self.rests_until } else { 0 }
    }

    /// Commits to an attack on a neighbour, and holds both wallets until it is settled. It ends
    /// any peace of the attacker's own.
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
        self.ensure_can_attack(grid, counter, target, allied)?;
        ensure(self.session()?.hex.distance(target.session()?.hex) == 1, Refusal::NotNeighbour)?;
        self.finish_action(grid)?;
        self.rests_until = self.rests_until.min(grid.now);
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
            target.rests_until = grid.now + PEACE_SECS;
            return Ok(None);
        }
        let exit = target.leave(grid, ledger, target_counter)?;
        let spoils = target.surrender(exit.unburned)?;
        self.on_hold = self.on_hold.plus(&spoils.loot)?;
        Ok(Some((exit, spoils)))
    }

    /// Frees one side of an attack that expired, unharmed.
    pub fn call_attack_off(&mut self, now: i64) {
        self.in_combat = false;
        self.rests_until = now + PEACE_AFTER_EXPIRY_SECS;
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
