//! The card market and recycling.

use anyhow::Result;
use trine_rules::time::DAY;
use trine_rules::zodiac::market::{self, Listing, Offer};
use trine_rules::zodiac::money::Currency;
use trine_rules::zodiac::recycling;

use super::World;
use super::money::Sink;
use super::results::Purchase;
use super::worth::attack;
use crate::crowd::Luck;
use crate::features::Use;

/// A leaver asks this many days of the card's mining, and waits a week for a buyer.
const ASKED_DAYS: u32 = 60;
const LISTED_DAYS: u32 = 7;

impl World {
    fn recycling_quote(&self, card: usize) -> Option<u64> {
        let (card, tuning) = (&self.cards[card], &self.settings.tuning);
        let quote =
            self.recycled.quote(&card.state, card.origin.bid.is_none(), &self.books, tuning);
        quote.ok().map(|payout| payout.mst)
    }

    /// Lists a leaver's cards, and recycles what finds no buyer.
    pub(super) fn sell_up(&mut self, id: usize) -> Result<()> {
        let gives_up = self.day >= self.bots[id].leaves_on + LISTED_DAYS;
        for card in self.bots[id].cards.clone() {
            if !self.leave(card)? {
                continue;
            }
            let (quote, is_listed) =
                (self.recycling_quote(card), self.cards[card].state.listing().is_ok());
            if gives_up && quote.is_some() {
                if is_listed {
                    market::delist(&mut self.cards[card].state)?;
                    self.listed.retain(|&it| it != card);
                }
                self.recycle(id, card)?;
            } else if !is_listed {
                let asked = self.books.mine.forecast(
                    &self.cards[card].state,
                    ASKED_DAYS * DAY,
                    &self.settings.terms,
                )?;
                let price = asked.max(quote.unwrap_or(0) / 10 * 11).max(1);
                let listing = Listing { price, min_usdt_proceeds: None };
                market::list(&mut self.cards[card].state, listing)?;
                self.listed.push(card);
            }
        }
        Ok(())
    }

    /// Looks at one listing a day.
    pub(super) fn trade(&mut self, id: usize) -> Result<()> {
        if self.bots[id].style.trades()
            && let Some(card) = self.dice.pick(&self.listed)
        {
            let price = self.cards[card].state.listing()?.price;
            if price <= self.bots[id].mst && self.mst(price) < self.card_worth(id, self.stats(card))
            {
                self.buy(id, card, price)?;
            }
        }
        Ok(())
    }

    fn buy(&mut self, buyer: usize, id: usize, max_cost: u64) -> Result<()> {
        let (card, terms) = (&mut self.cards[id], &self.settings.terms);
        let seller = std::mem::replace(&mut card.owner, buyer);
        let offer = Offer { currency: Currency::Mst, max_cost, min_attack_milli: 0 };
        let purse = &mut self.bots[seller].purse;
        let (sale, _) =
            market::buy(&mut card.state, offer, purse, &mut self.books, terms, self.now)?;
        let net_before = card.net;
        let price = self.charge(buyer, sale.cost);
        self.flows.sinks[Sink::MarketFees as usize] += sale.fee;
        self.features.purchases.push(Purchase { card: id, price, net_before });
        self.listed.retain(|&it| it != id);
        self.bots[seller].cards.retain(|&it| it != id);
        self.bots[buyer].cards.push(id);
        self.claim_credit(seller)
    }

    fn recycle(&mut self, id: usize, card: usize) -> Result<()> {
        let weight_given_up = attack(&self.stats(card));
        let airdropped = self.cards[card].origin.bid.is_none();
        let (state, purse) = (&mut self.cards[card].state, &mut self.bots[id].purse);
        let (books, tuning, terms) = (&mut self.books, &self.settings.tuning, &self.settings.terms);
        let least = recycling::Payout::default();
        let fund = recycling::Fund { books, recycled: &mut self.recycled, tuning };
        let (paid, _) = fund.recycle(state, airdropped, least, purse, terms, self.now)?;
        let payout = self.mst(paid.mst);
        self.flows.bought_back += paid.mst;
        self.cards[card].net += payout;
        let used = Use { payout, weight_given_up, ..self.used(0.0, 0.0) };
        self.features.recycling.record(used);
        self.bots[id].cards.retain(|&it| it != card);
        self.claim_credit(id)
    }
}
