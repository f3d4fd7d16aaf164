//! Plays a field's waiting fights before they are sent, since each settle must name its opponent.

use serde::{Deserialize, Serialize};
use trine_rules::random::Dice;
use trine_rules::zodiac::arena::{Arena, Bout, FieldState, Search, Seat};
use trine_rules::zodiac::books::{Books, Purse};
use trine_rules::zodiac::card::CardState;
use trine_rules::zodiac::terms::Terms;

use crate::Address;

/// A seat's bytes as words, which cross from TypeScript much faster.
pub type SeatWords = [u64; size_of::<Seat>() / 8];

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Turn {
    owner: Address,
    mint: Address,
    bout: Bout,
    least_open: u8,
    seed: [u8; 32],
}

#[derive(Serialize, Deserialize)]
pub struct KnownCard {
    mint: Address,
    state: CardState,
}

#[derive(Serialize, Deserialize)]
pub struct Pairing {
    search: Search,
    opponent: Option<Address>,
}

pub struct Play<'a> {
    pub cards: Vec<KnownCard>,
    pub books: Books,
    pub terms: &'a Terms,
    pub now: i64,
}

impl Play<'_> {
    /// Ends before the first turn that the program would refuse.
    pub fn run(
        mut self,
        mut field: FieldState,
        seats: &[SeatWords],
        turns: &[Turn],
    ) -> Vec<Pairing> {
        let mut seats: Vec<Seat> = seats.iter().copied().map(bytemuck::cast).collect();
        let mut arena = Arena { field: &mut field, seats: &mut seats };
        turns.iter().map_while(|turn| self.settle(&mut arena, turn)).collect()
    }

    fn settle(&mut self, arena: &mut Arena, turn: &Turn) -> Option<Pairing> {
        let Turn { owner, mint, bout, least_open, seed } = turn;
        let Self { cards, books, terms, now } = self;
        let mut dice = Dice::new(*seed);
        let search =
            arena.field.search(arena.seats, bout, &owner.0, &mut dice, *least_open).ok()?;
        let opponent = search.seat.map(|seat| Address(arena.seats[seat as usize].mint));

        let place_of = |mint: &Address| cards.iter().position(|card| card.mint == *mint);
        let (ours, theirs) = (place_of(mint)?, opponent.as_ref().and_then(place_of));
        if let Some(theirs) = theirs {
            let pair = cards.get_disjoint_mut([ours, theirs]).ok()?.map(|card| &mut card.state);
            arena.fight(bout, pair, &mut dice, books, terms, *now).ok()?;
        } else {
            // Against an unknown card this only passes the turn on, and what follows is a guess.
            let card = &mut cards[ours].state;
            arena.call_off(bout, card, &mut Purse::default(), books, terms, *now).ok()?;
        }
        Some(Pairing { search, opponent })
    }
}
