//! A card, and the limits of its attack.

use super::arena::Seating;
use super::market::Listing;
use super::terms::Formula;
use super::{Refusal, Result};
use crate::pool::Share;

pub const SIGNS: u8 = 12;
/// By rank, from 1.
pub const SIGN_NAMES: [&str; SIGNS as usize] = [
    "Rat", "Rabbit", "Chicken", "Pig", "Sheep", "Dog", "Monkey", "Horse", "Ox", "Snake", "Tiger",
    "Dragon",
];
pub const TOP_LEVEL: u8 = 9;
/// Attack is kept in thousandths.
pub const MILLI: u64 = 1_000;

stored! {
    pub enum Grade {
        Bronze,
        Silver,
        Platinum,
        Gold,
    }

    /// What a card fights with.
    pub struct Stats {
        /// The sign's rank, from 1 (rat) to 12 (dragon).
        pub sign: u8,
        pub grade: Grade,
        pub level: u8,
        pub attack_milli: u64,
    }

    /// Where a card's NFT is. In a field or on the market, the program holds it.
    pub enum Place {
        Wallet,
        Field { seating: Seating },
        Market { listing: Listing },
    }

    pub struct CardState {
        pub stats: Stats,
        /// The card's part of the mining pool. Its weight is the card's attack.
        pub share: Share,
        pub next_drink_at: i64,
        /// Until then the card can neither attack nor be attacked.
        pub cools_until: i64,
        pub may_join_at: i64,
        pub place: Place,
    }
}

impl Grade {
    pub fn name(self) -> &'static str {
        ["Bronze", "Silver", "Platinum", "Gold"][self as usize]
    }

    pub fn letters(self) -> &'static str {
        ["B", "A", "S", "SS"][self as usize]
    }
}

impl Stats {
    pub fn sign_name(&self) -> &'static str {
        SIGN_NAMES[usize::from(self.sign.clamp(1, SIGNS) - 1)]
    }

    pub fn ceiling_milli(&self, formula: &Formula) -> u64 {
        formula.times_f(formula.ceiling, self.sign, self.grade)
            << (self.level.clamp(1, TOP_LEVEL) - 1)
    }

    /// Adds to the attack, as far as the ceiling allows.
    pub fn gain(&mut self, gain_milli: u64, formula: &Formula) {
        self.attack_milli =
            self.attack_milli.saturating_add(gain_milli).min(self.ceiling_milli(formula));
    }
}

impl CardState {
    /// A card in its owner's wallet that has not joined the mining pool.
    pub fn new(stats: Stats) -> Self {
        let share = Share::default();
        Self {
            stats,
            share,
            next_drink_at: 0,
            cools_until: 0,
            may_join_at: 0,
            place: Place::Wallet,
        }
    }

    pub fn ensure_in_wallet(&self) -> Result<()> {
        match self.place {
            Place::Wallet => Ok(()),
            Place::Field { .. } => Err(Refusal::CardInField),
            Place::Market { .. } => Err(Refusal::CardListed),
        }
    }

    pub fn seating(&self) -> Result<&Seating> {
        match &self.place {
            Place::Field { seating } => Ok(seating),
            _ => Err(Refusal::NotInField),
        }
    }

    pub(super) fn seating_mut(&mut self) -> Result<&mut Seating> {
        match &mut self.place {
            Place::Field { seating } => Ok(seating),
            _ => Err(Refusal::NotInField),
        }
    }

    pub fn listing(&self) -> Result<Listing> {
        match self.place {
            Place::Market { listing } => Ok(listing),
            _ => Err(Refusal::NotListed),
        }
    }
}
