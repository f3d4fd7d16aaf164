//! Zodiac: bots hatch cards, mine, fight, trade and recycle.

mod arena;
mod bots;
mod care;
mod eggs;
mod money;
mod results;
mod ring;
mod trade;
mod worth;

use anyhow::Result;
use trine_rules::random::Dice;
use trine_rules::time::DAY;
use trine_rules::zodiac::arena::FieldKind;
use trine_rules::zodiac::auction::Bidding;
use trine_rules::zodiac::books::Books;
use trine_rules::zodiac::card::CardState;

use crate::Scenario;
use crate::assumptions::{self, Assumption};
use crate::crowd::{self, Census, Luck};
use crate::outcome::{Outcome, base_units};
use crate::settings::ZodiacSettings;
use arena::Field;
use bots::{Bot, MIX};
use eggs::{Egg, Origin};
use money::Flows;
use results::{Day, Features};

/// Lots close and cards challenge in rounds, each a little longer than a cooldown.
const ROUNDS_A_DAY: u64 = 23;

const ASSUMPTIONS: [Assumption; 4] = [
    Assumption {
        name: "airdrop_percent",
        value: 80.0,
        bounds: (0.0, 100.0),
        meaning: "The share of bots on the airdrop list.",
    },
    Assumption {
        name: "mst_growth",
        value: 60_000.0,
        bounds: (0.0, 1_000_000.0),
        meaning: "How much MST's supply grows in a day, which releases eggs.",
    },
    Assumption {
        name: "leavers_percent",
        value: 30.0,
        bounds: (0.0, 100.0),
        meaning: "The share of holders, tenders and fighters that sell up during the first year.",
    },
    Assumption {
        name: "ring_field",
        value: 1.0,
        bounds: (0.0, 1.0),
        meaning: "1 if no outsider ever enters the Willful field. At 0 the ring fights as whales do.",
    },
];

struct World {
    settings: ZodiacSettings,
    dice: Dice,
    day: u32,
    days: u32,
    now: i64,
    bots: Vec<Bot>,
    /// The bots that bid at auctions.
    bidders: Vec<usize>,
    books: Books,
    /// Every card that has hatched. Its id is its place here.
    cards: Vec<Card>,
    eggs: Vec<Egg>,
    /// Each with its leading bidder.
    lots: Vec<(Bidding, Option<usize>)>,
    fields: [Field; 5],
    /// The cards that will challenge today.
    challengers: Vec<usize>,
    ring_has_field: bool,
    /// The cards that the ring will pair today.
    ring_cards: Vec<usize>,
    listed: Vec<usize>,
    /// The MST that all cards mine in a day.
    daily_mining: f64,
    /// Of all cards, each morning.
    attack_by_day: Vec<f64>,
    /// What bots expect that to be while a purchase pays back.
    expected_attack: f64,
    flows: Flows,
    features: Features,
}

/// Amounts are in whole MST.
struct Card {
    state: CardState,
    owner: usize,
    origin: Origin,
    hatched_on: u32,
    /// What it mined and was recycled for, less what was spent on it after it hatched.
    net: f64,
    /// What it mined in the days that a cradle would save.
    mined_early: f64,
    upgrades_cost: f64,
    /// What it mined with attack above its first ceiling.
    mined_by_upgrades: f64,
}

pub fn play(scenario: &Scenario, settings: ZodiacSettings) -> Result<Outcome> {
    let assumed = assumptions::choose(ASSUMPTIONS, &scenario.assume)?;
    let [airdrop, mst_growth, leavers, ring_field] = assumed.map(|it| it.value);
    let (mut dice, decimals) = (crowd::dice(scenario.seed), settings.terms.mst_decimals);
    let bots = bots::populate(scenario.bots, airdrop, leavers, decimals, &mut dice);
    let mut world = World {
        dice,
        day: 0,
        days: scenario.days,
        now: 0,
        bidders: (0..bots.len()).filter(|&id| bots[id].style.trades()).collect(),
        books: Books::new(0, settings.opening_eggs, 0)?,
        cards: Vec::new(),
        eggs: Vec::new(),
        lots: Vec::new(),
        fields: FieldKind::ALL.map(Field::new),
        challengers: Vec::new(),
        ring_has_field: ring_field > 0.0,
        ring_cards: Vec::new(),
        listed: Vec::new(),
        daily_mining: worth::daily_mining(&settings.terms)?,
        attack_by_day: Vec::new(),
        expected_attack: 0.0,
        flows: Flows::new(bots.iter().map(|bot| bot.mst).sum(), settings.mining_fund),
        features: Features::new(),
        bots,
        settings,
    };
    let (mut history, mut census) = (Vec::new(), Census::new(&MIX));
    for day in 1..=scenario.days {
        world.release_eggs(base_units(mst_growth * f64::from(day - 1), decimals))?;
        world.pass_day()?;
        world.balance()?.check(day)?;
        history.push(Day::of(&world));
        census.take(world.bots.iter().map(|bot| bot.account));
    }
    world.outcome(&history, &census, assumed.into())
}

impl World {
    fn pass_day(&mut self) -> Result<()> {
        self.survey();
        self.survey_fields();
        for id in self.dice.order(self.bots.len()) {
            if self.day >= self.bots[id].leaves_on {
                self.sell_up(id)?;
            } else if self.day >= self.bots[id].arrives_on {
                self.claim_airdrop(id)?;
                self.trade(id)?;
                self.look_after_cards(id)?;
            }
        }
        let (start, mined_before) = (self.now, self.mined());
        for round in 0..ROUNDS_A_DAY {
            self.now = start + (round * u64::from(DAY) / ROUNDS_A_DAY) as i64;
            self.hatch_due()?;
            self.run_auctions(round == 0)?;
            self.run_fights()?;
            self.run_matches()?;
        }
        (self.day, self.now) = (self.day + 1, start + i64::from(DAY));
        self.claim_mining(mined_before)
    }
}
