//! A ring chooses its own opponents, in a field that it has to itself.
//!
//! All its cards are shielded. One challenges, finds nobody and gets its fee back, but has lost its
//! shield. Its partner's challenge can then draw no other card. Both buy new shields.

use anyhow::Result;
use trine_rules::zodiac::arena::{CHALLENGE_FEE_MST, FieldKind};
use trine_rules::zodiac::shop::Prop;

use super::World;
use super::worth::attack;

/// A card's half of the fee, and its shield.
fn cost_to_each() -> u64 {
    CHALLENGE_FEE_MST / 2 + Prop::WarFreeCard.price_mst()
}

impl World {
    pub(super) fn take_ring_position(
        &mut self,
        id: usize,
        card: usize,
        is_project: bool,
    ) -> Result<()> {
        let stats = self.stats(card);
        let worth = self.mining(self.expected_gain(stats, stats.attack_milli), self.horizon(id));
        if !(is_project || worth > cost_to_each() as f64) || !self.can_pay_for_a_match(card) {
            return self.leave(card).map(drop);
        }
        self.join(card, FieldKind::Willful)?;
        self.shield(card)?;
        self.ring_cards.push(card);
        Ok(())
    }

    fn can_pay_for_a_match(&self, card: usize) -> bool {
        self.mst(self.bots[self.cards[card].owner].mst) >= 2.0 * cost_to_each() as f64
    }

    /// Pairs cards of like attack, between which a fight adds the most and ruins neither.
    pub(super) fn run_matches(&mut self) -> Result<()> {
        let formula = self.settings.terms.formula;
        let mut cards = self.ring_cards.clone();
        cards.retain(|&card| {
            self.cards[card].state.ensure_can_challenge(&formula, self.now).is_ok()
        });
        cards.sort_by_key(|&card| self.stats(card).attack_milli);
        while let [.., weaker, stronger] = cards[..] {
            cards.pop();
            if self.cards[weaker].owner != self.cards[stronger].owner
                && self.stats(stronger).attack_milli < 2 * self.stats(weaker).attack_milli
                && self.can_pay_for_a_match(weaker)
                && self.can_pay_for_a_match(stronger)
            {
                cards.pop();
                self.arrange([weaker, stronger])?;
            }
        }
        Ok(())
    }

    fn arrange(&mut self, pair: [usize; 2]) -> Result<()> {
        let total = |world: &Self| pair.iter().map(|&card| attack(&world.stats(card))).sum::<f64>();
        let (before, mut cost) = (total(self), 0.0);
        for card in pair {
            cost += self.challenge(card)?.map_or(0.0, |(fee, _)| fee);
        }
        for card in pair {
            cost += self.shield(card)?.unwrap_or(0.0);
        }
        let used = self.used(cost, total(self) - before);
        self.features.matches.record(used);
        Ok(())
    }
}
