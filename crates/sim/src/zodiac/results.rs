//! Zodiac's charts and feature table.

use anyhow::Result;
use trine_rules::zodiac::books::Books;
use trine_rules::zodiac::card::MILLI;
use trine_rules::zodiac::shop::Prop;

use super::World;
use super::bots::MIX;
use super::money::Flows;
use super::worth::attack;
use crate::Assumption;
use crate::crowd::Census;
use crate::features::Feature;
use crate::outcome::{Chart, Fact, FeatureResult, Outcome};

const UNIT: &str = "MST";

/// The features whose return is not kept on a card.
pub struct Features {
    pub water: Feature,
    pub challenges: Feature,
    pub defences: Feature,
    pub shields: Feature,
    pub matches: Feature,
    pub recycling: Feature,
    pub purchases: Vec<Purchase>,
}

pub struct Purchase {
    pub card: usize,
    pub price: f64,
    pub net_before: f64,
}

impl Features {
    pub fn new() -> Self {
        let new = |name, measure| Feature::new(name, UNIT, measure);
        Self {
            water: new("Happy water", "What the added attack mined"),
            challenges: new("Challenging", "What the attack won mined, less the attack lost"),
            defences: new("Being challenged", "The same"),
            shields: new("War-free card", "The same, for the loss that it was expected to prevent"),
            matches: new("Arranged fight", "What the attack that it added to the ring mined"),
            recycling: new("Recycling", "The payout to a leaver. The cost is the mining given up"),
            purchases: Vec::new(),
        }
    }
}

pub struct Day {
    books: Books,
    flows: Flows,
    upgraded: [f64; 3],
}

impl Day {
    pub fn of(world: &World) -> Self {
        let held = world.bots.iter().flat_map(|bot| &bot.cards);
        let levels: Vec<u8> = held.map(|&card| world.stats(card).level).collect();
        let upgraded = [2..=4, 5..=8, 9..=9]
            .map(|range| levels.iter().filter(|level| range.contains(*level)).count() as f64);
        Self { books: world.books, flows: world.flows, upgraded }
    }
}

impl World {
    fn feature_results(&self) -> Vec<FeatureResult> {
        let new = |name, measure| FeatureResult::new(name, UNIT, measure);
        let whole_card = "What the card mined and was recycled for, less all later spending on it";
        let mut incubators = [
            new("General incubator", whole_card),
            new("Advanced incubator", "The same"),
            new("Super incubator", "The same"),
        ];
        let mut auctions = new("Egg auction", "The same. The cost includes the incubator");
        let mut purchases = new("Buying a card", "The same, from the purchase on");
        let mut cradles = new("Cradle", "What the card mined in its first two days");
        let mut upgrades = new("Upgrade", "What attack above the first ceiling mined");
        for card in self.cards.iter().filter(|card| card.owner < self.players().len()) {
            let price = card.origin.incubator.prop().price_mst() as f64;
            incubators[card.origin.incubator as usize].add(1, price, card.net);
            if let Some(bid) = card.origin.bid {
                auctions.add(1, bid + price, card.net);
            }
            if card.origin.cradled {
                cradles.add(1, Prop::Cradle.price_mst() as f64, card.mined_early);
            }
            let levels = card.state.stats.level - 1;
            upgrades.add(levels.into(), card.upgrades_cost, card.mined_by_upgrades);
        }
        let Features { water, challenges, defences, shields, matches, recycling, .. } =
            &self.features;
        for purchase in &self.features.purchases {
            purchases.add(1, purchase.price, self.cards[purchase.card].net - purchase.net_before);
        }
        let by_attack = [water, challenges, defences, shields, matches, recycling]
            .map(|feature| feature.result(&[self.mined()]));
        let by_card = [auctions, purchases, cradles, upgrades];
        incubators.into_iter().chain(by_card).chain(by_attack).collect()
    }

    pub(super) fn outcome(
        &self,
        days: &[Day],
        census: &Census,
        assumptions: Vec<Assumption>,
    ) -> Result<Outcome> {
        let (mine, flows) = (&self.books.mine, &self.flows);
        let mst = |amount| self.mst(amount);
        let strongest = self.cards.iter().map(|card| attack(&card.state.stats)).fold(0.0, f64::max);
        let fund_lasted = flows.fund_lasted.unwrap_or(self.days).into();
        let top_ups = mst(flows.funded - self.settings.mining_fund);
        let recycling_days = mst(self.books.mst.recycling) / self.daily_mining;
        Ok(Outcome {
            unit: UNIT,
            facts: vec![
                Fact { name: "MST mined", value: mst(mine.paid) },
                Fact { name: "Days that the mining fund covered", value: fund_lasted },
                Fact { name: "Top-ups of the mining vault, MST", value: top_ups },
                Fact { name: "Treasury, MST", value: mst(self.books.mst.treasury) },
                Fact { name: "Days of mining that recycling pays", value: recycling_days },
                Fact { name: "Eggs released for auction", value: self.books.eggs.released as f64 },
                Fact { name: "Eggs sold", value: self.books.eggs.sold() as f64 },
                Fact { name: "Highest attack", value: strongest },
                Fact { name: "Gini of income, %", value: census.last_gini() },
            ],
            supply: vec![
                Chart::new(
                    "MST mined so far",
                    ["Mined", "Mined less revenue", "The settings' mining fund"],
                    days.iter().map(|Day { books, flows, .. }| {
                        let (mined, revenue) =
                            (mst(books.mine.paid), mst(flows.sinks.iter().sum()));
                        [mined, mined - revenue, mst(self.settings.mining_fund)]
                    }),
                ),
                Chart::new(
                    "Cards and eggs",
                    ["Cards", "Eggs released for auction", "Eggs sold"],
                    days.iter().map(|Day { books, .. }| {
                        [books.mine.cards, books.eggs.released, books.eggs.sold()]
                            .map(|count| count as f64)
                    }),
                ),
                Chart::new(
                    "Attack of all cards",
                    ["Attack"],
                    days.iter().map(|day| [(day.books.mine.pool.weight / MILLI) as f64]),
                ),
                Chart::new(
                    "Cards by level",
                    ["Levels 2 to 4", "Levels 5 to 8", "Level 9"],
                    days.iter().map(|day| day.upgraded),
                ),
            ],
            sinks: vec![
                Chart::new(
                    "Revenue so far, MST",
                    ["Hatching", "Auctions", "Upgrades", "Happy water", "Fights", "Market fees"],
                    days.iter().map(|day| day.flows.sinks.map(mst)),
                ),
                Chart::new(
                    "Where revenue is, MST",
                    ["Treasury", "Recycling fund", "Paid for recycled cards"],
                    days.iter().map(|Day { books, flows, .. }| {
                        [books.mst.treasury, books.mst.recycling, flows.bought_back].map(mst)
                    }),
                ),
            ],
            income: census.income(&MIX, UNIT),
            inequality: census.inequality(),
            strategies: census.strategies(&MIX),
            features: self.feature_results(),
            balances: vec![self.balance()?],
            assumptions,
        })
    }
}
