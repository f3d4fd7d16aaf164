//! MODragon's charts, books and feature table.

use trine_rules::modragon::{Habitat, Quality, STONE_DECIMALS};

use super::bots::MIX;
use super::{Books, World};
use crate::Assumption;
use crate::crowd::{Census, percent};
use crate::features::Use;
use crate::outcome::{Balance, Chart, Fact, FeatureResult, Outcome, whole};

const UNIT: &str = "GEM";

/// How a dragon came by its ability.
pub struct Career {
    /// Of its egg, in whole GEM.
    pub price: f64,
    pub born: Use,
    /// Each purchase, with the star that it was made at.
    pub growth: Vec<(u8, Use)>,
}

pub struct Day {
    books: Books,
    minted: f64,
    power: [f64; 5],
    yields: [f64; 5],
}

impl Day {
    pub fn of(world: &World) -> Self {
        Self {
            books: world.books,
            minted: stones(world.mines.claimed.iter().sum()),
            power: Habitat::ALL.map(|habitat| world.mines.total_power(habitat) as f64),
            yields: world.mines.stones_a_day.map(f64::from),
        }
    }
}

fn stones(amount: u64) -> f64 {
    whole(amount, STONE_DECIMALS)
}

impl Books {
    fn burned(&self) -> u64 {
        self.burned_for_levels + self.burned_for_stars
    }
}

impl World {
    pub(super) fn balances(&self) -> Vec<Balance> {
        let sum = |amounts: &[u64]| amounts.iter().copied().map(u128::from).sum::<u128>();
        let books = &self.books;
        vec![
            Balance {
                token: UNIT,
                decimals: self.settings.gem_decimals,
                entered: sum(&[books.budgets, books.paid_by_outsiders]),
                found: self.bots.iter().map(|bot| u128::from(bot.gem)).sum::<u128>()
                    + sum(&[
                        books.sales,
                        books.breeding,
                        books.mint_costs,
                        books.paid_to_outsiders,
                    ]),
            },
            Balance {
                token: "Stones",
                decimals: STONE_DECIMALS,
                entered: sum(&self.mines.claimed),
                found: self.bots.iter().map(|bot| sum(&bot.stones)).sum::<u128>()
                    + sum(&books.outsiders_stones)
                    + u128::from(books.burned()),
            },
        ]
    }

    fn feature_results(&self) -> Vec<FeatureResult> {
        let each = |name, unit, measure| {
            Quality::ALL.map(|quality| {
                let measure = if quality == Quality::Common { measure } else { "The same" };
                FeatureResult::new(format!("{name}, {quality:?}"), unit, measure)
            })
        };
        let mut genesis =
            each("Genesis egg", UNIT, "What the dragon mined, less its growth's cost");
        let mut breeding = FeatureResult::new("Breeding", UNIT, "The same");
        let mut levels = each("Levels at star 1", "stones", "What the added ability mined");
        let mut stars =
            each("Stars", "stones", "The same, for a star with the levels that it opens");
        let mined = self.mined();
        for (mate, career) in self.dragons.iter().zip(&self.careers) {
            let Some(quality) = mate.dragon.map(|dragon| dragon.quality.index()) else { continue };
            let (_, mut net) = career.born.cost_and_return(&mined);
            for (star, used) in &career.growth {
                let (cost, returned) = used.cost_and_return(&mined);
                let by_quality = if *star == 1 { &mut levels } else { &mut stars };
                by_quality[quality].add(1, cost, returned);
                net += returned - cost;
            }
            let source = if mate.parents.is_some() { &mut breeding } else { &mut genesis[quality] };
            source.add(1, career.price, net * self.stone_price);
        }
        let measure = "What the bonus mined. A use is a wallet with a tier";
        let mut handbook = FeatureResult::new("Handbook", "stones", measure);
        for bot in self.bots.iter().filter(|bot| bot.ranch.bonus > 0) {
            handbook.add(1, 0.0, bot.handbook_stones);
        }
        genesis.into_iter().chain([breeding]).chain(levels).chain(stars).chain([handbook]).collect()
    }

    pub(super) fn outcome(
        &self,
        days: &[Day],
        census: &Census,
        assumed: Vec<Assumption>,
    ) -> Outcome {
        let gem = |amount| whole(amount, self.settings.gem_decimals);
        let (books, minted) = (&self.books, stones(self.mines.claimed.iter().sum()));
        let top_star = self.dragons.iter().filter_map(|mate| Some(mate.dragon?.star)).max();
        Outcome {
            unit: UNIT,
            facts: vec![
                Fact { name: "Dragons", value: self.dragons.len() as f64 },
                Fact { name: "Stones mined", value: minted },
                Fact { name: "Stones burned, %", value: percent(stones(books.burned()), minted) },
                Fact { name: "Highest star", value: top_star.unwrap_or(0).into() },
                Fact { name: "Treasury, GEM", value: gem(books.sales + books.breeding) },
                Fact { name: "Gini of income, %", value: census.last_gini() },
            ],
            supply: vec![
                Chart::new(
                    "Stones",
                    ["Minted", "In circulation"],
                    days.iter().map(|day| [day.minted, day.minted - stones(day.books.burned())]),
                ),
                Chart::new(
                    "Dragons",
                    ["Common", "Uncommon", "Rare", "Epic", "Legendary"],
                    days.iter().map(|day| day.books.hatched.map(f64::from)),
                ),
                Chart::new(
                    "Power by habitat",
                    ["Fire", "Water", "Wood", "Earth", "Light and Dark"],
                    days.iter().map(|day| day.power),
                ),
                Chart::new(
                    "Stones a day by habitat",
                    ["Fire", "Water", "Wood", "Earth", "Light and Dark"],
                    days.iter().map(|day| day.yields),
                ),
            ],
            sinks: vec![
                Chart::new(
                    "Stones burned so far",
                    ["Levels", "Stars"],
                    days.iter().map(|Day { books, .. }| {
                        [books.burned_for_levels, books.burned_for_stars].map(stones)
                    }),
                ),
                Chart::new(
                    "GEM spent so far",
                    ["Genesis sales", "Breeding", "Minting"],
                    days.iter().map(|Day { books, .. }| {
                        [books.sales, books.breeding, books.mint_costs].map(gem)
                    }),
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
