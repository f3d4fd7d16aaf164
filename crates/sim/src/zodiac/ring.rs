//! A ring chooses its own opponents by passing a field from card to card.
//!
//! Its cards line up by attack and challenge in turn. A challenger cannot be drawn until its cooldown
//! ends, shortly before its next turn. So the only ring cards open to a challenge are the next few in
//! line, and a fight costs its fee alone. A card that would open out of turn is shielded, and a new
//! one joins in the transaction that challenges. Cards that find too few open wait, unshielded, to
//! make up the number.

use std::collections::VecDeque;

use anyhow::Result;
use trine_rules::zodiac::arena::{CHALLENGE_FEE_MST, COOLDOWN_SECS, FieldKind};
use trine_rules::zodiac::card::Stats;

use super::World;
use super::arena::{Fight, band_of};
use super::bots::Style;
use super::worth::attack;

pub struct Ring {
    /// Whether it stays in its cards' bands, among outsiders, in place of the Willful field.
    in_bands: bool,
    /// How many of its cards it leaves open to each challenge.
    partners: usize,
    /// The cards that take turns today.
    pub cards: Vec<usize>,
    /// The rest of this lap's turns, the last first.
    turns: Vec<Turn>,
    next_lap_at: i64,
    /// Cards that found too few open, and stay open for the next in line. The oldest is first.
    waiting: VecDeque<usize>,
}

struct Turn {
    card: usize,
    at: i64,
}

impl Ring {
    pub fn new(in_bands: bool, partners: usize) -> Self {
        Self {
            in_bands,
            partners,
            cards: Vec::new(),
            turns: Vec::new(),
            next_lap_at: 0,
            waiting: VecDeque::new(),
        }
    }

    fn field_for(&self, stats: Stats) -> Option<FieldKind> {
        if self.in_bands { band_of(stats) } else { Some(FieldKind::Willful) }
    }
}

impl World {
    /// Puts a card in line while its fights should pay, and out of reach otherwise.
    pub(super) fn take_ring_position(&mut self, card: usize) -> Result<()> {
        let (id, stats) = (self.cards[card].owner, self.stats(card));
        let gain = self.expected_gain(stats, stats.attack_milli);
        let is_project = self.bots[id].project.is_some_and(|(it, _)| it == card);
        let pays = self.mining(gain, self.horizon(id)) > CHALLENGE_FEE_MST as f64;
        if pays || is_project && gain > 0.0 {
            self.ring.cards.push(card);
        } else {
            self.withdraw(card)?;
        }
        Ok(())
    }

    /// Takes every turn that comes before `until`, and moves the clock with them.
    pub(super) fn run_relay(&mut self, until: i64) -> Result<()> {
        loop {
            if let Some(turn) = self.ring.turns.pop_if(|turn| turn.at < until) {
                self.now = self.now.max(turn.at);
                self.take_turn(turn.card)?;
            } else if self.ring.turns.is_empty() && self.ring.next_lap_at < until {
                self.plan_lap()?;
            } else {
                return Ok(());
            }
        }
    }

    /// Neighbours in line have like attacks, between which a fight adds the most and ruins neither.
    fn plan_lap(&mut self) -> Result<()> {
        for card in std::mem::take(&mut self.ring.cards) {
            self.take_ring_position(card)?;
        }
        self.ring.waiting.clear();
        let mut line = self.ring.cards.clone();
        line.sort_by_key(|&card| self.stats(card).attack_milli);
        let (start, cooldown) = (self.ring.next_lap_at, i64::from(COOLDOWN_SECS));
        let count = line.len().max(1) as i64;
        // A card that keeps its place in line is open for this long before its turn. The turns take
        // one cooldown, so the weakest cards open only after the strongest have challenged.
        let open_secs = cooldown * (self.ring.partners as i64).min(count) / count + 1;
        self.ring.next_lap_at = start + cooldown + open_secs;
        for (place, card) in line.into_iter().enumerate().rev() {
            let at = start + cooldown * place as i64 / count;
            let opens_at = self.cards[card].state.cools_until;
            if !(at - 2 * open_secs..=at).contains(&opens_at) {
                self.shield(card)?;
            }
            self.ring.turns.push(Turn { card, at });
        }
        Ok(())
    }

    fn take_turn(&mut self, card: usize) -> Result<()> {
        let (field, terms) = (self.ring.field_for(self.stats(card)), self.settings.terms);
        let can_pay = self.bots[self.cards[card].owner].mst >= terms.mst(CHALLENGE_FEE_MST)?;
        let field = field.filter(|_| can_pay);
        if self.cards[card].state.seating().is_ok_and(|seating| Some(seating.field) != field) {
            self.leave(card)?;
        }
        if let Some(field) = field {
            self.join(card, field)?;
        }
        let is_ready = can_pay
            && self.cards[card].state.ensure_can_challenge(&terms.formula, self.now).is_ok();
        if !is_ready {
            return self.shield(card).map(drop);
        }
        let fight = self.challenge(card)?;
        if (fight.is_some() || self.ring.waiting.len() >= self.ring.partners)
            && let Some(waited) = self.ring.waiting.pop_front()
        {
            self.shield(waited)?;
        }
        match fight {
            Some(fight) => self.record_match(&fight),
            // A shield outlasts a challenge that finds nobody, so only leaving gets rid of it.
            None if self.cards[card].state.seating()?.shielded_from.is_some() => {
                self.leave(card)?;
            }
            None => self.ring.waiting.push_back(card),
        }
        Ok(())
    }

    fn record_match(&mut self, Fight { fee, opponent, duel }: &Fight) {
        let mut gain = attack(&duel.challenger_after) - attack(&duel.challenger_before);
        if self.bots[self.cards[*opponent].owner].style == Style::Ring {
            gain += attack(&duel.opponent_after) - attack(&duel.opponent_before);
        }
        let used = self.used(*fee, gain);
        self.features.matches.record(used);
    }
}
