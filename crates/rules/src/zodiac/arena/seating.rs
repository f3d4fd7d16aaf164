use super::seat::NONE;
use super::{FieldKind, FieldState};
use crate::ensure;
use crate::zodiac::care::Boost;
use crate::zodiac::{Refusal, Result};

stored! {
    #[derive(Default)]
    pub struct WaitingBoost {
        pub boost: Boost,
        /// The first challenge that sees it.
        pub from: u32,
    }

    #[derive(Default)]
    pub struct BoostQueue {
        pub count: u8,
        /// Oldest first. There is room for every upgrade and one drink.
        pub slots: [WaitingBoost; 9],
    }

    /// A card's stay in a field. Each `from` is a stamp: the first challenge that sees the change.
    pub struct Seating {
        /// An exit or a boost is waiting for somebody to apply it.
        pub waiting: bool,
        pub field: FieldKind,
        pub seat: u32,
        pub may_leave_at: i64,
        /// The card's own challenge has not been settled.
        pub challenging: bool,
        pub joined_from: u32,
        pub shielded_from: Option<u32>,
        /// A shield that the card's unsettled challenge ends if it finds an opponent.
        pub ended_shield_from: Option<u32>,
        pub leaving_from: Option<u32>,
        /// None if no boost is waiting, which keeps the usual card cheap to read and write.
        pub boosts: Option<BoostQueue>,
    }
}

impl Seating {
    pub(super) fn new(field: &FieldState, seat: u32, may_leave_at: i64) -> Self {
        Self {
            waiting: false,
            field: field.kind,
            seat,
            may_leave_at,
            challenging: false,
            joined_from: field.challenges,
            shielded_from: None,
            ended_shield_from: None,
            leaving_from: None,
            boosts: None,
        }
    }

    pub fn waiting_boosts(&self) -> &[WaitingBoost] {
        self.boosts.as_ref().and_then(|queue| queue.slots.get(..queue.count.into())).unwrap_or(&[])
    }

    pub fn ensure_staying(&self) -> Result<()> {
        ensure(self.leaving_from.is_none(), Refusal::CardLeaving)
    }

    fn drink_from(&self) -> Option<u32> {
        self.waiting_boosts()
            .iter()
            .find(|waiting| waiting.boost == Boost::Drink)
            .map(|drink| drink.from)
    }

    pub(super) fn push(&mut self, waiting: WaitingBoost) -> Result<()> {
        // With one drink at most, the card crosses its band's edge once at most, which a seat can hold.
        ensure(
            waiting.boost != Boost::Drink || self.drink_from().is_none(),
            Refusal::DrinkWaiting,
        )?;
        let queue = self.boosts.get_or_insert_default();
        queue.slots[usize::from(queue.count)] = waiting;
        queue.count += 1;
        Ok(())
    }

    pub(super) fn pop_ripe(&mut self, settled: u32) -> Option<Boost> {
        let first = *self.waiting_boosts().first().filter(|first| first.from <= settled)?;
        let mut queue = self.boosts?;
        queue.slots.copy_within(1.., 0);
        queue.count -= 1;
        self.boosts = (queue.count > 0).then_some(queue);
        Some(first.boost)
    }

    /// The challenges that can draw the card, from the first number up to the second. `fits` says
    /// whether the card is in its band before its waiting drink and after it.
    pub(super) fn open_span(&self, fits: [bool; 2]) -> (u32, u32) {
        let drink_from = self.drink_from().unwrap_or(NONE);
        let (fits_from, fits_until) = match fits {
            [true, true] => (0, NONE),
            [true, false] => (0, drink_from),
            [false, true] => (drink_from, NONE),
            [false, false] => (0, 0),
        };
        let closings = [self.shielded_from, self.ended_shield_from, self.leaving_from];
        (self.joined_from.max(fits_from), closings.into_iter().flatten().fold(fits_until, u32::min))
    }
}
