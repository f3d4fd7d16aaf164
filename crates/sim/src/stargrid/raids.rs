//! Raids. Each attack is settled as soon as it is made.

use anyhow::{Context, Result};
use trine_rules::stargrid::{Role, Strike};

use super::World;
use super::land::SIGHT;

impl World {
    /// The blows that would defeat `target`, if none is doubled.
    fn blows_needed(&self, id: usize, target: usize) -> u32 {
        let strike = Strike::new(&self.grid, &self.bots[id].counter, &self.bots[target].counter);
        strike.target_health_milli.div_ceil(strike.blow(false).damage_milli.max(1))
    }

    /// In proportion to the loot that the bot could burn: a Counter of its own element gives up
    /// prepayment, and one of the other element gives up earnings.
    fn spoils(&self, id: usize, target: usize) -> Result<f64> {
        let (state, element) = (&self.bots[target].state, self.element(target));
        Ok(if element == self.element(id) {
            self.fuel_worth(element, state.plan.future.total_after(state.period)?)
        } else if self.bots[id].loot.fuel(self.element(id)).native == 0 {
            self.token_worth(element, state.earned[element])
        } else {
            0.0
        })
    }

    /// Goes for the Counter in sight with the most loot for each action. Returns whether it acted.
    pub(super) fn raid(&mut self, id: usize) -> Result<bool> {
        let (bot, at) = (&self.bots[id], self.position(id)?);
        if !bot.style.raids() || bot.counter.role != Role::Raider {
            return Ok(false);
        }
        let mut best = None;
        for hex in self.map.around(at, SIGHT) {
            let Some(target) = self.map.cell(hex).occupant.filter(|&it| it != id) else { continue };
            let walks = (at.distance(hex) as u32 - 1) / bot.counter.move_points;
            let actions = self.blows_needed(id, target) + walks;
            let gain = self.spoils(id, target)? / f64::from(actions);
            if actions <= bot.style.actions_a_day()
                && gain > best.map_or(0.0, |(gain, _, _)| gain)
                && !self.are_allies(id, target)
            {
                best = Some((gain, target, hex));
            }
        }
        let Some((_, target, hex)) = best else { return Ok(false) };
        let walked = self.approach(id, hex, 1)?;
        if self.position(id)?.distance(hex) > 1 {
            return Ok(walked);
        }
        self.attack(id, target).map(|()| true)
    }

    fn attack(&mut self, id: usize, target: usize) -> Result<()> {
        let [raider, victim] = self.bots.get_disjoint_mut([id, target]).context("a self-attack")?;
        let (grid, ledger, state) = (&self.grid, &self.ledger[..], &mut raider.state);
        let strike =
            state.attack(grid, &raider.counter, &mut victim.state, &victim.counter, false)?;
        let blow = strike.roll(&mut self.dice);
        let defeat = state.land_blow(grid, ledger, blow, &mut victim.state, &mut victim.counter)?;
        raider.tallies.raids.uses += 1;
        let Some((exit, spoils)) = defeat else {
            // The next bot's turn starts earlier in the period, so a minute of peace would last for hours.
            victim.state.rests_until = 0;
            return Ok(());
        };
        raider.loot = raider.loot.plus(&spoils.loot)?;
        self.books.defeats += 1;
        self.leave(&exit)
    }
}
