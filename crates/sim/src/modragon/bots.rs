//! Who plays MODragon.

use trine_rules::modragon::handbook::FormCounts;
use trine_rules::modragon::{FORMS, Ranch};
use trine_rules::random::Dice;

use crate::crowd::{self, Account, Luck, Strategy};
use crate::outcome::base_units;

const RING_WALLETS: usize = 20;
const ARRIVAL_DAYS: u64 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Keeper,
    Trainer,
    Breeder,
    Whale,
    Ring,
}

pub const MIX: [Strategy<Style>; 5] = [
    Strategy {
        id: Style::Keeper,
        name: "Keeper",
        kind: "honest",
        percent: 50,
        play: "Brings 15 to 60 GEM. Buys one egg whether or not it pays, and sells its stones.",
    },
    Strategy {
        id: Style::Trainer,
        name: "Trainer",
        kind: "honest",
        percent: 30,
        play: "Brings 50 to 600 GEM. Buys eggs, levels and stars when they pay.",
    },
    Strategy {
        id: Style::Breeder,
        name: "Breeder",
        kind: "honest",
        percent: 17,
        play: "A trainer that also breeds when it pays.",
    },
    Strategy {
        id: Style::Whale,
        name: "Whale",
        kind: "whale",
        percent: 1,
        play: "A breeder with 5,000 to 20,000 GEM.",
    },
    Strategy {
        id: Style::Ring,
        name: "Ring",
        kind: "colluding",
        percent: 2,
        play: "Twenty breeders that fill one wallet's handbook with their new forms.",
    },
];

pub struct Bot {
    pub style: Style,
    pub arrives_on: u32,
    /// The days within which a purchase must pay back.
    pub patience: f64,
    pub gem: u64,
    pub stones: [u64; 5],
    pub ranch: Ranch,
    pub forms: Box<FormCounts>,
    pub eggs_bought: u32,
    /// Its stationed dragons.
    pub dragons: Vec<usize>,
    /// The wallet whose handbook it fills.
    pub leader: usize,
    pub account: Account,
    /// The stones that its handbook bonus has mined.
    pub handbook_stones: f64,
}

pub fn populate(count: u32, gem_decimals: u8, dice: &mut Dice) -> Vec<Bot> {
    let dealt = crowd::deal(&MIX, count);
    let first_of_ring = dealt.iter().position(|&it| MIX[it].id == Style::Ring).unwrap_or(0);
    let bot = |(id, &strategy): (usize, &usize)| {
        let style = MIX[strategy].id;
        let budget = match style {
            Style::Keeper => dice.uniform(15.0, 60.0),
            Style::Whale => dice.uniform(5_000.0, 20_000.0),
            _ => dice.uniform(50.0, 600.0),
        };
        Bot {
            style,
            arrives_on: dice.below(ARRIVAL_DAYS) as u32,
            patience: dice.uniform(60.0, 240.0),
            gem: base_units(budget, gem_decimals),
            stones: [0; 5],
            ranch: Ranch::default(),
            forms: Box::new([0; FORMS]),
            eggs_bought: 0,
            dragons: Vec::new(),
            leader: if style == Style::Ring {
                id - (id - first_of_ring) % RING_WALLETS
            } else {
                id
            },
            account: Account { strategy, ..Account::default() },
            handbook_stones: 0.0,
        }
    };
    dealt.iter().enumerate().map(bot).collect()
}
