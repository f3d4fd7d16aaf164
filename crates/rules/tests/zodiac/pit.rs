//! One field, played on the rules alone.

use std::collections::VecDeque;

use bytemuck::Zeroable;
use trine_rules::random::Dice;
use trine_rules::time::TimeScale;
use trine_rules::zodiac::Result;
use trine_rules::zodiac::arena::{Arena, Bout, Duel, FieldKind, FieldState, Seat};
use trine_rules::zodiac::books::{Books, Purse};
use trine_rules::zodiac::card::{CardState, Grade, Stats};
use trine_rules::zodiac::care;
use trine_rules::zodiac::terms::{Formula, Terms};

pub fn terms() -> Terms {
    Terms {
        formula: Formula::default(),
        time_scale: TimeScale::REAL,
        mst_decimals: 6,
        usdt_decimals: 6,
    }
}

pub fn stats(sign: u8, attack: u64) -> Stats {
    Stats { sign, grade: Grade::Bronze, level: 1, attack_milli: attack * 1_000 }
}

#[derive(Clone, Copy, Debug)]
pub enum Action {
    Join,
    Challenge([u8; 32]),
    Shield,
    Drink,
    Upgrade,
    Leave,
    Release,
    ApplyBoosts,
}

/// The opponent and the fight, if there was one.
pub type Outcome = Option<(usize, Duel)>;

#[derive(Clone)]
pub struct Pit {
    pub field: FieldState,
    pub seats: Vec<Seat>,
    pub cards: Vec<CardState>,
    pub books: Books,
    pub pending: VecDeque<(usize, Bout, [u8; 32], u8)>,
    pub now: i64,
    purse: Purse,
}

/// Each wallet owns two cards.
pub fn owner_of(card: usize) -> [u8; 32] {
    [(card / 2) as u8 + 1; 32]
}

impl Pit {
    pub fn new(kind: FieldKind, cards: impl IntoIterator<Item = Stats>) -> Self {
        let mut books = Books::new(0, 0, 0).unwrap();
        let cards = cards
            .into_iter()
            .map(|stats| books.mine.add_card(stats, &terms(), 0).unwrap())
            .collect();
        let purse = Purse { props: [u32::MAX; 6], ..Purse::default() };
        Self {
            field: FieldState::new(kind),
            seats: vec![],
            cards,
            books,
            pending: VecDeque::new(),
            now: 0,
            purse,
        }
    }

    /// A refused action changes nothing, as in a transaction.
    pub fn act(&mut self, card: usize, action: Action) -> Result<()> {
        let mut next = self.clone();
        next.try_act(card, action)?;
        *self = next;
        Ok(())
    }

    fn try_act(&mut self, index: usize, action: Action) -> Result<()> {
        let Self { field, seats, cards, books, pending, now, purse } = self;
        if let Action::Join = action {
            seats.resize(field.seats_after_join()? as usize, Seat::zeroed());
        }
        let (card, terms, now) = (&mut cards[index], &terms(), *now);
        let arena = &mut Arena { field, seats };
        match action {
            Action::Join => {
                arena.join(card, [index as u8; 32], owner_of(index), terms, now).map(drop)
            }
            Action::Challenge(seed) => {
                pending.push_back((
                    index,
                    arena.field.challenge(card, now + 30, books, terms, now)?,
                    seed,
                    arena.field.least_open(),
                ));
                Ok(())
            }
            Action::Shield => arena.shield(card, purse, &terms.formula),
            Action::Drink => care::drink(card, Some(arena), purse, books, terms, now),
            Action::Upgrade => {
                care::upgrade(card, u64::MAX, Some(arena), books, terms, now).map(drop)
            }
            Action::Leave => arena.leave(card, terms, now),
            Action::Release => arena.release(card, &mut books.mine, terms, now),
            Action::ApplyBoosts => arena.apply_boosts(card, &mut books.mine, terms, now),
        }
    }

    /// Settles the oldest challenge.
    pub fn settle(&mut self) -> Option<Outcome> {
        let Self { field, seats, cards, books, pending, now, purse } = self;
        let (challenger, bout, seed, least_open) = pending.pop_front()?;
        let mut dice = Dice::new(seed);
        let search =
            field.search(seats, &bout, &owner_of(challenger), &mut dice, least_open).unwrap();
        let opponent = search.seat.map(|seat| usize::from(seats[seat as usize].mint[0]));
        let mut arena = Arena { field, seats };
        let Some(opponent) = opponent else {
            arena.call_off(&bout, &mut cards[challenger], purse, books, &terms(), *now).unwrap();
            return Some(None);
        };
        let pair = cards.get_disjoint_mut([challenger, opponent]).unwrap();
        Some(Some((opponent, arena.fight(&bout, pair, &mut dice, books, &terms(), *now).unwrap())))
    }
}
