use super::seat::NONE;
use super::{Arena, FieldKind, FieldState, MAX_SEATS, Seat};
use crate::draw::expires_at;
use crate::ensure;
use crate::random::Dice;
use crate::time::{HOUR, MINUTE};
use crate::zodiac::books::{Books, Purse};
use crate::zodiac::card::{CardState, Stats};
use crate::zodiac::money::Currency;
use crate::zodiac::shop::Prop;
use crate::zodiac::terms::{Formula, Terms};
use crate::zodiac::{Refusal, Result};

pub const CHALLENGE_FEE_MST: u64 = 10;
/// From the time that the challenge's draw is due.
pub const COOLDOWN_SECS: u32 = HOUR;
pub const LEAVE_AFTER_COOLDOWN_SECS: u32 = 10 * MINUTE;
/// Of the loser's attack before the fight.
pub const WIN_PCT: u64 = 12;
pub const LOSS_PCT: u64 = 10;
/// Random seats tried before the table is scanned. With a tenth of the seats open, about one fight
/// in 850 needs the scan.
pub const PROBES: u8 = 64;
/// The most open cards that a challenge can need. See [`FieldState::least_open`].
pub const MOST_OPEN_NEEDED: u8 = 16;

stored! {
    /// What a challenge freezes.
    pub struct Bout {
        pub field: FieldKind,
        /// Its turn among the field's challenges, from 0.
        pub number: u32,
        /// The length of the seat table when it was made.
        pub seats: u32,
        pub made_at: i64,
        /// The end of the challenger's cooldown, if there is a fight.
        pub cools_until: i64,
        /// In base units of MST.
        pub fee: u64,
    }

    /// How an opponent was drawn.
    pub struct Search {
        /// Random seats tried, the opponent's included.
        pub probes: u8,
        /// How many open seats the scan chose among, if every probe missed.
        pub scanned_open: Option<u32>,
        /// None if no card could be attacked.
        pub seat: Option<u32>,
    }

    pub struct Duel {
        pub challenger_before: Stats,
        pub opponent_before: Stats,
        pub challenger_won: bool,
        pub challenger_after: Stats,
        pub opponent_after: Stats,
    }
}

/// The challenger wins with probability exactly A / (A + B).
pub fn duel(challenger: Stats, opponent: Stats, formula: &Formula, dice: &mut Dice) -> Duel {
    let total = challenger.attack_milli.saturating_add(opponent.attack_milli);
    Duel::decided(challenger, opponent, dice.chance(challenger.attack_milli, total), formula)
}

impl Duel {
    /// What a fight does to both cards, given who wins.
    pub fn decided(
        challenger: Stats,
        opponent: Stats,
        challenger_won: bool,
        formula: &Formula,
    ) -> Self {
        let (mut challenger_after, mut opponent_after) = (challenger, opponent);
        let (winner, loser) = if challenger_won {
            (&mut challenger_after, &mut opponent_after)
        } else {
            (&mut opponent_after, &mut challenger_after)
        };
        winner.gain(loser.attack_milli.saturating_mul(WIN_PCT) / 100, formula);
        // Rounded down, so that no attack reaches zero and every card keeps a chance.
        loser.attack_milli -= loser.attack_milli.saturating_mul(LOSS_PCT) / 100;
        Self {
            challenger_before: challenger,
            opponent_before: opponent,
            challenger_won,
            challenger_after,
            opponent_after,
        }
    }
}

impl Search {
    /// Too few open cards are recorded as none.
    const NOBODY: Self = Self { probes: PROBES, scanned_open: Some(0), seat: None };

    /// Rolls `dice` as the search did, so that [`duel`] can follow with no seat table. Returns
    /// whether the rolls agree with the record.
    pub fn replay(&self, bout: &Bout, dice: &mut Dice) -> bool {
        let last_probe =
            (0..self.probes).fold(None, |_, _| Some(dice.below(bout.seats.into()) as u32));
        match self.scanned_open {
            None => self.probes <= PROBES && self.seat.is_some() && self.seat == last_probe,
            Some(open) => {
                dice.below(open.into());
                self.probes == PROBES && self.seat.is_some() == (open > 0)
            }
        }
    }
}

impl FieldState {
    /// How many cards must be open to a challenge made now: half of those past the third, up to a limit.
    /// Wallets that leave one partner open at a time would otherwise choose their opponents.
    pub fn least_open(&self) -> u8 {
        (self.cards.saturating_sub(3) / 2).min(MOST_OPEN_NEEDED.into()) as u8
    }

    /// Draws uniformly from the seats that are open to `bout`, whose turn it must be. It finds
    /// nobody if they are fewer than `least_open`, as that was when the challenge was made.
    pub fn search(
        &self,
        seats: &[Seat],
        bout: &Bout,
        challenger: &[u8; 32],
        dice: &mut Dice,
        least_open: u8,
    ) -> Result<Search> {
        ensure(bout.field == self.kind, Refusal::WrongField)?;
        ensure(bout.number == self.settled, Refusal::EarlierFightsPending)?;
        let seats = seats
            .get(..bout.seats as usize)
            .filter(|seats| !seats.is_empty())
            .ok_or(Refusal::WrongField)?;
        for probes in 1..=PROBES {
            let index = dice.below(bout.seats.into()) as u32;
            if seats[index as usize].is_open_to(bout, challenger) {
                // Counting on from an open seat ends soon wherever the open ones lie.
                let (before, after) = seats.split_at(index as usize);
                let lacking = still_lacking(after, *bout, *challenger, least_open);
                if still_lacking(before, *bout, *challenger, lacking) > 0 {
                    return Ok(Search::NOBODY);
                }
                return Ok(Search { probes, scanned_open: None, seat: Some(index) });
            }
        }
        let search = scan(seats, *bout, *challenger, dice);
        Ok(if search.scanned_open < Some(least_open.into()) { Search::NOBODY } else { search })
    }
}

/// How many of `wanted` open seats are not among `seats`.
#[inline(never)]
fn still_lacking(seats: &[Seat], bout: Bout, challenger: [u8; 32], wanted: u8) -> u8 {
    let open = seats.iter().filter(|seat| seat.is_open_to(&bout, &challenger));
    wanted - open.take(wanted.into()).count() as u8
}

/// Counts the open seats by block, so that only one block is read twice.
#[inline(never)]
fn scan(seats: &[Seat], bout: Bout, challenger: [u8; 32], dice: &mut Dice) -> Search {
    const BLOCK: usize = 256;
    let is_open = |seat: &Seat| seat.is_open_to(&bout, &challenger);
    let mut open_by_block = [0u16; MAX_SEATS as usize / BLOCK];
    for (open, block) in open_by_block.iter_mut().zip(seats.chunks(BLOCK)) {
        *open = block.iter().filter(|seat| is_open(seat)).count() as u16;
    }
    let open: u32 = open_by_block.iter().copied().map(u32::from).sum();

    let mut rank = dice.below(open.into()) as usize;
    let block = open_by_block.iter().position(|&open| match rank.checked_sub(open.into()) {
        Some(rest) => {
            rank = rest;
            false
        }
        None => true,
    });
    let seat = block.and_then(|block| {
        let from_block = seats.iter().enumerate().skip(block * BLOCK);
        from_block.filter(|(_, seat)| is_open(seat)).nth(rank).map(|(index, _)| index as u32)
    });
    Search { probes: PROBES, scanned_open: Some(open), seat }
}

impl CardState {
    pub fn ensure_can_challenge(&self, formula: &Formula, now: i64) -> Result<()> {
        let seating = self.seating()?;
        seating.ensure_staying()?;
        ensure(!seating.challenging, Refusal::ChallengePending)?;
        ensure(now >= self.cools_until, Refusal::Cooling)?;
        ensure(self.in_band(formula)?, Refusal::OutOfBand)
    }
}

impl FieldState {
    /// Numbers a challenge whose draw is due at `due_at`, and holds its fee. No seat changes yet.
    pub fn challenge(
        &mut self,
        card: &mut CardState,
        due_at: i64,
        books: &mut Books,
        terms: &Terms,
        now: i64,
    ) -> Result<Bout> {
        card.ensure_can_challenge(&terms.formula, now)?;
        let seating = card.seating_mut()?;
        ensure(seating.field == self.kind, Refusal::WrongField)?;
        ensure(self.challenges < NONE, crate::Refusal::Overflow)?;
        let bout = Bout {
            field: self.kind,
            number: self.challenges,
            seats: self.seats,
            made_at: now,
            cools_until: terms.time_scale.after(due_at, COOLDOWN_SECS),
            fee: terms.mst(CHALLENGE_FEE_MST)?,
        };
        self.challenges += 1;
        seating.challenging = true;
        seating.ended_shield_from = seating.shielded_from.take();
        books.mst.hold(bout.fee)?;
        Ok(bout)
    }
}

impl Arena<'_> {
    /// Settles `bout` against the card in the seat that [`FieldState::search`] drew with `dice`.
    pub fn fight(
        &mut self,
        bout: &Bout,
        [challenger, opponent]: [&mut CardState; 2],
        dice: &mut Dice,
        books: &mut Books,
        terms: &Terms,
        now: i64,
    ) -> Result<Duel> {
        self.apply_ripe(challenger, &terms.formula)?;
        self.apply_ripe(opponent, &terms.formula)?;
        let duel = duel(challenger.stats, opponent.stats, &terms.formula, dice);
        (challenger.stats, opponent.stats) = (duel.challenger_after, duel.opponent_after);
        // A stored bout's cooldown follows its provider's schedule, which must not hold the card.
        let cools_until = bout.cools_until.min(expires_at(bout.made_at));
        challenger.cools_until = cools_until;
        challenger.seating_mut()?.may_leave_at =
            terms.time_scale.after(cools_until, LEAVE_AFTER_COOLDOWN_SECS);

        self.end(bout, challenger, books, terms, now)?;
        self.apply_ripe(opponent, &terms.formula)?;
        self.sync(opponent, &terms.formula)?;
        books.mine.reweigh(opponent, terms, now)?;
        books.mst.earn(bout.fee)?;
        Ok(duel)
    }

    /// Ends `bout` with no fight, when its search found nobody or its draw has expired. There is
    /// no cooldown, the fee is claimable, and the card keeps the shield that it had.
    pub fn call_off(
        &mut self,
        bout: &Bout,
        challenger: &mut CardState,
        purse: &mut Purse,
        books: &mut Books,
        terms: &Terms,
        now: i64,
    ) -> Result<()> {
        let seating = self.seating_of(challenger)?;
        if let Some(from) = seating.ended_shield_from
            && seating.shielded_from.replace(from).is_some()
        {
            // The owner has raised another shield since, which is not needed after all.
            let spare = &mut purse.props[Prop::WarFreeCard as usize];
            *spare = spare.saturating_add(1);
        }
        self.end(bout, challenger, books, terms, now)?;
        books.credit(purse, Currency::Mst, bout.fee)
    }

    fn end(
        &mut self,
        bout: &Bout,
        challenger: &mut CardState,
        books: &mut Books,
        terms: &Terms,
        now: i64,
    ) -> Result<()> {
        ensure(bout.number == self.field.settled, Refusal::EarlierFightsPending)?;
        self.field.settled += 1;
        let seating = self.seating_of(challenger)?;
        seating.challenging = false;
        seating.ended_shield_from = None;
        self.apply_ripe(challenger, &terms.formula)?;
        self.sync(challenger, &terms.formula)?;
        books.mine.reweigh(challenger, terms, now)?;
        books.mst.release(bout.fee)
    }
}
