//! What an NFT is, and what a buyer asks of one.

use super::{Refusal, Result};
use crate::ensure;
use crate::modragon::{Dragon, Egg, Element, ElementSet, Quality};
use crate::stargrid::{self, CounterState, Pace, Role};
use crate::zodiac::card::{CardState, Grade};
use crate::zodiac::stored;

stored! {
    pub enum Game {
        Zodiac,
        Stargrid,
        Modragon,
    }

    pub enum Kind {
        Dragon,
        Egg,
        Counter,
        Card,
    }

    /// StarGrid's element, under a name that a dragon's does not have.
    pub enum CounterElement {
        Water,
        Earth,
    }

    pub struct DragonTraits {
        pub quality: Quality,
        pub main: Element,
        /// The main element is one of them.
        pub elements: ElementSet,
        pub potential: u16,
        pub star: u8,
        pub level: u8,
        pub ability: u32,
        pub breedings: u8,
    }

    pub struct EggTraits {
        pub quality: Quality,
        /// The elements that its dragon can have.
        pub elements: ElementSet,
    }

    pub struct CounterTraits {
        pub element: CounterElement,
        pub role: Role,
        pub level: u32,
        /// Points not yet spent.
        pub points: u32,
        pub move_points: u32,
        pub defence: u32,
        pub luck: u32,
        pub attack: u32,
        /// It cannot log in before this.
        pub rests_until: i64,
    }

    pub struct CardTraits {
        pub sign: u8,
        pub grade: Grade,
        pub level: u8,
        pub attack_milli: u64,
        /// It cannot fight before this.
        pub rests_until: i64,
    }

    /// An NFT as it is now.
    pub enum Traits {
        Dragon { dragon: DragonTraits },
        Egg { egg: EggTraits },
        Counter { counter: CounterTraits },
        Card { card: CardTraits },
    }

    #[derive(Default)]
    pub struct DragonWants {
        pub quality: Option<Quality>,
        pub main: Option<Element>,
        /// It must have all of these.
        pub elements: ElementSet,
        pub min_potential: u16,
        pub min_star: u8,
        pub min_level: u8,
        pub min_ability: u32,
        pub max_breedings: Option<u8>,
    }

    #[derive(Default)]
    pub struct EggWants {
        pub quality: Option<Quality>,
        /// Its pool must have all of these.
        pub elements: ElementSet,
    }

    #[derive(Default)]
    pub struct CounterWants {
        pub element: Option<CounterElement>,
        pub role: Option<Role>,
        pub min_level: u32,
        pub min_points: u32,
        pub min_move_points: u32,
        pub min_defence: u32,
        pub min_luck: u32,
        pub min_attack: u32,
        /// Its rest must end by this time, or be over. So 0 asks for one that is rested.
        pub rested_by: Option<i64>,
    }

    #[derive(Default)]
    pub struct CardWants {
        pub sign: Option<u8>,
        pub grade: Option<Grade>,
        pub min_level: u8,
        pub min_attack_milli: u64,
        /// As for a Counter.
        pub rested_by: Option<i64>,
    }

    /// The least that a buyer accepts. `None` and 0 accept anything.
    pub enum Wants {
        Dragon { dragon: DragonWants },
        Egg { egg: EggWants },
        Counter { counter: CounterWants },
        Card { card: CardWants },
    }
}

impl Kind {
    pub fn game(self) -> Game {
        match self {
            Self::Dragon | Self::Egg => Game::Modragon,
            Self::Counter => Game::Stargrid,
            Self::Card => Game::Zodiac,
        }
    }
}

impl Traits {
    pub fn of_dragon(dragon: &Dragon) -> Self {
        let Dragon { quality, potential, star, level, ability, breedings, form, .. } = *dragon;
        let (main, elements) = (form.main, form.element_set());
        let dragon =
            DragonTraits { quality, main, elements, potential, star, level, ability, breedings };
        Self::Dragon { dragon }
    }

    pub fn of_egg(egg: Egg) -> Self {
        Self::Egg { egg: EggTraits { quality: egg.quality, elements: egg.pool } }
    }

    pub fn of_counter(counter: &CounterState, pace: &Pace) -> Self {
        let CounterState { role, move_points, defence, luck, attack, rests_until, .. } = *counter;
        let counter = CounterTraits {
            element: match counter.element {
                stargrid::Element::Water => CounterElement::Water,
                stargrid::Element::Earth => CounterElement::Earth,
            },
            role,
            level: counter.level(pace),
            points: counter.points(pace),
            move_points,
            defence,
            luck,
            attack,
            rests_until,
        };
        Self::Counter { counter }
    }

    pub fn of_card(card: &CardState) -> Self {
        let card = CardTraits {
            sign: card.stats.sign,
            grade: card.stats.grade,
            level: card.stats.level,
            attack_milli: card.stats.attack_milli,
            rests_until: card.cools_until.max(card.may_join_at),
        };
        Self::Card { card }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Dragon { .. } => Kind::Dragon,
            Self::Egg { .. } => Kind::Egg,
            Self::Counter { .. } => Kind::Counter,
            Self::Card { .. } => Kind::Card,
        }
    }
}

impl Wants {
    /// Accepts an NFT as it was `seen`, or better in every way.
    pub fn as_seen(seen: &Traits) -> Self {
        match *seen {
            Traits::Dragon { dragon: seen } => Self::Dragon {
                dragon: DragonWants {
                    quality: Some(seen.quality),
                    main: Some(seen.main),
                    elements: seen.elements,
                    min_potential: seen.potential,
                    min_star: seen.star,
                    min_level: seen.level,
                    min_ability: seen.ability,
                    max_breedings: Some(seen.breedings),
                },
            },
            Traits::Egg { egg: seen } => {
                Self::Egg { egg: EggWants { quality: Some(seen.quality), elements: seen.elements } }
            }
            Traits::Counter { counter: seen } => Self::Counter {
                counter: CounterWants {
                    element: Some(seen.element),
                    role: Some(seen.role),
                    min_level: seen.level,
                    min_points: seen.points,
                    min_move_points: seen.move_points,
                    min_defence: seen.defence,
                    min_luck: seen.luck,
                    min_attack: seen.attack,
                    rested_by: Some(seen.rests_until),
                },
            },
            Traits::Card { card: seen } => Self::Card {
                card: CardWants {
                    sign: Some(seen.sign),
                    grade: Some(seen.grade),
                    min_level: seen.level,
                    min_attack_milli: seen.attack_milli,
                    rested_by: Some(seen.rests_until),
                },
            },
        }
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Dragon { .. } => Kind::Dragon,
            Self::Egg { .. } => Kind::Egg,
            Self::Counter { .. } => Kind::Counter,
            Self::Card { .. } => Kind::Card,
        }
    }

    pub fn check(&self, traits: &Traits, now: i64) -> Result<()> {
        let rested = |by: Option<i64>, until: i64| by.is_none_or(|by| until <= by.max(now));
        let met = match (self, traits) {
            (Self::Dragon { dragon: wants }, Traits::Dragon { dragon }) => {
                is(wants.quality, dragon.quality)
                    && is(wants.main, dragon.main)
                    && has_all(dragon.elements, wants.elements)
                    && dragon.potential >= wants.min_potential
                    && dragon.star >= wants.min_star
                    && dragon.level >= wants.min_level
                    && dragon.ability >= wants.min_ability
                    && wants.max_breedings.is_none_or(|most| dragon.breedings <= most)
            }
            (Self::Egg { egg: wants }, Traits::Egg { egg }) => {
                is(wants.quality, egg.quality) && has_all(egg.elements, wants.elements)
            }
            (Self::Counter { counter: wants }, Traits::Counter { counter }) => {
                is(wants.element, counter.element)
                    && is(wants.role, counter.role)
                    && counter.level >= wants.min_level
                    && counter.points >= wants.min_points
                    && counter.move_points >= wants.min_move_points
                    && counter.defence >= wants.min_defence
                    && counter.luck >= wants.min_luck
                    && counter.attack >= wants.min_attack
                    && rested(wants.rested_by, counter.rests_until)
            }
            (Self::Card { card: wants }, Traits::Card { card }) => {
                is(wants.sign, card.sign)
                    && is(wants.grade, card.grade)
                    && card.level >= wants.min_level
                    && card.attack_milli >= wants.min_attack_milli
                    && rested(wants.rested_by, card.rests_until)
            }
            _ => return Err(Refusal::OtherKind),
        };
        ensure(met, Refusal::NotAsWanted)
    }
}

fn is<T: PartialEq>(wanted: Option<T>, found: T) -> bool {
    wanted.is_none_or(|wanted| wanted == found)
}

fn has_all(set: ElementSet, wanted: ElementSet) -> bool {
    set.union(wanted) == set
}
