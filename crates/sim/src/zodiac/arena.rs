//! PK. Each challenge is settled as soon as it is made.

use anyhow::{Context, Result};
use trine_rules::zodiac::arena::{Arena, CHALLENGE_FEE_MST, Duel, FieldKind, FieldState, Seat};
use trine_rules::zodiac::card::Stats;
use trine_rules::zodiac::shop::Prop;

use super::money::Sink;
use super::worth::attack;
use super::{ROUNDS_A_DAY, World};

const NEW_SEAT: Seat =
    Seat { mint: [0; 32], owner: [0; 32], cools_until: 0, open_from: 0, closed_from: 0 };

pub struct Field {
    state: FieldState,
    seats: Vec<Seat>,
    /// The card that last took each seat.
    cards: Vec<usize>,
    /// Of the cards that were seated this morning.
    mean_attack_milli: Option<u64>,
    /// Yesterday's, for each of them.
    attacks_a_card: f64,
    challenges_before_today: u32,
}

impl Field {
    pub fn new(kind: FieldKind) -> Self {
        Self {
            state: FieldState::new(kind),
            seats: Vec::new(),
            cards: Vec::new(),
            mean_attack_milli: None,
            attacks_a_card: 0.0,
            challenges_before_today: 0,
        }
    }

    pub fn arena(&mut self) -> Arena<'_> {
        Arena { field: &mut self.state, seats: &mut self.seats }
    }
}

pub struct Fight {
    /// In whole MST.
    pub fee: f64,
    pub opponent: usize,
    pub duel: Duel,
}

/// The field of a card's attack, other than the Willful one.
pub fn band_of(stats: Stats) -> Option<FieldKind> {
    let fits = |kind: &FieldKind| *kind != FieldKind::Willful && kind.takes(stats.attack_milli);
    FieldKind::ALL.into_iter().find(fits)
}

fn address(id: usize) -> [u8; 32] {
    let mut address = [1; 32];
    address[..8].copy_from_slice(&(id as u64).to_le_bytes());
    address
}

impl World {
    pub(super) fn survey_fields(&mut self) {
        self.challengers.clear();
        self.ring.cards.clear();
        let mut attacks = [0; 5];
        for card in &self.cards {
            if let Ok(seating) = card.state.seating() {
                attacks[seating.field as usize] += card.state.stats.attack_milli;
            }
        }
        for (field, attack) in self.fields.iter_mut().zip(attacks) {
            let FieldState { cards, challenges, .. } = field.state;
            field.mean_attack_milli = attack.checked_div(cards.into());
            field.attacks_a_card =
                f64::from(challenges - field.challenges_before_today) / f64::from(cards.max(1));
            field.challenges_before_today = challenges;
        }
    }

    /// The attack that a card can expect to gain by one fight with a card of `attack_milli`.
    pub(super) fn expected_gain(&self, own: Stats, attack_milli: u64) -> f64 {
        let other = Stats { attack_milli, ..own };
        let after = |won| {
            attack(&Duel::decided(own, other, won, &self.settings.terms.formula).challenger_after)
        };
        let mean = attack(&own) * after(true) + attack(&other) * after(false);
        mean / (attack(&own) + attack(&other)) - attack(&own)
    }

    /// Seats a card where fights should raise it, and takes it out where they should not.
    pub(super) fn take_position(&mut self, id: usize, card: usize, is_project: bool) -> Result<()> {
        let stats = self.stats(card);
        let band = band_of(stats);
        let gain = band.map_or(0.0, |kind| {
            let mean = self.fields[kind as usize].mean_attack_milli;
            self.expected_gain(stats, mean.unwrap_or(stats.attack_milli))
        });
        let challenges =
            is_project || self.mining(gain, self.horizon(id)) > CHALLENGE_FEE_MST as f64;
        let wanted = band.filter(|_| challenges || gain > 0.0);

        if self.cards[card].state.seating().is_ok_and(|seating| Some(seating.field) != wanted)
            && !self.leave(card)?
        {
            return self.shelter(id, card, -gain);
        }
        if let Some(kind) = wanted {
            self.join(card, kind)?;
            self.challengers.extend(challenges.then_some(card));
        }
        Ok(())
    }

    pub(super) fn join(&mut self, id: usize, kind: FieldKind) -> Result<()> {
        let (card, field) = (&mut self.cards[id], &mut self.fields[kind as usize]);
        let may_join = card.state.ensure_can_join(kind, self.now);
        let Ok(seats) = may_join.and_then(|()| field.state.seats_after_join()) else {
            return Ok(());
        };
        field.seats.resize(seats as usize, NEW_SEAT);
        field.cards.resize(seats as usize, id);
        let (mint, owner, terms) = (address(id), address(card.owner), &self.settings.terms);
        let seat = field.arena().join(&mut card.state, mint, owner, terms, self.now)?;
        field.cards[seat as usize] = id;
        Ok(())
    }

    /// Returns whether the card is now out of every field.
    pub(super) fn leave(&mut self, card: usize) -> Result<bool> {
        let (state, terms) = (&mut self.cards[card].state, &self.settings.terms);
        if state.ensure_can_leave(&terms.formula, self.now).is_ok() {
            let mut arena = self.fields[state.seating()?.field as usize].arena();
            arena.leave(state, terms, self.now)?;
            arena.release(state, &mut self.books.mine, terms, self.now)?;
        }
        Ok(state.seating().is_err())
    }

    /// Takes a card out of its field or, if it may not leave yet, shields it.
    pub(super) fn withdraw(&mut self, card: usize) -> Result<()> {
        if !self.leave(card)? {
            self.shield(card)?;
        }
        Ok(())
    }

    /// For a card that may not leave yet, and expects to lose `loss` in each fight.
    fn shelter(&mut self, id: usize, card: usize, loss: f64) -> Result<()> {
        let seating = *self.cards[card].state.seating()?;
        let (own, fights) =
            (attack(&self.stats(card)), self.fields[seating.field as usize].attacks_a_card);
        let saved = own * (1.0 - (1.0 - loss / own).powf(fights));
        let pays = self.mining(saved, self.horizon(id)) > Prop::WarFreeCard.price_mst() as f64;
        if pays && let Some(cost) = self.shield(card)? {
            let used = self.used(cost, saved);
            self.features.shields.record(used);
        }
        Ok(())
    }

    /// Returns the cost, if the card is seated with no shield and its owner can afford one.
    pub(super) fn shield(&mut self, card: usize) -> Result<Option<f64>> {
        let (id, seating) = (self.cards[card].owner, self.cards[card].state.seating().ok());
        let exposed = seating.filter(|it| it.shielded_from.is_none()).map(|it| it.field);
        let Some(field) = exposed.filter(|_| self.can_afford(id, Prop::WarFreeCard)) else {
            return Ok(None);
        };
        let cost = self.buy_prop(id, Prop::WarFreeCard, Sink::Fights)?;
        let (state, purse) = (&mut self.cards[card].state, &mut self.bots[id].purse);
        self.fields[field as usize].arena().shield(state, purse, &self.settings.terms.formula)?;
        self.cards[card].net -= cost;
        Ok(Some(cost))
    }

    /// Whales stop a card as soon as it is too near its ceiling to gain, as the ring does.
    pub(super) fn withdraw_full_cards(&mut self) -> Result<()> {
        for card in std::mem::take(&mut self.challengers) {
            let stats = self.stats(card);
            if !self.bots[self.cards[card].owner].style.plans()
                || self.expected_gain(stats, stats.attack_milli) > 0.0
            {
                self.challengers.push(card);
            } else {
                self.withdraw(card)?;
            }
        }
        Ok(())
    }

    pub(super) fn run_fights(&mut self) -> Result<()> {
        let (formula, fee) =
            (self.settings.terms.formula, self.settings.terms.mst(CHALLENGE_FEE_MST)?);
        for place in 0..self.challengers.len() {
            let id = self.challengers[place];
            let (card, bot) = (&self.cards[id], &self.bots[self.cards[id].owner]);
            if self.dice.chance(bot.style.challenges_a_day(), ROUNDS_A_DAY)
                && bot.mst >= fee
                && card.state.ensure_can_challenge(&formula, self.now).is_ok()
                && let Some(Fight { fee, duel, .. }) = self.challenge(id)?
            {
                let gain = |before, after| attack(&after) - attack(&before);
                let attacking = self.used(fee, gain(duel.challenger_before, duel.challenger_after));
                let defending = self.used(0.0, gain(duel.opponent_before, duel.opponent_after));
                self.features.challenges.record(attacking);
                self.features.defences.record(defending);
            }
        }
        Ok(())
    }

    /// Returns the fight, if there was one.
    pub(super) fn challenge(&mut self, id: usize) -> Result<Option<Fight>> {
        let (terms, now, owner) = (self.settings.terms, self.now, self.cards[id].owner);
        let (state, books) = (&mut self.cards[id].state, &mut self.books);
        let field = &mut self.fields[state.seating()?.field as usize];
        let bout = field.state.challenge(state, now, books, &terms, now)?;
        let (wallet, least_open) = (address(owner), field.state.least_open().min(self.least_open));
        let search =
            field.state.search(&field.seats, &bout, &wallet, &mut self.dice, least_open)?;
        let Some(seat) = search.seat else {
            field.arena().call_off(
                &bout,
                state,
                &mut self.bots[owner].purse,
                books,
                &terms,
                now,
            )?;
            self.charge(owner, bout.fee);
            return self.claim_refund(owner).map(|()| None);
        };
        let opponent = field.cards[seat as usize];
        let pair = self.cards.get_disjoint_mut([id, opponent]);
        let pair = pair.context("a card drew itself")?.map(|card| &mut card.state);
        let duel = field.arena().fight(&bout, pair, &mut self.dice, books, &terms, now)?;
        let fee = self.pay(owner, bout.fee, Sink::Fights);
        self.cards[id].net -= fee;
        Ok(Some(Fight { fee, opponent, duel }))
    }
}
