//! Buying fuel, selling earnings and staking. Bots bring in whatever USDT they need.

use anyhow::Result;
use trine_rules::stargrid::{DECIMALS, Element, Fuel, PerElement, StakeState};

use super::World;
use crate::outcome::{Balance, whole};

/// In base units.
#[derive(Clone, Copy, Default)]
pub struct Books {
    usdt_in: u128,
    usdt_out: u128,
    pub minted: PerElement,
    pub burned: PerElement,
    outsiders: PerElement,
    /// In whole USDT, by the element that burned it.
    pub bridged_worth: [f64; 2],
    pub native_worth: [f64; 2],
    pub defeats: u64,
}

impl Books {
    pub fn new(pooled_usdt: u128) -> Self {
        Self { usdt_in: pooled_usdt, ..Self::default() }
    }
}

impl World {
    fn usdt(&self, amount: u64) -> f64 {
        whole(amount, self.settings.usdt_decimals)
    }

    /// In whole USDT, at the pool's price.
    pub(super) fn token_worth(&self, element: Element, amount: u64) -> f64 {
        amount as f64 * self.pools[element as usize].price() * self.usdt(1)
    }

    fn bridged_worth(&self, element: Element, amount: u64) -> f64 {
        let constants = &self.grid.constants;
        let decimals = [constants.blight_decimals, constants.bdark_decimals][element as usize];
        whole(amount, decimals) * self.bridged_prices[element as usize]
    }

    pub(super) fn fuel_worth(&self, element: Element, fuel: Fuel) -> f64 {
        self.bridged_worth(element, fuel.bridged) + self.token_worth(element.other(), fuel.native)
    }

    fn bring_in(&mut self, id: usize, usdt: u64) -> f64 {
        self.books.usdt_in += u128::from(usdt);
        self.bots[id].account.spent += self.usdt(usdt);
        self.usdt(usdt)
    }

    fn take_out(&mut self, usdt: u64) -> f64 {
        self.books.usdt_out += u128::from(usdt);
        self.usdt(usdt)
    }

    pub(super) fn outsiders_buy(&mut self, usdt: u64) -> Result<()> {
        for element in Element::ALL {
            self.books.usdt_in += u128::from(usdt);
            self.books.outsiders[element] += self.pools[element as usize].spend(usdt)?;
        }
        Ok(())
    }

    /// Meets a cost from what is on hold, then buys and burns the rest. Returns what that cost.
    pub(super) fn pay(&mut self, id: usize, cost: Fuel) -> Result<f64> {
        let (element, payment) = (self.element(id), self.bots[id].state.pay(cost)?);
        let looted = self.bots[id].loot.fuel(element);
        let loot_used = looted.minus(looted.above(payment.from_hold))?;
        self.bots[id].loot.debit(element, loot_used)?;
        self.bots[id].tallies.raids.returned += self.fuel_worth(element, loot_used);

        let Fuel { bridged, native } = payment.from_wallet;
        let usdt = self.pools[element.other() as usize].buy(native)?;
        self.books.burned[element.other()] += native;
        let (native, bridged) = (self.bring_in(id, usdt), self.bridged_worth(element, bridged));
        self.bots[id].account.spent += bridged;
        self.books.bridged_worth[element as usize] += bridged;
        self.books.native_worth[element as usize] += native;
        Ok(native + bridged)
    }

    pub(super) fn sell_earnings(&mut self, id: usize) -> Result<()> {
        let element = self.element(id);
        if self.bots[id].state.earned[element] > 0 {
            let tokens = self.bots[id].state.withdraw(&self.grid, element)?;
            self.books.minted[element] += tokens;
            let usdt = self.pools[element as usize].sell(tokens)?;
            let usdt = self.take_out(usdt);
            self.bots[id].account.received += usdt;
            self.bots[id].tallies.burning.returned += usdt;
        }
        Ok(())
    }

    pub(super) fn stake(&mut self, id: usize) -> Result<()> {
        let element = self.element(id);
        let mut stake = StakeState::new(&self.grid, element, 1)?;
        let usdt = self.pools[element as usize].deposit(stake.lp()?)?;
        let (spent, bot) = (self.bring_in(id, usdt), &mut self.bots[id]);
        bot.counter = stake.mint()?;
        bot.stake = Some(stake);
        bot.tallies.staking.uses += 1;
        bot.tallies.staking.spent += spent;
        Ok(())
    }

    /// A stake that comes back lessens what the bot has spent. It is not income.
    pub(super) fn unstake(&mut self, id: usize) -> Result<()> {
        let (bot, grid) = (&mut self.bots[id], &self.grid);
        let Some(stake) = &mut bot.stake else { return Ok(()) };
        let by_level = stake.return_for_level(&bot.counter, grid.pace());
        if let Ok(lp) = by_level.or_else(|_| stake.return_for_time(grid.now)) {
            let usdt = self.pools[stake.element as usize].withdraw(lp)?;
            let (usdt, bot) = (self.take_out(usdt), &mut self.bots[id]);
            bot.stake = None;
            bot.account.spent -= usdt;
            bot.tallies.staking.returned += usdt;
        }
        Ok(())
    }

    pub(super) fn balances(&self) -> Vec<Balance> {
        let books = &self.books;
        let token = |(element, token): (Element, _)| {
            let pool = &self.pools[element as usize];
            let places = [pool.tokens, books.outsiders[element], books.burned[element]];
            Balance {
                token,
                decimals: DECIMALS,
                entered: u128::from(element.supply().pre_issue) + u128::from(books.minted[element]),
                found: places.into_iter().map(u128::from).sum(),
            }
        };
        let usdt = Balance {
            token: "USDT",
            decimals: self.settings.usdt_decimals,
            entered: books.usdt_in,
            found: self.pools.iter().map(|pool| u128::from(pool.usdt)).sum::<u128>()
                + books.usdt_out,
        };
        Element::ALL.into_iter().zip(["WATER", "EARTH"]).map(token).chain([usdt]).collect()
    }
}
