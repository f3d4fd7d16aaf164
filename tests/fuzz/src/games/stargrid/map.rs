//! Movement, planets, trust and combat.

use stargrid::{Player, Trust};
use stargrid_tests::Pilot;
use trine_harness::Pubkey;
use trine_rules::stargrid::{Hex, Role};

use super::production::limit;
use super::{NOBODY, StarGrid};
use crate::dice::Dice;
use crate::subject::{Move, send};

/// Play stays within this many hexes of the centre, so that Counters meet.
const REACH: i32 = 2;

pub fn any_hex(dice: &mut Dice) -> Hex {
    Hex { q: dice.between(-REACH..=REACH), s: dice.between(-REACH..=REACH) }
}

pub fn neighbour(hex: Hex, dice: &mut Dice) -> Hex {
    let near: Vec<_> = hex.neighbours().filter(|it| it.q.abs().max(it.s.abs()) <= REACH).collect();
    if near.is_empty() || dice.careless() { any_hex(dice) } else { dice.among(&near) }
}

fn hex_of(player: &Player) -> Hex {
    player.state.session.map(|session| session.hex).unwrap_or_default()
}

impl StarGrid {
    pub fn move_counter(&self, dice: &mut Dice) -> Option<Move> {
        let (pilot, player) = self.someone(dice, |state| self.is_ready(state))?;
        let length = dice.among(&[1, 1, 1, 1, 2, 3]);
        let steps = std::iter::successors(Some(hex_of(player)), |&hex| Some(neighbour(hex, dice)));
        let path: Vec<_> = steps.skip(1).take(length).collect();
        dice.provided(self.cell(path[0]).is_none_or(|cell| cell.occupant == NOBODY))?;
        send(pilot.walk(&path))
    }

    pub fn jump(&self, dice: &mut Dice) -> Option<Move> {
        let (pilot, _) = self.someone(dice, |state| self.is_ready(state))?;
        let (me, guest) = (pilot.key(), dice.one_in(3));
        let (_, cell) = dice.pick(&self.cells, |cell| {
            cell.occupant == NOBODY && (guest || cell.owner == me || cell.marker == me)
        })?;
        send(pilot.jump(cell.hex))
    }

    pub fn found_planet(&self, dice: &mut Dice) -> Option<Move> {
        let max_cost = limit(dice);
        self.deed(dice, false, |pilot, hex| pilot.found_planet(hex, max_cost))
    }

    pub fn mark_planet(&self, dice: &mut Dice) -> Option<Move> {
        self.deed(dice, true, Pilot::mark)
    }

    pub fn set_trust(&self, dice: &mut Dice) -> Option<Move> {
        let record = dice.pick(&self.trusts, |_| true).filter(|_| !dice.one_in(3));
        let Some((_, trust)) = record else {
            let ((pilot, _), (other, _)) =
                (self.someone(dice, |_| true)?, self.someone(dice, |_| true)?);
            return send(pilot.set_trust(other.key(), true));
        };
        let later = trust.state.later;
        let sides = [
            (trust.first, trust.second, later.by_first),
            (trust.second, trust.first, later.by_second),
        ];
        let (wallet, other, approved) = dice.among(&sides);
        send(self.pilot(wallet).set_trust(other, approved == dice.careless()))
    }

    pub fn close_trust(&self, dice: &mut Dice) -> Option<Move> {
        let (_, trust) = dice.pick(&self.trusts, |trust| !trust.state.later.partnered())?;
        send(self.world.close_trust(trust.first, trust.second))
    }

    pub fn decline_trust(&self, dice: &mut Dice) -> Option<Move> {
        let (_, trust) = dice.pick(&self.trusts, |trust| !trust.state.later.allied())?;
        let (payer, other) = self.payer_and_other(trust);
        send(self.mostly(payer.key(), dice)?.decline_trust(other))
    }

    pub fn payer_and_other(&self, trust: &Trust) -> (Pilot, Pubkey) {
        let other = if trust.rent_payer == trust.first { trust.second } else { trust.first };
        (self.pilot(trust.rent_payer), other)
    }

    pub fn start_attack(&self, dice: &mut Dice) -> Option<Move> {
        let (_, counter) = dice.pick(&self.counters, |counter| {
            let ready = |it: &Player| it.counter_mint == counter.mint && self.is_ready(&it.state);
            counter.state.role == Role::Raider && self.player(counter.held_for).is_some_and(ready)
        })?;
        let attacker = self.player(counter.held_for)?;
        let (_, target) = dice.pick(&self.players, |target| {
            let near = hex_of(target).distance(hex_of(attacker)) == 1;
            near && target.state.session.is_some() && !target.state.in_combat
        })?;
        send(self.pilot(attacker.wallet).attack(&self.pilot(target.wallet)))
    }

    pub fn settle_attack(&self, dice: &mut Dice) -> Option<Move> {
        let (_, attack) = dice.pick(&self.attacks, |attack| self.stage.can_settle(&attack.draw))?;
        send(self.world.settle_attack(attack.attacker, self.stage.round_of(&attack.draw)))
    }

    pub fn expire_attack(&self, dice: &mut Dice) -> Option<Move> {
        let (_, attack) =
            dice.pick(&self.attacks, |attack| self.stage.is_expiring(&attack.draw))?;
        send(self.world.expire_attack(attack.attacker))
    }

    /// Acts where the Counter stands, or after a step in the same transaction.
    fn deed(
        &self,
        dice: &mut Dice,
        on_planet: bool,
        deed: impl Fn(&Pilot, Hex) -> stargrid_tests::Call,
    ) -> Option<Move> {
        let (pilot, player) = self.someone(dice, |state| self.is_ready(state))?;
        let (here, step) = (hex_of(player), dice.one_in(3));
        let hex = if step { neighbour(here, dice) } else { here };
        let planet = self.cell(hex).filter(|cell| cell.planet.is_some());
        let renews =
            planet.is_some_and(|cell| cell.marker == player.wallet && cell.owner == cell.marker);
        dice.provided(planet.is_some() == on_planet && !renews)?;
        send(if step { pilot.walk(&[hex]).then(deed(&pilot, hex)) } else { deed(&pilot, hex) })
    }
}
