//! A session's list, its caps and its end.

use super::everyday::{Everyday, GameKind};
use super::{Bytes32, Refusal, Result};
use crate::ensure;

pub const MAX_SECS: i64 = 30 * 24 * 60 * 60;
pub const MAX_CAPS: usize = 24;

/// Some of one game's everyday instructions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Grant {
    pub program: [u8; 32],
    pub game: GameKind,
    /// Bit n allows the game's nth everyday instruction.
    pub instructions: u64,
}

/// The most of one token that a session may spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TokenCap {
    /// The start of the mint's address. Whole addresses for all three games' tokens would not fit
    /// a transaction, and a mint that was made to match is worth nothing.
    pub mint_prefix: [u8; 8],
    pub amount: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Spending {
    pub cap: u64,
    /// It never falls, so no refund can be spent a second time.
    pub spent: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "anchor",
    derive(anchor_lang::AnchorSerialize, anchor_lang::AnchorDeserialize, anchor_lang::InitSpace)
)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct TokenSpending {
    pub mint_prefix: [u8; 8],
    pub spending: Spending,
}

impl Spending {
    pub const fn up_to(cap: u64) -> Self {
        Self { cap, spent: 0 }
    }

    fn charge(&mut self, amount: u64, refusal: Refusal) -> Result<()> {
        self.spent = self.spent.checked_add(amount).filter(|it| *it <= self.cap).ok_or(refusal)?;
        Ok(())
    }

    /// Counts what one call took from the pass's own SOL.
    pub fn charge_lamports(&mut self, before: u64, after: u64) -> Result<()> {
        self.charge(before.saturating_sub(after), Refusal::SolCapExceeded)
    }
}

impl From<&TokenCap> for TokenSpending {
    fn from(cap: &TokenCap) -> Self {
        Self { mint_prefix: cap.mint_prefix, spending: Spending::up_to(cap.amount) }
    }
}

/// A token with no cap, and so any NFT, cannot be spent at all.
pub fn charge_tokens(tokens: &mut [TokenSpending], mint: &Bytes32, amount: u64) -> Result<()> {
    let token = tokens.iter_mut().find(|token| mint.starts_with(&token.mint_prefix));
    token.ok_or(Refusal::TokenCapExceeded)?.spending.charge(amount, Refusal::TokenCapExceeded)
}

pub fn check_length(expires_at: i64, now: i64) -> Result<()> {
    let fits = now < expires_at && expires_at <= now.saturating_add(MAX_SECS);
    ensure(fits, Refusal::BadSessionLength)
}

/// `barred` are the programs that hold the pass's assets, which could read a game's discriminator
/// as an instruction of their own.
pub fn check_grants(grants: &[Grant], barred: &[Bytes32]) -> Result<()> {
    let sound = |grant: &Grant| {
        grant.instructions & !grant.game.all_instructions() == 0 && !barred.contains(&grant.program)
    };
    let few = grants.len() <= GameKind::ALL.len();
    ensure(few && grants.iter().all(sound) && distinct(grants, |it| it.program), Refusal::BadGrant)
}

pub fn check_caps(caps: &[TokenCap]) -> Result<()> {
    ensure(caps.len() <= MAX_CAPS && distinct(caps, |it| it.mint_prefix), Refusal::BadCaps)
}

fn distinct<T, K: PartialEq>(items: &[T], key: impl Fn(&T) -> K) -> bool {
    (0..items.len()).all(|at| items[..at].iter().all(|earlier| key(earlier) != key(&items[at])))
}

/// The instruction of `program` that `data` begins, if it is on the list.
pub fn granted(grants: &[Grant], program: &Bytes32, data: &[u8]) -> Result<&'static Everyday> {
    let find = || {
        let grant = grants.iter().find(|grant| grant.program == *program)?;
        let (list, discriminator) = (grant.game.everyday(), data.first_chunk()?);
        let place = list.iter().position(|it| it.discriminator == *discriminator)?;
        (grant.instructions >> place & 1 == 1).then(|| &list[place])
    };
    find().ok_or(Refusal::NeedsOwner)
}

/// Removing an owner starts a new epoch, since nobody knows which sessions a lost device opened.
pub fn check_open(epoch: u32, pass_epoch: u32, expires_at: i64, now: i64) -> Result<()> {
    ensure(epoch == pass_epoch, Refusal::SessionRevoked)?;
    ensure(now < expires_at, Refusal::SessionExpired)
}
