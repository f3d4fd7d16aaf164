//! Zodiac: bots hatch cards, mine, fight, trade and recycle.

mod arena;
mod bots;
mod care;
mod eggs;
mod house;
mod money;
mod results;
mod ring;
mod trade;
mod worth;

use anyhow::Result;
use trine_rules::random::Dice;
use trine_rules::time::DAY;
use trine_rules::zodiac::arena::{FieldKind, HOUSE_CARDS, MOST_OPEN_NEEDED};
use trine_rules::zodiac::auction::Bidding;
use trine_rules::zodiac::books::Books;
use trine_rules::zodiac::card::CardState;
use trine_rules::zodiac::recycling::Recycled;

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
use ring::Ring;

/// Lots close and cards challenge in rounds, each a little longer than a cooldown.
const ROUNDS_A_DAY: u64 = 23;

const ASSUMPTIONS: [Assumption; 9] = [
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
        meaning: "1 if the ring arranges its fights. At 0 it fights as whales do.",
    },
    Assumption {
        name: "ring_in_bands",
        value: 1.0,
        bounds: (0.0, 1.0),
        meaning: "1 if it does so in its cards' bands. At 0 it uses the Willful field, which no other player enters.",
    },
    Assumption {
        name: "ring_partners",
        value: 16.0,
        bounds: (1.0, 1_000.0),
        meaning: "How many of its cards the ring leaves open to each of its challenges.",
    },
    Assumption {
        name: "whales_watch",
        value: 1.0,
        bounds: (0.0, 1.0),
        meaning: "1 if whales check their fighting cards every hour, as the ring does. At 0, daily.",
    },
    Assumption {
        name: "house_cards",
        value: HOUSE_CARDS as f64,
        bounds: (0.0, 5_000.0),
        meaning: "The cards that the studio keeps seated in the Willful field.",
    },
    Assumption {
        name: "least_open",
        value: MOST_OPEN_NEEDED as f64,
        bounds: (0.0, MOST_OPEN_NEEDED as f64),
        meaning: "The most open cards that a challenge can need. Lower it to see what that rule prevents.",
    },
];

struct World {
    settings: ZodiacSettings,
    dice: Dice,
    day: u32,
    days: u32,
    now: i64,
    /// The players, then the studio's wallet.
    bots: Vec<Bot>,
    /// The bots that bid at auctions.
    bidders: Vec<usize>,
    books: Books,
    recycled: Recycled,
    /// Every card that has hatched. Its id is its place here.
    cards: Vec<Card>,
    eggs: Vec<Egg>,
    /// Each with its leading bidder.
    lots: Vec<(Bidding, Option<usize>)>,
    fields: [Field; 5],
    /// The cards that will challenge today.
    challengers: Vec<usize>,
    least_open: u8,
    whales_watch: bool,
    ring_arranges: bool,
    ring: Ring,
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
    let [airdrop, mst_growth, leavers, fights @ ..] = assumed.map(|it| it.value);
    let [ring_field, in_bands, partners, whales_watch, house_cards, least_open] = fights;
    let (mut dice, decimals) = (crowd::dice(scenario.seed), settings.terms.mst_decimals);
    let mut bots = bots::populate(scenario.bots, airdrop, leavers, decimals, &mut dice);
    bots.push(house::wallet());
    let mut world = World {
        dice,
        day: 0,
        days: scenario.days,
        now: 0,
        bidders: (0..bots.len()).filter(|&id| bots[id].style.trades()).collect(),
        books: Books::new(0, settings.opening_eggs, 0)?,
        recycled: Recycled::default(),
        cards: Vec::new(),
        eggs: Vec::new(),
        lots: Vec::new(),
        fields: FieldKind::ALL.map(Field::new),
        challengers: Vec::new(),
        least_open: least_open as u8,
        whales_watch: whales_watch > 0.0,
        ring_arranges: ring_field > 0.0,
        ring: Ring::new(in_bands > 0.0, partners as usize),
        listed: Vec::new(),
        daily_mining: worth::daily_mining(&settings.terms)?,
        attack_by_day: Vec::new(),
        expected_attack: 0.0,
        flows: Flows::new(bots.iter().map(|bot| bot.mst).sum(), settings.mining_fund),
        features: Features::new(),
        bots,
        settings,
    };
    world.seat_house(house_cards as u32)?;
    let (mut history, mut census) = (Vec::new(), Census::new(&MIX));
    for day in 1..=scenario.days {
        world.release_eggs(base_units(mst_growth * f64::from(day - 1), decimals))?;
        world.pass_day()?;
        world.balance()?.check(day)?;
        history.push(Day::of(&world));
        census.take(world.players().iter().map(|bot| bot.account));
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
        let start_of = |round: u64| start + (round * u64::from(DAY) / ROUNDS_A_DAY) as i64;
        for round in 0..ROUNDS_A_DAY {
            self.now = start_of(round);
            self.hatch_due()?;
            self.run_auctions(round == 0)?;
            if self.whales_watch {
                self.withdraw_full_cards()?;
            }
            self.run_fights()?;
            self.run_relay(start_of(round + 1))?;
        }
        (self.day, self.now) = (self.day + 1, start + i64::from(DAY));
        self.claim_mining(mined_before)
    }
}
