//! MST flows to every card in proportion to its attack, wherever the card is.

use super::books::Purse;
use super::card::{CardState, Stats};
use super::terms::Terms;
use super::{Refusal, Result};
use crate::pool::{Pool, Rate};
use crate::{ensure, math};

pub const MST_PER_BLOCK: u64 = 2;
pub const BLOCK_SECS: u32 = 3;

stored! {
    pub struct Mine {
        /// Its weight is the attack of all cards, in thousandths.
        pub pool: Pool,
        pub paid: u64,
        /// The unclaimed rewards of cards that were burned outside the game.
        pub forfeited: u64,
        pub cards: u64,
        /// The most cards that have existed at one time.
        pub peak_cards: u64,
    }
}

impl Mine {
    pub(super) fn starting_at(start: i64) -> Self {
        Self { pool: Pool::starting_at(start), paid: 0, forfeited: 0, cards: 0, peak_cards: 0 }
    }

    fn accrue(&mut self, terms: &Terms, now: i64) -> Result<()> {
        let rate = Rate { amount: terms.mst(MST_PER_BLOCK)?, every_secs: BLOCK_SECS };
        self.pool.accrue(now, rate, terms.time_scale);
        Ok(())
    }

    /// Brings a card's weight into line with its attack.
    pub(super) fn reweigh(&mut self, card: &mut CardState, terms: &Terms, now: i64) -> Result<()> {
        self.accrue(terms, now)?;
        Ok(self.pool.reweigh(&mut card.share, card.stats.attack_milli)?)
    }

    /// A newly hatched card, which mines from `now`.
    pub fn add_card(&mut self, stats: Stats, terms: &Terms, now: i64) -> Result<CardState> {
        let mut card = CardState::new(stats);
        self.reweigh(&mut card, terms, now)?;
        self.cards = math::add(self.cards, 1)?;
        self.peak_cards = self.peak_cards.max(self.cards);
        Ok(card)
    }

    pub(super) fn remove_card(&mut self, card: &mut CardState) -> Result<()> {
        self.cards = math::sub(self.cards, 1)?;
        Ok(self.pool.reweigh(&mut card.share, 0)?)
    }

    fn take_all(&mut self, card: &mut CardState, terms: &Terms, now: i64) -> Result<u64> {
        self.accrue(terms, now)?;
        Ok(self.pool.claim(&mut card.share, u64::MAX))
    }

    /// Moves a card's rewards to the wallet that is parting with it, and returns them.
    pub(super) fn detach_rewards(
        &mut self,
        card: &mut CardState,
        purse: &mut Purse,
        terms: &Terms,
        now: i64,
    ) -> Result<u64> {
        let rewards = self.take_all(card, terms, now)?;
        purse.mining_owed = math::add(purse.mining_owed, rewards)?;
        Ok(rewards)
    }

    /// Takes out a card that was burned outside the game, and returns the rewards that it forfeits.
    pub fn retire(&mut self, card: &mut CardState, terms: &Terms, now: i64) -> Result<u64> {
        card.ensure_in_wallet()?;
        let rewards = self.take_all(card, terms, now)?;
        self.forfeited = math::add(self.forfeited, rewards)?;
        self.remove_card(card)?;
        Ok(rewards)
    }

    /// What a card has mined and not been paid.
    pub fn rewards_of(mut self, card: &CardState, terms: &Terms, now: i64) -> Result<u64> {
        self.accrue(terms, now)?;
        Ok(self.pool.owed(&card.share))
    }

    /// What a card would mine in `secs` real seconds if no attack changed.
    pub fn forecast(&self, card: &CardState, secs: u32, terms: &Terms) -> Result<u64> {
        let game_secs = terms.time_scale.elapsed(0, secs.into());
        let flow = u128::from(terms.mst(MST_PER_BLOCK)?) * u128::from(game_secs);
        let flow = math::narrow((flow / u128::from(BLOCK_SECS)).min(self.unmined().into()))?;
        Ok(math::mul_div_down(flow, card.share.weight, self.pool.weight.max(1))?)
    }

    /// Pays as much of a card's rewards as `vault` covers. The rest stays on the card.
    pub fn claim(
        &mut self,
        card: &mut CardState,
        vault: u64,
        terms: &Terms,
        now: i64,
    ) -> Result<u64> {
        self.accrue(terms, now)?;
        let amount = self.pay(self.pool.owed(&card.share), vault)?;
        Ok(self.pool.claim(&mut card.share, amount))
    }

    /// Pays as much of a wallet's detached rewards as `vault` covers.
    pub fn claim_detached(&mut self, purse: &mut Purse, vault: u64) -> Result<u64> {
        let amount = self.pay(purse.mining_owed, vault)?;
        purse.mining_owed -= amount;
        Ok(amount)
    }

    fn pay(&mut self, owed: u64, vault: u64) -> Result<u64> {
        ensure(owed > 0, Refusal::NothingToClaim)?;
        ensure(vault > 0, Refusal::MiningVaultEmpty)?;
        let amount = owed.min(vault);
        self.paid = math::add(self.paid, amount)?;
        Ok(amount)
    }

    /// All rewards that are mined and unpaid, fractions included.
    pub fn owed(mut self, terms: &Terms, now: i64) -> Result<u64> {
        self.accrue(terms, now)?;
        Ok(math::sub(self.pool.emitted, math::add(self.paid, self.forfeited)?)?)
    }

    /// The real seconds of mining that `vault` can pay for, beyond what is already owed.
    pub fn runway_secs(&self, vault: u64, terms: &Terms, now: i64) -> Result<u64> {
        let spare = vault.saturating_sub(self.owed(terms, now)?);
        Ok(secs_to_mine(spare, terms)?.min(self.secs_left(terms, now)?))
    }

    /// The real seconds of mining that are left before it stops for good, however well funded.
    pub fn secs_left(mut self, terms: &Terms, now: i64) -> Result<u64> {
        self.accrue(terms, now)?;
        secs_to_mine(self.unmined(), terms)
    }

    fn unmined(&self) -> u64 {
        u64::MAX - self.pool.emitted
    }
}

/// The real seconds for which a new game can mine. All rewards together stop at `u64::MAX` base
/// units, the most that a mint can hold.
pub fn lifetime_secs(terms: &Terms) -> Result<u64> {
    secs_to_mine(u64::MAX, terms)
}

fn secs_to_mine(amount: u64, terms: &Terms) -> Result<u64> {
    let per_block = math::mul(terms.mst(MST_PER_BLOCK)?, terms.time_scale.factor.into())?;
    Ok(math::mul_div_down(amount, BLOCK_SECS.into(), per_block).unwrap_or(u64::MAX))
}
