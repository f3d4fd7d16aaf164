//! MST moving between wallets and the game's vaults.

use anyhow::Result;
use trine_rules::time::DAY;
use trine_rules::zodiac::card::{MILLI, Stats};
use trine_rules::zodiac::hatch::HATCH_SECS;
use trine_rules::zodiac::money::Currency;
use trine_rules::zodiac::shop::{self, Prop, PropOrder};

use super::World;
use crate::features::{Use, mined_per_weight};
use crate::outcome::{Balance, whole};

/// What revenue was paid for.
#[derive(Clone, Copy)]
pub enum Sink {
    Hatching,
    Auctions,
    Upgrades,
    Water,
    Fights,
    MarketFees,
}

/// In base units.
#[derive(Clone, Copy, Default)]
pub struct Flows {
    budgets: u64,
    /// All that the studio has put into the mining vault.
    pub funded: u64,
    mining_vault: u64,
    /// The days that passed before the first top-up.
    pub fund_lasted: Option<u32>,
    pub sinks: [u64; 6],
    pub bought_back: u64,
}

impl Flows {
    pub fn new(budgets: u64, mining_fund: u64) -> Self {
        Self { budgets, funded: mining_fund, mining_vault: mining_fund, ..Self::default() }
    }
}

impl World {
    pub(super) fn mst(&self, amount: u64) -> f64 {
        whole(amount, self.settings.terms.mst_decimals)
    }

    /// The MST that one attack has mined so far.
    pub(super) fn mined(&self) -> f64 {
        mined_per_weight(&self.books.mine.pool, self.settings.terms.mst_decimals) * MILLI as f64
    }

    /// A use that has just changed a card's attack by `weight_gained`.
    pub(super) fn used(&self, cost: f64, weight_gained: f64) -> Use {
        Use { cost, weight_gained, mined_before: self.mined(), ..Use::default() }
    }

    /// The caller has checked that the bot can afford it. Returns it in whole MST.
    pub(super) fn charge(&mut self, id: usize, amount: u64) -> f64 {
        self.bots[id].mst -= amount;
        self.bots[id].account.spent += self.mst(amount);
        self.mst(amount)
    }

    pub(super) fn pay(&mut self, id: usize, amount: u64, sink: Sink) -> f64 {
        self.flows.sinks[sink as usize] += amount;
        self.charge(id, amount)
    }

    fn receive(&mut self, id: usize, amount: u64) -> f64 {
        self.bots[id].mst += amount;
        self.bots[id].account.received += self.mst(amount);
        self.mst(amount)
    }

    /// Takes the proceeds of a sale or a recycling.
    pub(super) fn claim_credit(&mut self, id: usize) -> Result<()> {
        if self.bots[id].purse.credit_mst > 0 {
            let amount = self.books.claim_credit(&mut self.bots[id].purse, Currency::Mst)?;
            self.receive(id, amount);
        }
        Ok(())
    }

    /// Takes back a beaten bid or an unused fee, which is not income.
    pub(super) fn claim_refund(&mut self, id: usize) -> Result<()> {
        let amount = self.books.claim_credit(&mut self.bots[id].purse, Currency::Mst)?;
        self.bots[id].mst += amount;
        self.bots[id].account.spent -= self.mst(amount);
        Ok(())
    }

    pub(super) fn can_afford(&self, id: usize, prop: Prop) -> bool {
        self.settings.terms.mst(prop.price_mst()).is_ok_and(|price| price <= self.bots[id].mst)
    }

    pub(super) fn buy_prop(&mut self, id: usize, prop: Prop, sink: Sink) -> Result<f64> {
        let (bot, terms) = (&mut self.bots[id], &self.settings.terms);
        let order = PropOrder { prop, count: 1, currency: Currency::Mst, max_cost: bot.mst };
        let cost = shop::buy(order, &mut bot.purse, &mut self.books, terms, self.now)?;
        Ok(self.pay(id, cost, sink))
    }

    /// The studio tops the vault up to what is owed, and every bot claims.
    pub(super) fn claim_mining(&mut self, mined_before: f64) -> Result<()> {
        let (terms, now) = (self.settings.terms, self.now);
        let short = self.books.mine.owed(&terms, now)?.saturating_sub(self.flows.mining_vault);
        if short > 0 {
            self.flows.fund_lasted.get_or_insert(self.day - 1);
            self.flows.funded += short;
            self.flows.mining_vault += short;
        }
        for id in 0..self.bots.len() {
            for place in 0..self.bots[id].cards.len() {
                self.claim_card(self.bots[id].cards[place], mined_before)?;
            }
            if self.bots[id].purse.mining_owed > 0 {
                let purse = &mut self.bots[id].purse;
                let amount = self.books.mine.claim_detached(purse, self.flows.mining_vault)?;
                self.flows.mining_vault -= amount;
                self.receive(id, amount);
            }
        }
        Ok(())
    }

    fn claim_card(&mut self, id: usize, mined_before: f64) -> Result<()> {
        let (terms, card, mine) = (&self.settings.terms, &mut self.cards[id], &mut self.books.mine);
        if mine.rewards_of(&card.state, terms, self.now)? == 0 {
            return Ok(());
        }
        let amount = mine.claim(&mut card.state, self.flows.mining_vault, terms, self.now)?;
        self.flows.mining_vault -= amount;
        let (owner, stats) = (card.owner, card.state.stats);
        let first_ceiling = Stats { level: 1, ..stats }.ceiling_milli(&terms.formula);
        let above = stats.attack_milli.saturating_sub(first_ceiling) as f64 / MILLI as f64;
        let (mined, by_one_attack) = (self.receive(owner, amount), self.mined() - mined_before);
        let card = &mut self.cards[id];
        card.net += mined;
        card.mined_by_upgrades += above * by_one_attack;
        if self.day - card.hatched_on <= HATCH_SECS / DAY {
            card.mined_early += mined;
        }
        Ok(())
    }

    pub(super) fn balance(&self) -> Result<Balance> {
        let wallets: u128 = self.bots.iter().map(|bot| u128::from(bot.mst)).sum();
        let vaults = u128::from(self.books.mst.owed()?) + u128::from(self.flows.mining_vault);
        Ok(Balance {
            token: "MST",
            decimals: self.settings.terms.mst_decimals,
            entered: u128::from(self.flows.budgets) + u128::from(self.flows.funded),
            found: wallets + vaults,
        })
    }
}
