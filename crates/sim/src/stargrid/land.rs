//! Walking, founding planets and marking them. Each action returns whether the bot acted.

use anyhow::{Context, Result};
use trine_rules::stargrid::{
    FIRST_SIZE, Hex, MarkParties, ONE, Replaced, planet_capacity, planet_fee,
};

use super::World;
use super::map::Planet;

/// How far a bot looks for a planet to mark or a Counter to raid.
pub const SIGHT: i32 = 4;

impl World {
    /// Walks as far towards `goal` as Move allows, and stops `short_by` steps from it.
    pub(super) fn approach(&mut self, id: usize, goal: Hex, short_by: u64) -> Result<bool> {
        let (start, counter, grid) = (self.position(id)?, self.bots[id].counter, &self.grid);
        let (mut at, mut points, mut path) = (start, counter.move_points, Vec::new());
        while at.distance(goal) > short_by && path.len() < grid.settings.max_steps.into() {
            let nearer = self.map.neighbours(at).filter(|it| it.distance(goal) < at.distance(goal));
            let steps = nearer.map(|hex| (hex, self.map.terrain(id, hex)));
            let cheapest = steps
                .filter(|(_, terrain)| !terrain.occupied)
                .map(|step| (step.1.step_cost(counter.element, grid.pace()), step))
                .min_by_key(|(cost, _)| *cost);
            let Some((cost, step)) = cheapest.filter(|(cost, _)| *cost <= points) else { break };
            (at, points) = (step.0, points - cost);
            path.push(step);
        }
        if !path.is_empty() {
            self.bots[id].state.walk(grid, &counter, &path)?;
            self.map.vacate(start);
            self.map.enter(id, at);
        }
        Ok(!path.is_empty())
    }

    pub(super) fn found_planet(&mut self, id: usize) -> Result<bool> {
        let (bot, element) = (&self.bots[id], self.element(id));
        let fee = planet_fee(&self.grid, &self.ledger[..], element, bot.state.planets_founded)?;
        let days = bot.patience.min((self.days - self.grid.period).into());
        let worth = self.land_worth(id, planet_capacity(FIRST_SIZE))? * days;
        if worth <= self.fuel_worth(element, fee) || self.map.is_crowded() {
            return Ok(false);
        }
        let is_empty = |&hex: &Hex| self.map.terrain(id, hex).ensure_empty().is_ok();
        let Some(hex) = self.map.neighbours(self.position(id)?).find(is_empty) else {
            return Ok(false);
        };
        self.approach(id, hex, 0)?;
        let (hex, state) = (self.position(id)?, &mut self.bots[id].state);
        state.finish_action(&self.grid)?;
        let (planet, fee) =
            state.found_planet(&self.grid, &self.ledger[..], &self.map.terrain(id, hex))?;
        self.map.found(id, hex, planet);
        let (spent, planets) = (self.pay(id, fee)?, &mut self.bots[id].tallies.planets);
        planets.uses += 1;
        planets.spent += spent;
        Ok(true)
    }

    /// Heads for the nearest free planet of its element that a stranger has marked.
    pub(super) fn seek_mark(&mut self, id: usize) -> Result<bool> {
        if !self.bots[id].style.marks() || self.land_worth(id, ONE)? <= 0.0 {
            return Ok(false);
        }
        let at = self.position(id)?;
        let is_open = |&hex: &Hex| {
            let cell = self.map.cell(hex);
            cell.occupant.is_none_or(|occupant| occupant == id)
                && cell.planet.is_some_and(|Planet { state, owner, marker }| {
                    let is_fair_game = |other| !self.are_allies(id, other);
                    state.element == self.element(id)
                        && marker != id
                        && is_fair_game(marker)
                        && is_fair_game(owner)
                })
        };
        let nearest = self.map.around(at, SIGHT).filter(is_open).min_by_key(|it| at.distance(*it));
        let Some(goal) = nearest else { return Ok(false) };
        let walked = self.approach(id, goal, 0)?;
        if self.position(id)? != goal {
            return Ok(walked);
        }
        self.mark(id, goal).map(|()| true)
    }

    fn mark(&mut self, id: usize, hex: Hex) -> Result<()> {
        let planet = self.map.cell_mut(hex).planet.as_mut().context("there is no planet")?;
        let Planet { owner, marker, state: before } = *planet;
        let [mut own, mut owners, mut markers] = [id, owner, marker].map(|it| self.bots[it].state);
        own.finish_action(&self.grid)?;
        let parties = MarkParties {
            owner: (owner != id).then_some(&mut owners),
            replaced: if marker == owner {
                Replaced::Owner
            } else {
                Replaced::Stranger(&mut markers)
            },
            allied: false,
        };
        own.mark(&self.grid, &mut planet.state, parties)?;
        planet.marker = id;
        // Where two of these are one bot, the later copy is the one that changed.
        for (bot, state) in [(marker, markers), (owner, owners), (id, own)] {
            self.bots[bot].state = state;
        }
        self.bots[marker].marked_land -= before.marker_share;
        self.bots[id].marked_land += planet.state.marker_share;
        self.bots[id].tallies.marks.uses += 1;
        Ok(())
    }
}
