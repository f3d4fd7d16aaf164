//! The airdrop, auctions and hatching.

use anyhow::{Context, Result};
use trine_rules::time::DAY;
use trine_rules::zodiac::auction::{BID_STEP_MST, Bidding};
use trine_rules::zodiac::card::Stats;
use trine_rules::zodiac::hatch::{self, CRADLE_SECS, HATCH_SECS, Incubator, SignRange};
use trine_rules::zodiac::shop::Prop;

use super::bots::Style;
use super::money::Sink;
use super::{Card, World};
use crate::crowd::Luck;
use crate::outcome::base_units;

/// The bots that look at each lot.
const WATCHERS: usize = 6;

/// What was paid for a card before it hatched.
#[derive(Clone, Copy)]
pub struct Origin {
    /// In whole MST. None for an airdropped egg.
    pub bid: Option<f64>,
    pub incubator: Incubator,
    pub cradled: bool,
}

pub struct Egg {
    owner: usize,
    signs: SignRange,
    origin: Origin,
    due_at: i64,
}

impl World {
    pub(super) fn release_eggs(&mut self, mst_supply: u64) -> Result<()> {
        let (eggs, tuning, terms) =
            (&mut self.books.eggs, &self.settings.tuning, &self.settings.terms);
        if eggs.due(mst_supply, tuning, terms)? > 0 {
            eggs.release(mst_supply, tuning, terms)?;
        }
        Ok(())
    }

    pub(super) fn claim_airdrop(&mut self, id: usize) -> Result<()> {
        self.bots[id].airdrop.take().map_or(Ok(()), |signs| self.incubate(id, signs, None))
    }

    /// An egg is lost on a bot that can afford no incubator.
    fn incubate(&mut self, owner: usize, signs: SignRange, bid: Option<f64>) -> Result<()> {
        let Some((incubator, worth)) = self.best_incubator(owner, signs) else { return Ok(()) };
        self.buy_prop(owner, incubator.prop(), Sink::Hatching)?;
        self.bots[owner].purse.use_prop(incubator.prop())?;
        let saved = f64::from(HATCH_SECS - CRADLE_SECS) / f64::from(DAY) / self.horizon(owner);
        let cradled =
            worth * saved > Prop::Cradle.price_mst() as f64 && self.can_afford(owner, Prop::Cradle);
        if cradled {
            self.buy_prop(owner, Prop::Cradle, Sink::Hatching)?;
            self.bots[owner].purse.use_prop(Prop::Cradle)?;
        }
        let due_at = self.now + i64::from(if cradled { CRADLE_SECS } else { HATCH_SECS });
        self.eggs.push(Egg { owner, signs, origin: Origin { bid, incubator, cradled }, due_at });
        self.bots[owner].eggs_hatching += 1;
        Ok(())
    }

    pub(super) fn hatch_due(&mut self) -> Result<()> {
        let now = self.now;
        let due: Vec<Egg> = self.eggs.extract_if(.., |egg| egg.due_at <= now).collect();
        for Egg { owner, signs, origin, .. } in due {
            let stats = hatch::hatch(&self.hatch_inputs(signs, origin.incubator), &mut self.dice);
            self.bots[owner].eggs_hatching -= 1;
            self.add_card(owner, stats, origin)?;
        }
        Ok(())
    }

    pub(super) fn add_card(&mut self, owner: usize, stats: Stats, origin: Origin) -> Result<usize> {
        let id = self.cards.len();
        self.bots[owner].cards.push(id);
        self.cards.push(Card {
            state: self.books.mine.add_card(stats, &self.settings.terms, self.now)?,
            owner,
            origin,
            hatched_on: self.day,
            net: 0.0,
            mined_early: 0.0,
            upgrades_cost: 0.0,
            mined_by_upgrades: 0.0,
        });
        Ok(id)
    }

    /// A lot that found no bidder is looked at again once a day.
    pub(super) fn run_auctions(&mut self, is_new_day: bool) -> Result<()> {
        for (bidding, leader) in std::mem::take(&mut self.lots) {
            if bidding.has_ended(self.now) {
                bidding.close(&mut self.books, self.now)?;
                self.flows.sinks[Sink::Auctions as usize] += bidding.top_bid;
                let winner = leader.context("a lot has a bid and no bidder")?;
                self.incubate(winner, SignRange::ALL, Some(self.mst(bidding.top_bid)))?;
            } else if is_new_day && leader.is_none() {
                self.take_bids()?;
            } else {
                self.lots.push((bidding, leader));
            }
        }
        while self.books.eggs.lots_to_open(&self.settings.tuning) > 0 {
            self.books.eggs.open_lot(&self.settings.tuning)?;
            self.take_bids()?;
        }
        Ok(())
    }

    /// The most that a bot would bid, in base units. It keeps enough for the incubator.
    fn bid_limit(&self, id: usize) -> u64 {
        let limit = self.best_incubator(id, SignRange::ALL).map_or(0.0, |(incubator, worth)| {
            worth.min(self.mst(self.bots[id].mst)) - incubator.prop().price_mst() as f64
        });
        base_units(limit, self.settings.terms.mst_decimals)
    }

    /// The runner-up bids to its limit, and the keenest watcher beats it by one step.
    fn take_bids(&mut self) -> Result<()> {
        let mut watchers: Vec<usize> =
            (0..WATCHERS).filter_map(|_| self.dice.pick(&self.bidders)).collect();
        watchers.retain(|&id| self.day >= self.bots[id].arrives_on);
        let mut limits: Vec<(u64, usize)> =
            watchers.into_iter().map(|id| (self.bid_limit(id), id)).collect();
        limits.sort_unstable();
        let (mut bidding, mut leader) = (Bidding::default(), None::<usize>);
        let (tuning, terms) = (self.settings.tuning, self.settings.terms);
        if let Some((limit, keenest)) = limits.pop() {
            let in_ring = |id: usize| self.bots[id].style == Style::Ring;
            let is_rival = |id| id != keenest && !(in_ring(id) && in_ring(keenest));
            let rival = limits.into_iter().rfind(|&(_, id)| is_rival(id));
            let below_limit = limit.saturating_sub(terms.mst(BID_STEP_MST)?);
            let rival = rival.map(|(most, id)| (most.min(below_limit), id));
            for (most, id) in rival.into_iter().chain([(limit, keenest)]) {
                let least = bidding.least_bid(&terms)?;
                if most < least {
                    continue;
                }
                let amount = if id == keenest { least } else { most };
                let outbid = leader.map(|leader| &mut self.bots[leader].purse);
                bidding.bid(amount, outbid, &mut self.books, &tuning, &terms, self.now)?;
                self.charge(id, amount);
                leader.replace(id).map_or(Ok(()), |outbid| self.claim_refund(outbid))?;
            }
        }
        self.lots.push((bidding, leader));
        Ok(())
    }
}
