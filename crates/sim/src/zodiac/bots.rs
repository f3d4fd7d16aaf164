//! Who plays Zodiac.

use trine_rules::random::Dice;
use trine_rules::zodiac::airdrop::signs_for_rank;
use trine_rules::zodiac::books::Purse;
use trine_rules::zodiac::hatch::SignRange;

use crate::crowd::{self, Account, Luck, Strategy};
use crate::outcome::base_units;

const ARRIVAL_DAYS: u64 = 30;
const DAYS_IN_A_YEAR: u64 = 365;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Holder,
    Tender,
    Fighter,
    Trader,
    Whale,
    Ring,
}

pub const MIX: [Strategy<Style>; 6] = [
    Strategy {
        id: Style::Holder,
        name: "Holder",
        kind: "honest",
        percent: 52,
        play: "Brings 100 to 300 MST. Hatches its airdrop egg whether or not that pays, and mines.",
    },
    Strategy {
        id: Style::Tender,
        name: "Tender",
        kind: "honest",
        percent: 25,
        play: "Brings 200 to 2,000 MST. Also buys happy water and upgrades when they pay.",
    },
    Strategy {
        id: Style::Fighter,
        name: "Fighter",
        kind: "honest",
        percent: 15,
        play: "A tender that sits in its band's field, and challenges up to 4 times a day.",
    },
    Strategy {
        id: Style::Trader,
        name: "Trader",
        kind: "honest",
        percent: 5,
        play: "Brings 1,000 to 5,000 MST. A tender that also bids for eggs and buys listed cards.",
    },
    Strategy {
        id: Style::Whale,
        name: "Whale",
        kind: "whale",
        percent: 1,
        play: "Brings 20,000 to 100,000 MST. Trades, and fights one card at a time up the levels.",
    },
    Strategy {
        id: Style::Ring,
        name: "Ring",
        kind: "colluding",
        percent: 2,
        play: "Whales that arrange their fights, and never outbid each other.",
    },
];

impl Style {
    /// Whether it will lose for a while to raise a card by several levels.
    pub fn plans(self) -> bool {
        matches!(self, Self::Whale | Self::Ring)
    }

    pub fn trades(self) -> bool {
        self == Self::Trader || self.plans()
    }

    pub fn challenges_a_day(self) -> u64 {
        match self {
            Self::Fighter => 4,
            Self::Whale | Self::Ring => 12,
            _ => 0,
        }
    }
}

pub struct Bot {
    pub style: Style,
    pub arrives_on: u32,
    /// From then on it sells its cards, and buys nothing.
    pub leaves_on: u32,
    /// The days within which a purchase must pay back.
    pub patience: f64,
    pub mst: u64,
    pub purse: Purse,
    pub airdrop: Option<SignRange>,
    pub cards: Vec<usize>,
    /// The card that it is raising, and the level that it aims for.
    pub project: Option<(usize, u8)>,
    pub eggs_hatching: u32,
    pub account: Account,
}

/// The shares are of all bots, in percent.
pub fn populate(count: u32, airdrop: f64, leavers: f64, decimals: u8, dice: &mut Dice) -> Vec<Bot> {
    let ranks = dice.order(count as usize);
    let bot = |(strategy, rank): (usize, usize)| {
        let style = MIX[strategy].id;
        let budget = match style {
            Style::Holder => dice.uniform(100.0, 300.0),
            Style::Tender | Style::Fighter => dice.uniform(200.0, 2_000.0),
            Style::Trader => dice.uniform(1_000.0, 5_000.0),
            Style::Whale | Style::Ring => dice.uniform(20_000.0, 100_000.0),
        };
        let leaves = !style.trades() && dice.uniform(0.0, 100.0) < leavers;
        let is_listed = (rank as f64) < f64::from(count) * airdrop / 100.0;
        Bot {
            style,
            arrives_on: dice.below(ARRIVAL_DAYS) as u32,
            leaves_on: if leaves { dice.between(ARRIVAL_DAYS, DAYS_IN_A_YEAR) as u32 } else { !0 },
            patience: dice.uniform(60.0, 240.0),
            mst: base_units(budget, decimals),
            purse: Purse::default(),
            airdrop: is_listed.then(|| signs_for_rank(rank as u32 + 1)),
            cards: Vec::new(),
            project: None,
            eggs_hatching: 0,
            account: Account { strategy, ..Account::default() },
        }
    };
    crowd::deal(&MIX, count).into_iter().zip(ranks).map(bot).collect()
}
