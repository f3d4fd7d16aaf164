//! Logging in and out, burning and settling.

use stargrid::Cell;
use stargrid_tests::Login;
use trine_harness::Pubkey;
use trine_rules::stargrid::{
    Element, Fuel, Hex, Landing, PlayerState, Prepayment, least_prepayment,
};

use super::map::{any_hex, neighbour};
use super::{NOBODY, StarGrid};
use crate::dice::Dice;
use crate::subject::{Move, send};

impl StarGrid {
    pub fn log_in(&self, dice: &mut Dice) -> Option<Move> {
        let now = self.stage.now() + 1;
        let rested = |state: &PlayerState| state.session.is_none() && state.rests_until <= now;
        let (_, counter) = dice.pick(&self.counters, |counter| {
            let player = self.player(self.stage.owner_of(counter.mint));
            counter.held_for == NOBODY && player.is_some_and(|player| rested(&player.state))
        })?;
        let (mint, element) = (counter.mint, counter.state.element);
        let pilot = self.mostly(self.stage.owner_of(mint), dice)?;
        let (hex, landing) = self.landing(pilot.key(), dice);
        let growing = self.own_planet(pilot.key(), element, dice).filter(|_| !dice.one_in(4));
        let (prepayment, max_cost) = (self.prepayment(element, dice), limit(dice));
        send(pilot.log_in(Login { mint, hex, landing, growing, prepayment, max_cost }))
    }

    pub fn prepay(&self, dice: &mut Dice) -> Option<Move> {
        let (pilot, player) = self.someone(dice, is_free)?;
        send(pilot.prepay(self.prepayment(player.state.plan.element, dice), limit(dice)))
    }

    pub fn choose_planet(&self, dice: &mut Dice) -> Option<Move> {
        let (pilot, player) = self.someone(dice, is_free)?;
        send(pilot.choose_planet(self.own_planet(
            player.wallet,
            player.state.plan.element,
            dice,
        )?))
    }

    pub fn settle(&self, dice: &mut Dice) -> Option<Move> {
        let grid = self.grid();
        let (_, player) = dice.pick(&self.players, |it| it.state.settle_due(&grid))?;
        send(self.world.settle(player.wallet))
    }

    pub fn withdraw(&self, dice: &mut Dice) -> Option<Move> {
        let element = dice.among(&Element::ALL);
        let (pilot, _) = self.someone(dice, |it| it.earned[element] + it.maturing[element] > 0)?;
        self.stage.open(self.world.token(element).address, pilot.key());
        send(pilot.withdraw(element))
    }

    pub fn log_out(&self, dice: &mut Dice) -> Option<Move> {
        let (pilot, player) = self.someone(dice, |state| self.is_ready(state))?;
        if player.counter_mint != NOBODY {
            self.stage.open(player.counter_mint, player.wallet);
        }
        send(pilot.log_out())
    }

    pub fn evict(&self, dice: &mut Dice) -> Option<Move> {
        let grid = self.grid();
        let idle =
            |state: &PlayerState| is_free(state) && state.evictable_at(&grid) <= grid.now + 1;
        let (_, player) = dice.pick(&self.players, |player| idle(&player.state))?;
        send(self.world.evict(player.wallet))
    }

    pub fn reclaim_counter(&self, dice: &mut Dice) -> Option<Move> {
        let (_, counter) = dice.pick(&self.counters, |counter| {
            self.player(counter.held_for).is_some_and(|player| player.counter_mint != counter.mint)
        })?;
        let pilot = self.mostly(counter.held_for, dice)?;
        self.stage.open(counter.mint, pilot.key());
        send(pilot.reclaim(counter.mint))
    }

    pub fn is_ready(&self, state: &PlayerState) -> bool {
        !state.in_combat && state.session.is_some_and(|it| it.ready_at <= self.stage.now() + 1)
    }

    fn landing(&self, wallet: Pubkey, dice: &mut Dice) -> (Hex, Landing) {
        let home = dice.pick(&self.cells, |cell| cell.owner == wallet || cell.marker == wallet);
        let (hex, cell) = match home.filter(|_| !dice.one_in(5)) {
            Some((_, cell)) => (cell.hex, Some(cell)),
            None => {
                let hex = any_hex(dice);
                (hex, self.cell(hex))
            }
        };
        match cell {
            Some(Cell { planet: Some(_), occupant, .. }) if *occupant != NOBODY => {
                (neighbour(hex, dice), Landing::Beside { planet: hex })
            }
            Some(Cell { planet: Some(_), .. }) => (hex, Landing::Planet),
            _ => (hex, Landing::NewPlanet),
        }
    }

    fn own_planet(&self, wallet: Pubkey, element: Element, dice: &mut Dice) -> Option<Hex> {
        let (_, cell) = dice.pick(&self.cells, |cell| {
            cell.owner == wallet && cell.planet.is_some_and(|planet| planet.element == element)
        })?;
        Some(cell.hex)
    }

    /// Some burn enough to lift a period's price above its floor.
    fn prepayment(&self, element: Element, dice: &mut Dice) -> Prepayment {
        let least = least_prepayment(&self.grid(), element).expect("floors within their bounds");
        let times = if dice.one_in(40) { 10_000 } else { 30 };
        let mut above = |least: u64| (least - 1).saturating_add(dice.between(0..=least * times));
        let fuel = Fuel { bridged: above(least.bridged), native: above(least.native) };
        Prepayment { fuel, periods: dice.amount(7) as u8 }
    }
}

pub fn limit(dice: &mut Dice) -> Fuel {
    Fuel { bridged: u64::MAX, native: dice.limit() }
}

fn is_free(state: &PlayerState) -> bool {
    state.session.is_some() && !state.in_combat
}
