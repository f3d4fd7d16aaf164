//! Who plays StarGrid.

use trine_rules::random::Dice;
use trine_rules::stargrid::{CounterState, Element, Grid, Hex, PlayerState, StakeState, Tokens};

use crate::crowd::{self, Account, Luck, Strategy};

const ARRIVAL_DAYS: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Casual,
    Producer,
    Marker,
    Raider,
    Whale,
    Ring,
}

pub const MIX: [Strategy<Style>; 6] = [
    Strategy {
        id: Style::Casual,
        name: "Casual",
        kind: "honest",
        percent: 45,
        play: "Comes once a week to sell its earnings and prepay seven periods.",
    },
    Strategy {
        id: Style::Producer,
        name: "Producer",
        kind: "honest",
        percent: 30,
        play: "Comes daily, approves two wallets, and founds planets when they pay.",
    },
    Strategy {
        id: Style::Marker,
        name: "Marker",
        kind: "honest",
        percent: 10,
        play: "A producer that marks its neighbours' planets when it is short of land.",
    },
    Strategy {
        id: Style::Raider,
        name: "Raider",
        kind: "honest",
        percent: 10,
        play: "A producer that, if it draws the role, attacks up to 8 times a day.",
    },
    Strategy {
        id: Style::Whale,
        name: "Whale",
        kind: "whale",
        percent: 1,
        play: "A producer that fills its Driver at a loss for 60 days, to outgrow the rest.",
    },
    Strategy {
        id: Style::Ring,
        name: "Ring",
        kind: "colluding",
        percent: 4,
        play: "Eleven allied wallets that mark and raid only outsiders, around the clock.",
    },
];

impl Style {
    pub fn visits_every_days(self) -> u8 {
        if self == Self::Casual { 7 } else { 1 }
    }

    pub fn actions_a_day(self) -> u32 {
        match self {
            Self::Casual => 0,
            Self::Producer | Self::Whale => 1,
            Self::Marker => 3,
            Self::Raider => 8,
            Self::Ring => 20,
        }
    }

    pub fn marks(self) -> bool {
        matches!(self, Self::Marker | Self::Ring)
    }

    pub fn raids(self) -> bool {
        matches!(self, Self::Raider | Self::Ring)
    }
}

/// What one bot put into a feature and got from it, in whole USDT.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    pub uses: u64,
    pub spent: f64,
    pub returned: f64,
}

#[derive(Clone, Copy, Default)]
pub struct Tallies {
    pub staking: Tally,
    pub burning: Tally,
    pub planets: Tally,
    pub marks: Tally,
    pub trust: Tally,
    pub raids: Tally,
}

pub struct Bot {
    pub style: Style,
    pub arrives_on: u32,
    /// The days within which a planet must pay back.
    pub patience: f64,
    /// How much more than its cost an EN must yield.
    pub margin: f64,
    pub state: PlayerState,
    pub counter: CounterState,
    pub stake: Option<StakeState>,
    pub home: Option<Hex>,
    /// The part of what is on hold that was looted.
    pub loot: Tokens,
    /// The capacity of its own element that its marks hold.
    pub marked_land: u64,
    pub account: Account,
    pub tallies: Tallies,
}

pub fn populate(count: u32, grid: &Grid, dice: &mut Dice) -> Vec<Bot> {
    let bot = |strategy: usize| Bot {
        style: MIX[strategy].id,
        arrives_on: dice.below(ARRIVAL_DAYS) as u32,
        patience: dice.uniform(60.0, 240.0),
        margin: dice.uniform(0.0, 0.5),
        state: PlayerState::new(grid),
        counter: CounterState::new(Element::ALL[dice.below(2) as usize]),
        stake: None,
        home: None,
        loot: Tokens::default(),
        marked_land: 0,
        account: Account { strategy, ..Account::default() },
        tallies: Tallies::default(),
    };
    crowd::deal(&MIX, count).into_iter().map(bot).collect()
}
