//! StarGrid's charts and feature table.

use anyhow::Result;
use trine_rules::stargrid::{DECIMALS, Element, ONE, period_maximum};

use super::World;
use super::bots::{MIX, Tallies, Tally};
use super::money::Books;
use crate::Assumption;
use crate::crowd::{Census, percent};
use crate::outcome::{Chart, Fact, FeatureResult, Outcome, whole};

const UNIT: &str = "USDT";
const ELEMENTS: [&str; 2] = ["WATER", "EARTH"];

/// The pairs are by element.
pub struct Day {
    books: Books,
    /// All that could have been minted so far.
    most: [f64; 2],
    /// As a percentage of the opening price.
    prices: [f64; 2],
    en_costs: [f64; 2],
    on_the_map: f64,
    planets: f64,
}

fn tokens(amount: u64) -> f64 {
    whole(amount, DECIMALS)
}

impl Day {
    pub fn of(world: &World) -> Result<Self> {
        let (grid, ended) = (&world.grid, &world.ledger[world.grid.period as usize - 1]);
        let most =
            |it| (0..grid.period).map(|day| tokens(period_maximum(it, day, grid.pace()))).sum();
        let price = |element: Element| {
            let opening =
                world.settings.pool_usdt[element] as f64 / element.supply().pre_issue as f64;
            percent(world.pools[element as usize].price(), opening)
        };
        let cost = |it| ended.cost(it, 1_000 * ONE).map(|fuel| world.fuel_worth(it, fuel));
        Ok(Self {
            books: world.books,
            most: Element::ALL.map(most),
            prices: Element::ALL.map(price),
            en_costs: [cost(Element::Water)?, cost(Element::Earth)?],
            on_the_map: world.bots.iter().filter(|bot| bot.state.session.is_some()).count() as f64,
            planets: world.map.planets as f64,
        })
    }
}

impl World {
    fn feature(
        &self,
        name: &str,
        measure: &'static str,
        of: fn(&Tallies) -> Tally,
    ) -> FeatureResult {
        let mut result = FeatureResult::new(name, UNIT, measure);
        for Tally { uses, spent, returned } in self.bots.iter().map(|bot| of(&bot.tallies)) {
            result.add(uses, spent, returned);
        }
        result
    }

    fn feature_results(&self) -> Vec<FeatureResult> {
        let added = "What the period yielded, less what it would have without them";
        vec![
            self.feature("Staking", "What the LP tokens sold for when they came back", |it| {
                it.staking
            }),
            self.feature("Prepaying", "Earnings sold. The cost includes the first planet", |it| {
                it.burning
            }),
            self.feature("Later planets", added, |it| it.planets),
            self.feature("Marks", "The same", |it| it.marks),
            self.feature("Approvals", "The same, for both wallets", |it| it.trust),
            self.feature("Attacks", "The loot that paid for burns", |it| it.raids),
        ]
    }

    pub(super) fn outcome(
        &self,
        days: &[Day],
        census: &Census,
        assumed: Vec<Assumption>,
    ) -> Outcome {
        let supply = |element: Element| {
            let title = format!("{}, apart from the pre-issue", ELEMENTS[element as usize]);
            let line = |Day { books, most, .. }: &Day| {
                let (minted, burned) =
                    (tokens(books.minted[element]), tokens(books.burned[element]));
                [most[element as usize], minted, minted - burned]
            };
            Chart::new(
                &title,
                ["Most possible", "Minted", "Minted less burned"],
                days.iter().map(line),
            )
        };
        let last = |figure: fn(&Day) -> f64| days.last().map_or(0.0, figure);
        Outcome {
            unit: UNIT,
            facts: vec![
                Fact { name: "WATER minted", value: tokens(self.books.minted.water) },
                Fact { name: "EARTH minted", value: tokens(self.books.minted.earth) },
                Fact {
                    name: "WATER's last price, % of its first",
                    value: last(|day| day.prices[0]),
                },
                Fact {
                    name: "EARTH's last price, % of its first",
                    value: last(|day| day.prices[1]),
                },
                Fact {
                    name: "WATER burned, % of minted",
                    value: percent(
                        tokens(self.books.burned.water),
                        tokens(self.books.minted.water),
                    ),
                },
                Fact { name: "Defeats", value: self.books.defeats as f64 },
                Fact { name: "Gini of income, %", value: census.last_gini() },
            ],
            supply: vec![
                supply(Element::Water),
                supply(Element::Earth),
                Chart::new(
                    "Pool prices, % of the first",
                    ELEMENTS,
                    days.iter().map(|day| day.prices),
                ),
                Chart::new(
                    "The map",
                    ["Counters logged in", "Planets"],
                    days.iter().map(|day| [day.on_the_map, day.planets]),
                ),
            ],
            sinks: vec![
                Chart::new(
                    "Tokens burned so far, at their cost in USDT",
                    ["bLIGHT", "bDARK", "EARTH", "WATER"],
                    days.iter().map(|Day { books, .. }| {
                        let ([blight, bdark], [earth, water]) =
                            (books.bridged_worth, books.native_worth);
                        [blight, bdark, earth, water]
                    }),
                ),
                Chart::new(
                    "The cost of 1,000 EN to each element's Counters, USDT",
                    ELEMENTS,
                    days.iter().map(|day| day.en_costs),
                ),
            ],
            income: census.income(&MIX, UNIT),
            inequality: census.inequality(),
            strategies: census.strategies(&MIX),
            features: self.feature_results(),
            balances: self.balances(),
            assumptions: assumed,
        }
    }
}
