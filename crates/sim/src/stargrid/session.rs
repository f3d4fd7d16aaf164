//! Coming onto the map and leaving it, settling, and trust.

use anyhow::{Context, Result};
use trine_rules::stargrid::{Attribute, Exit, Hex, LandingSite, Prepayment, Role, Side};

use super::World;
use super::bots::Style;

const RING_WALLETS: usize = 11;
const FRIENDS: usize = 2;

impl World {
    pub(super) fn log_in(&mut self, id: usize, prepayment: Prepayment) -> Result<()> {
        if self.grid.now < self.bots[id].state.rests_until {
            return Ok(());
        }
        let home = self.bots[id].home;
        let site = match home {
            None => Some(LandingSite::empty_space(self.map.empty_space(&mut self.dice))),
            Some(home) => self.map.landing(id, home),
        };
        let Some(site) = site else { return Ok(()) };
        if home.is_none() {
            self.stake(id)?;
            self.make_friends(id)?;
        }
        let bot = &mut self.bots[id];
        let arrival =
            bot.state.log_in(&self.grid, &self.ledger[..], &bot.counter, &site, prepayment)?;
        self.map.enter(id, site.hex);
        if let Some(planet) = arrival.planet {
            bot.home = Some(site.hex);
            self.map.found(id, site.hex, planet);
        }
        // A bot needs its first planet to produce at all, so that fee counts as burning.
        self.book(id, &arrival.rebooking, arrival.cost)
    }

    pub(super) fn log_out(&mut self, id: usize) -> Result<()> {
        let bot = &mut self.bots[id];
        if self.grid.now < bot.state.session()?.ready_at {
            return Ok(());
        }
        self.credit_features(id)?;
        let bot = &mut self.bots[id];
        let exit = bot.state.log_out(&self.grid, &self.ledger[..], &mut bot.counter)?;
        self.leave(&exit)
    }

    pub(super) fn evict_if_idle(&mut self, id: usize) -> Result<()> {
        let bot = &mut self.bots[id];
        if bot.state.session.is_none() || self.grid.now < bot.state.evictable_at(&self.grid) {
            return Ok(());
        }
        let exit = bot.state.evict(&self.grid, &self.ledger[..], &mut bot.counter)?;
        self.leave(&exit)
    }

    pub(super) fn leave(&mut self, exit: &Exit) -> Result<()> {
        self.map.vacate(exit.hex);
        self.map.record(exit.grown);
        self.rebook(&exit.rebooking)
    }

    pub(super) fn position(&self, id: usize) -> Result<Hex> {
        Ok(self.bots[id].state.session()?.hex)
    }

    /// Settles the period that has ended, draws the role and spends new points.
    pub(super) fn settle(&mut self, id: usize) -> Result<()> {
        let (bot, grid) = (&mut self.bots[id], &self.grid);
        bot.state.catch_up(grid, &self.ledger[..])?;
        if bot.state.session.is_some() {
            self.map.record(bot.state.record_growth(&mut bot.counter)?);
        }
        if bot.counter.open_role_draw(grid) {
            bot.counter.settle_role(&mut self.dice)?;
        }
        while bot.counter.points(grid.pace()) > 0 {
            let raids = bot.style.raids() && bot.counter.role == Role::Raider;
            let attribute = match bot.counter.points_spent % 4 {
                1 if raids || bot.style.marks() => Attribute::Move,
                _ if raids => Attribute::Attack,
                3 => Attribute::Luck,
                _ => Attribute::Defence,
            };
            bot.counter.improve(grid.pace(), attribute)?;
        }
        Ok(())
    }

    fn make_friends(&mut self, id: usize) -> Result<()> {
        let style = self.bots[id].style;
        let friends: Vec<usize> = match style {
            Style::Casual => return Ok(()),
            Style::Ring => {
                let first = id - id % RING_WALLETS;
                let ring = first..(first + RING_WALLETS).min(self.bots.len());
                ring.filter(|&other| self.bots[other].style == style).collect()
            }
            _ => (0..FRIENDS).map(|_| self.dice.below(self.bots.len() as u64) as usize).collect(),
        };
        for friend in friends.into_iter().filter(|&friend| friend != id) {
            let side = if id < friend { Side::First } else { Side::Second };
            let trust = self.trust.entry((id.min(friend), id.max(friend))).or_default();
            if !trust.later.by(side) {
                let pair = self.bots.get_disjoint_mut([id, friend]).context("a bot's own trust")?;
                trust.set(&self.grid, side, true, pair.map(|bot| &mut bot.state))?;
                self.bots[id].tallies.trust.uses += 1;
            }
        }
        Ok(())
    }

    pub(super) fn are_allies(&self, a: usize, b: usize) -> bool {
        let trust = self.trust.get(&(a.min(b), a.max(b)));
        trust.is_some_and(|trust| trust.in_force(self.grid.period).allied())
    }
}
