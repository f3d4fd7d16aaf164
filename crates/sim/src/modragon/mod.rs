//! MODragon: bots buy eggs, mine stones, grow and breed.

mod bots;
mod eggs;
mod growth;
mod results;

use std::collections::BTreeMap;

use anyhow::Result;
use trine_rules::modragon::breeding::Mate;
use trine_rules::modragon::{Habitat, Mines, STONE_DECIMALS};
use trine_rules::random::Dice;
use trine_rules::time::{DAY, TimeScale};

use crate::Scenario;
use crate::assumptions::{self, Assumption};
use crate::crowd::{self, Census, Luck};
use crate::features::mined_per_weight;
use crate::outcome::{Outcome, base_units, whole};
use crate::settings::ModragonSettings;
use bots::{Bot, MIX, Style};
use eggs::{Nest, Prospects};
use results::{Career, Day};

const SCALE: TimeScale = TimeScale::REAL;
/// A bot looks over its dragons' growth, and shops, once in this many days.
const REVIEW_DAYS: u32 = 7;

const ASSUMPTIONS: [Assumption; 3] = [
    Assumption {
        name: "stone_price",
        value: 0.2,
        bounds: (0.0001, 100.0),
        meaning: "GEM for one stone. Outsiders buy any amount at this price, and resell what they hold.",
    },
    Assumption {
        name: "mint_cost",
        value: 3.0,
        bounds: (0.0, 1_000.0),
        meaning: "The SOL rent and fees of one egg, in GEM.",
    },
    Assumption {
        name: "restock_days",
        value: 7.0,
        bounds: (0.0, 365.0),
        meaning: "How often the studio reopens its sold-out sales, up to the caps. 0 is never.",
    },
];

struct World {
    settings: ModragonSettings,
    stone_price: f64,
    mint_cost: u64,
    dice: Dice,
    day: u32,
    days: u32,
    bots: Vec<Bot>,
    mines: Mines,
    /// Every dragon that has hatched. Its id is its place here.
    dragons: Vec<Mate<usize>>,
    /// Eggs, by the time that they hatch.
    nests: BTreeMap<i64, Vec<Nest>>,
    prospects: Prospects,
    books: Books,
    /// By the same ids as `dragons`.
    careers: Vec<Career>,
}

/// Where the tokens outside the bots' wallets are, in base units.
#[derive(Clone, Copy, Default)]
struct Books {
    budgets: u64,
    paid_by_outsiders: u64,
    paid_to_outsiders: u64,
    sales: u64,
    breeding: u64,
    mint_costs: u64,
    outsiders_stones: [u64; 5],
    burned_for_levels: u64,
    burned_for_stars: u64,
    hatched: [u32; 5],
}

pub fn play(scenario: &Scenario, settings: ModragonSettings) -> Result<Outcome> {
    let assumed = assumptions::choose(ASSUMPTIONS, &scenario.assume)?;
    let [stone_price, mint_cost, restock_days] = assumed.map(|it| it.value);
    let mut dice = crowd::dice(scenario.seed);
    let bots = bots::populate(scenario.bots, settings.gem_decimals, &mut dice);
    let mut world = World {
        stone_price,
        mint_cost: base_units(mint_cost, settings.gem_decimals),
        dice,
        day: 0,
        days: scenario.days,
        mines: Mines::starting_at(0, &settings.tuning),
        dragons: Vec::new(),
        nests: BTreeMap::new(),
        prospects: Prospects::default(),
        books: Books { budgets: bots.iter().map(|bot| bot.gem).sum(), ..Books::default() },
        careers: Vec::new(),
        bots,
        settings,
    };
    let (mut history, mut census) = (Vec::new(), Census::new(&MIX));
    for day in 1..=scenario.days {
        world.pass_day()?;
        if day.is_multiple_of(restock_days.ceil() as u32) {
            world.restock()?;
        }
        world.balances().iter().try_for_each(|balance| balance.check(day))?;
        history.push(Day::of(&world));
        census.take(world.bots.iter().map(|bot| bot.account));
    }
    Ok(world.outcome(&history, &census, assumed.into()))
}

impl World {
    fn now(&self) -> i64 {
        i64::from(self.day) * i64::from(DAY)
    }

    fn pass_day(&mut self) -> Result<()> {
        self.hatch_due()?;
        self.appraise_eggs()?;
        for id in self.dice.order(self.bots.len()) {
            let Some(days_here) = self.day.checked_sub(self.bots[id].arrives_on) else { continue };
            if days_here.is_multiple_of(REVIEW_DAYS) {
                self.review_growth(id)?;
                self.shop(id)?;
            }
            if matches!(self.bots[id].style, Style::Breeder | Style::Whale | Style::Ring) {
                self.breed(id)?;
            }
        }
        let before: f64 = self.mined().iter().sum();
        self.day += 1;
        self.mines.sync(self.now(), &self.settings.tuning, SCALE);
        let by_one_bonus = self.mined().iter().sum::<f64>() - before;
        for id in 0..self.bots.len() {
            self.bots[id].handbook_stones += f64::from(self.bots[id].ranch.bonus) * by_one_bonus;
            if self.day == self.days || (self.day + id as u32).is_multiple_of(REVIEW_DAYS) {
                self.sell_stones(id)?;
            }
        }
        Ok(())
    }

    /// The stones that one unit of power has mined so far, by habitat.
    fn mined(&self) -> [f64; 5] {
        self.mines.pools.each_ref().map(|pool| mined_per_weight(pool, STONE_DECIMALS))
    }

    /// The days of mining that a bot counts on from something that starts in `wait` days.
    fn horizon(&self, patience: f64, wait: f64) -> f64 {
        (patience.min(f64::from(self.days - self.day)) - wait).max(0.0)
    }

    fn claim(&mut self, id: usize, habitat: Habitat) -> Result<()> {
        let (now, bot) = (self.now(), &mut self.bots[id]);
        if self.mines.pools[habitat.index()].owed(&bot.ranch.shares[habitat.index()]) > 0 {
            bot.stones[habitat.index()] += bot.ranch.claim(habitat, &mut self.mines, now, SCALE)?;
        }
        Ok(())
    }

    fn gem_for(&self, stones: u64) -> u64 {
        base_units(whole(stones, STONE_DECIMALS) * self.stone_price, self.settings.gem_decimals)
    }

    fn sell_stones(&mut self, id: usize) -> Result<()> {
        for habitat in Habitat::ALL {
            self.claim(id, habitat)?;
            let stones = self.bots[id].stones[habitat.index()];
            let (gem, bot) = (self.gem_for(stones), &mut self.bots[id]);
            if gem > 0 {
                bot.stones[habitat.index()] = 0;
                bot.gem += gem;
                bot.account.received += whole(gem, self.settings.gem_decimals);
                self.books.outsiders_stones[habitat.index()] += stones;
                self.books.paid_by_outsiders += gem;
            }
        }
        Ok(())
    }

    /// The caller has checked that the bot can afford it, and credits the receiver.
    fn charge(&mut self, id: usize, gem: u64) {
        self.bots[id].gem -= gem;
        self.bots[id].account.spent += whole(gem, self.settings.gem_decimals);
    }
}
