//! PK: cards sit in a field, and a challenger fights one drawn at random.
//!
//! A draw's randomness is public before the fight is settled, so nothing sent in between may
//! matter. Three things see to that:
//!
//! - A field numbers its challenges, and they are settled in that order.
//! - Every change that an owner asks for is *stamped* with the next challenge number. It does not
//!   exist for an earlier challenge, and it holds for every later one whether or not anybody has
//!   applied it yet. So no change waits for an idle field, and no fight waits for a change.
//! - What a challenge does to its own card's seat (the cooldown, the end of a shield) is written
//!   when it is settled, which is after the earlier challenges that must not see it.
//!
//! The stamps live on the card. A [`Seat`] is a summary of them, so that an opponent can be drawn
//! from one account.

mod fight;
mod seat;
mod seating;

pub use fight::{
    Bout, CHALLENGE_FEE_MST, COOLDOWN_SECS, Duel, LEAVE_AFTER_COOLDOWN_SECS, LOSS_PCT,
    MOST_OPEN_NEEDED, PROBES, Search, WIN_PCT, duel,
};
pub use seat::Seat;
pub use seating::{BoostQueue, Seating, WaitingBoost};

use super::books::Purse;
use super::card::{CardState, MILLI, Place};
use super::care::Boost;
use super::mining::Mine;
use super::shop::Prop;
use super::terms::{Formula, Terms};
use super::{Refusal, Result};
use crate::ensure;
use crate::time::HOUR;

/// Names a fight in the seed of its dice.
pub const PURPOSE: &[u8] = b"fight";
/// Bounds the scan for an opponent, and so the cost of a fight.
pub const MAX_SEATS: u32 = 16_384;
/// The most seats' worth of rent that a joiner pays to add one.
pub const MAX_SEATS_CHARGED: u64 = 10;
/// How long a card that has not attacked must stay.
pub const STAY_SECS: u32 = 6 * HOUR;
pub const REJOIN_SECS: u32 = 2 * HOUR;
/// How many cards a studio keeps seated in the Willful field, so that no ring is alone there.
pub const HOUSE_CARDS: u32 = 50;

stored! {
    pub enum FieldKind {
        Primary,
        Intermediate,
        Senior,
        Master,
        Willful,
    }

    pub struct FieldState {
        pub kind: FieldKind,
        /// The length of the seat table, vacant seats included.
        pub seats: u32,
        pub cards: u32,
        /// The seat vacated last, or `u32::MAX` if none is vacant.
        pub vacant_seat: u32,
        /// Challenges made so far, which is the next one's number.
        pub challenges: u32,
        /// Challenges settled so far, which is the number of the one whose turn it is.
        pub settled: u32,
    }
}

impl FieldKind {
    pub const ALL: [Self; 5] =
        [Self::Primary, Self::Intermediate, Self::Senior, Self::Master, Self::Willful];

    /// The least whole attack that the field takes, and the least that is too much.
    pub fn band(self) -> (u64, Option<u64>) {
        match self {
            Self::Primary => (50, Some(1_000)),
            Self::Intermediate => (1_000, Some(10_000)),
            Self::Senior => (10_000, Some(100_000)),
            Self::Master => (100_000, None),
            Self::Willful => (0, None),
        }
    }

    pub fn takes(self, attack_milli: u64) -> bool {
        let (attack, (least, limit)) = (attack_milli / MILLI, self.band());
        attack >= least && limit.is_none_or(|limit| attack < limit)
    }
}

impl FieldState {
    pub fn new(kind: FieldKind) -> Self {
        Self { kind, seats: 0, cards: 0, vacant_seat: seat::NONE, challenges: 0, settled: 0 }
    }

    /// How long the seat table must be for one more card to join.
    pub fn seats_after_join(&self) -> Result<u32> {
        ensure(self.cards < MAX_SEATS, Refusal::FieldFull)?;
        Ok(self.seats.max(self.cards + 1))
    }
}

/// What a joiner pays to add a seat: the `shortfall` of the longer field's rent. That is one
/// `seat_rent` unless the rate has changed, but after a rise it covers every earlier seat too.
pub fn growth_charge(shortfall: u64, seat_rent: u64) -> Result<u64> {
    ensure(shortfall <= seat_rent.saturating_mul(MAX_SEATS_CHARGED), Refusal::FieldRentShort)?;
    Ok(shortfall)
}

impl CardState {
    pub fn ensure_can_join(&self, kind: FieldKind, now: i64) -> Result<()> {
        self.ensure_in_wallet()?;
        ensure(kind.takes(self.stats.attack_milli), Refusal::OutOfBand)?;
        ensure(now >= self.may_join_at, Refusal::RejoinTooSoon)
    }

    /// Whether the card fits its field, counting the boosts that it has paid for.
    pub fn in_band(&self, formula: &Formula) -> Result<bool> {
        Ok(self.seating()?.field.takes(self.boosted(formula).attack_milli))
    }

    pub fn ensure_can_leave(&self, formula: &Formula, now: i64) -> Result<()> {
        let seating = self.seating()?;
        seating.ensure_staying()?;
        ensure(!seating.challenging, Refusal::ChallengePending)?;
        ensure(now >= seating.may_leave_at || !self.in_band(formula)?, Refusal::LeaveTooSoon)
    }
}

/// A field and its seat table.
pub struct Arena<'a> {
    pub field: &'a mut FieldState,
    pub seats: &'a mut [Seat],
}

impl Arena<'_> {
    /// Seats a card. The table must be [`FieldState::seats_after_join`] long.
    pub fn join(
        &mut self,
        card: &mut CardState,
        mint: [u8; 32],
        owner: [u8; 32],
        terms: &Terms,
        now: i64,
    ) -> Result<u32> {
        card.ensure_can_join(self.field.kind, now)?;
        let seats = self.field.seats_after_join()?;
        let index = if seats > self.field.seats {
            self.field.seats
        } else {
            let index = self.field.vacant_seat;
            self.field.vacant_seat = self.seats[index as usize].next_vacant();
            index
        };
        self.field.seats = seats;
        self.field.cards += 1;
        self.seats[index as usize] = Seat { mint, owner, ..Seat::vacant(seat::NONE) };
        let may_leave_at = terms.time_scale.after(now, STAY_SECS);
        card.place = Place::Field { seating: Seating::new(self.field, index, may_leave_at) };
        self.sync(card, &terms.formula)?;
        Ok(index)
    }

    /// Uses a War-free card, which lasts until this card next attacks or leaves.
    pub fn shield(
        &mut self,
        card: &mut CardState,
        purse: &mut Purse,
        formula: &Formula,
    ) -> Result<()> {
        let seating = self.seating_of(card)?;
        seating.ensure_staying()?;
        ensure(seating.shielded_from.is_none(), Refusal::AlreadyShielded)?;
        purse.use_prop(Prop::WarFreeCard)?;
        seating.shielded_from = Some(self.field.challenges);
        self.sync(card, formula)
    }

    /// Takes the card out of every later draw. [`Self::release`] then frees it.
    pub fn leave(&mut self, card: &mut CardState, terms: &Terms, now: i64) -> Result<()> {
        card.ensure_can_leave(&terms.formula, now)?;
        let wait_secs = if card.in_band(&terms.formula)? { REJOIN_SECS } else { 0 };
        card.may_join_at = terms.time_scale.after(now, wait_secs);
        self.seating_of(card)?.leaving_from = Some(self.field.challenges);
        self.sync(card, &terms.formula)
    }

    /// Frees a leaving card, once no unsettled challenge could draw it.
    pub fn release(
        &mut self,
        card: &mut CardState,
        mine: &mut Mine,
        terms: &Terms,
        now: i64,
    ) -> Result<()> {
        let seating = self.seating_of(card)?;
        let (index, leaving_from) =
            (seating.seat, seating.leaving_from.ok_or(Refusal::NotLeaving)?);
        ensure(leaving_from <= self.field.settled, Refusal::EarlierFightsPending)?;
        self.apply_ripe(card, &terms.formula)?;
        self.seats[index as usize] = Seat::vacant(self.field.vacant_seat);
        self.field.vacant_seat = index;
        self.field.cards -= 1;
        card.place = Place::Wallet;
        mine.reweigh(card, terms, now)
    }

    /// Applies the boosts whose earlier challenges have all been settled, so that they count for
    /// mining. A fight applies them too, so this never changes one.
    pub fn apply_boosts(
        &mut self,
        card: &mut CardState,
        mine: &mut Mine,
        terms: &Terms,
        now: i64,
    ) -> Result<()> {
        let first =
            *self.seating_of(card)?.waiting_boosts().first().ok_or(Refusal::NothingWaiting)?;
        ensure(first.from <= self.field.settled, Refusal::EarlierFightsPending)?;
        self.apply_ripe(card, &terms.formula)?;
        self.sync(card, &terms.formula)?;
        mine.reweigh(card, terms, now)
    }

    pub(super) fn stamp_boost(
        &mut self,
        card: &mut CardState,
        boost: Boost,
        formula: &Formula,
    ) -> Result<()> {
        self.apply_ripe(card, formula)?;
        self.seating_of(card)?.push(WaitingBoost { boost, from: self.field.challenges })?;
        self.apply_ripe(card, formula)?;
        self.sync(card, formula)
    }

    fn apply_ripe(&self, card: &mut CardState, formula: &Formula) -> Result<()> {
        while let Some(boost) = self.seating_of(card)?.pop_ripe(self.field.settled) {
            card.stats.boost(boost, formula);
        }
        Ok(())
    }

    fn seating_of<'c>(&self, card: &'c mut CardState) -> Result<&'c mut Seating> {
        let seating = card.seating_mut()?;
        ensure(seating.field == self.field.kind, Refusal::WrongField)?;
        Ok(seating)
    }

    /// Writes a card's stamps to its seat. Every change to a seated card ends here.
    fn sync(&mut self, card: &mut CardState, formula: &Formula) -> Result<()> {
        let fits = [card.stats, card.boosted(formula)]
            .map(|stats| self.field.kind.takes(stats.attack_milli));
        let cools_until = card.cools_until;
        let seating = self.seating_of(card)?;
        seating.waiting = seating.leaving_from.is_some() || seating.boosts.is_some();
        let seat = &mut self.seats[seating.seat as usize];
        (seat.open_from, seat.closed_from) = seating.open_span(fits);
        seat.cools_until = cools_until;
        Ok(())
    }
}
