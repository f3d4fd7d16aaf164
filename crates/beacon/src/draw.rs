//! The life cycle of a draw, under either provider.

use anchor_lang::prelude::*;
use trine_rules::draw::{MOVE_AFTER_SECS, expires_at, is_in_time};
use trine_rules::{Refusal, ensure};

use crate::switchboard::Randomness;
use crate::{Evidence, ProviderView, Receipt, Source};

type Outcome<T> = trine_rules::Result<T>;

/// A committed draw. A game keeps it in the account that holds the frozen inputs, and drops it
/// when it settles. Its encoding varies in length, so it goes after any field that clients filter by.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub struct Draw {
    pub provider: Pubkey,
    /// The time that the game's rules set.
    pub due_at: i64,
    /// When its randomness should first exist: `due_at`, or later by a lead or a late bind.
    pub ready_at: i64,
    pub binding: Binding,
}

/// The randomness that a draw waits for.
#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Copy, Debug, PartialEq, Eq)]
pub enum Binding {
    /// A drand round.
    Round { round: u64 },
    /// The Switchboard operator has yet to bind an account.
    Unbound,
    /// A Switchboard account, as committed at `seed_slot`.
    Bound { account: Pubkey, seed_slot: u64 },
    /// That account's value.
    Revealed { account: Pubkey, value: [u8; 32] },
}

/// A game account that can hold a draw, so that the shared instructions can reach it.
pub trait HoldsDraw: AccountSerialize + AccountDeserialize + Discriminator + Owner {
    /// Whether its draw affects a second player, so that expiry calls it off.
    const TWO_PLAYERS: bool = false;

    fn draw_mut(&mut self) -> Option<&mut Draw>;
}

/// What a draw needs to know of a program's `Round` account.
#[derive(Clone, Copy, Debug)]
pub struct PostedRound<'a> {
    pub provider: Pubkey,
    pub round: u64,
    pub signature: &'a [u8; 64],
}

impl Draw {
    pub fn commit(due_at: i64, now: i64, provider: ProviderView, lead_secs: u32) -> Self {
        let (ready_at, binding) = match provider.source {
            Source::Drand { schedule, .. } => {
                let round = schedule.round_for(due_at, now, provider.newest_round, lead_secs);
                (schedule.time_of(round), Binding::Round { round })
            }
            Source::Switchboard { .. } => (due_at.max(now), Binding::Unbound),
        };
        Self { provider: provider.address, due_at, ready_at, binding }
    }

    /// Brings the draw forward. Since the new randomness must come strictly before the old, and
    /// is itself still unknown, nobody can be discarding a result that they have seen.
    pub fn hasten(
        &mut self,
        due_at: i64,
        now: i64,
        provider: ProviderView,
        lead_secs: u32,
    ) -> Outcome<()> {
        self.check_provider(provider)?;
        let sooner = Self::commit(due_at, now, provider, lead_secs);
        let open = matches!(self.binding, Binding::Round { .. } | Binding::Unbound);
        let earlier = due_at < self.due_at && sooner.ready_at < self.ready_at;
        ensure(open && earlier, Refusal::DrawNotSooner)?;
        *self = sooner;
        Ok(())
    }

    /// Binds a freshly committed Switchboard account, once.
    pub fn bind(
        &mut self,
        provider: ProviderView,
        signer: &Pubkey,
        account: &AccountInfo,
        clock: &Clock,
    ) -> Outcome<()> {
        self.check_provider(provider)?;
        let Source::Switchboard { program, queue, operator } = provider.source else {
            return Err(Refusal::WrongProviderKind);
        };
        ensure(signer == operator, Refusal::NotOracleOperator)?;
        ensure(self.binding == Binding::Unbound, Refusal::DrawAlreadyBound)?;
        ensure(clock.unix_timestamp >= self.due_at, Refusal::DrawNotDue)?;
        let randomness = Randomness::read(account, program, queue)?;
        ensure(randomness.authority == *operator, Refusal::NotOracleOperator)?;
        randomness.check_fresh(clock.slot)?;
        self.binding = Binding::Bound { account: *account.key, seed_slot: randomness.seed_slot };
        // A late bind restarts the wait before a move, or whoever saw the reveal could dodge it.
        self.ready_at = self.ready_at.max(clock.unix_timestamp);
        Ok(())
    }

    /// Copies the bound Switchboard account's value into the draw.
    pub fn fulfil(&mut self, provider: ProviderView, account: &AccountInfo) -> Outcome<()> {
        self.check_provider(provider)?;
        let Source::Switchboard { program, queue, .. } = provider.source else {
            return Err(Refusal::WrongProviderKind);
        };
        let Binding::Bound { account: bound, seed_slot } = self.binding else {
            return Err(Refusal::DrawNotBound);
        };
        ensure(*account.key == bound, Refusal::WrongRandomnessAccount)?;
        let randomness = Randomness::read(account, program, queue)?;
        ensure(randomness.seed_slot == seed_slot, Refusal::RandomnessRecommitted)?;
        self.binding = Binding::Revealed { account: bound, value: randomness.revealed_value()? };
        Ok(())
    }

    /// Moves a draw whose provider has died to the game's current one.
    pub fn relocate(
        &mut self,
        old: ProviderView,
        new: ProviderView,
        now: i64,
        lead_secs: u32,
    ) -> Outcome<()> {
        self.check_provider(old)?;
        let silent = match self.binding {
            Binding::Round { round } => old.newest_round < round,
            Binding::Unbound | Binding::Bound { .. } => true,
            Binding::Revealed { .. } => false,
        };
        let waited = now >= self.ready_at.saturating_add(MOVE_AFTER_SECS);
        ensure(silent && waited && new.address != old.address, Refusal::DrawCannotMove)?;
        *self = Self::commit(self.due_at, now, new, lead_secs);
        Ok(())
    }

    /// The receipt of a due, fulfilled draw. `round` is needed under drand only.
    pub fn settle(&self, holder: Pubkey, round: Option<PostedRound>, now: i64) -> Outcome<Receipt> {
        ensure(now >= self.due_at, Refusal::DrawNotDue)?;
        let evidence = match (self.binding, round) {
            (Binding::Round { round }, Some(posted)) => {
                let ours = posted.provider == self.provider && posted.round == round;
                ensure(ours, Refusal::WrongRound)?;
                Evidence::Drand { round, signature: *posted.signature }
            }
            (Binding::Revealed { account, value }, _) => Evidence::Switchboard { account, value },
            _ => return Err(Refusal::DrawNotFulfilled),
        };
        Ok(Receipt { holder, provider: self.provider, due_at: self.due_at, evidence })
    }

    pub fn expires_at(&self) -> i64 {
        expires_at(self.due_at)
    }

    /// Refuses unless anyone may now call off this draw between two players.
    pub fn call_off(&self, now: i64) -> Outcome<()> {
        ensure(now >= self.expires_at(), Refusal::DrawNotExpired)
    }

    /// Refuses unless `signer` may now give up `owner`'s draw for the worst result that it allowed.
    pub fn forfeit(&self, owner: &Pubkey, signer: &Pubkey, now: i64) -> Outcome<()> {
        ensure(signer == owner, Refusal::NotDrawOwner)?;
        self.call_off(now)
    }

    /// Refuses a draw whose randomness comes too near its expiry, or after it.
    pub fn check_in_time(&self) -> Outcome<()> {
        ensure(is_in_time(self.due_at, self.ready_at), Refusal::RandomnessTooLate)
    }

    fn check_provider(&self, provider: ProviderView) -> Outcome<()> {
        ensure(provider.address == self.provider, Refusal::WrongProvider)
    }
}
