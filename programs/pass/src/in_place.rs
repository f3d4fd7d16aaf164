//! Reads [`Keys`] and [`Session`] where they lie, for a session's calls.
//!
//! Decoding both and writing one back would take a third of what a session may add to a call, and
//! more with every owner and cap. The fields here follow those in `state.rs`.

use anchor_lang::error::ErrorCode::{AccountDidNotDeserialize, AccountDiscriminatorMismatch};
use anchor_lang::prelude::*;
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::pass::everyday::Everyday;
use trine_rules::pass::session::{self, Grant, Spending, TokenSpending};

use crate::{Keys, PassSeeds, Session, same};

/// The seeds and the epoch in `account`, which must be the keys of `pass`.
pub fn keys_of(pass: &Pubkey, account: &AccountInfo) -> Result<(PassSeeds, u32)> {
    ensure(same(account.owner.as_array(), crate::ID.as_array()), WrongAddress)?;
    let mut data = account.try_borrow_mut_data()?;
    let mut fields = Fields::of::<Keys>(&mut data)?;
    ensure(same(fields.next::<32>()?, pass.as_array()), WrongAddress)?;
    let (founder, serial, [bump]) = (*fields.next()?, *fields.next()?, *fields.next()?);
    let epoch = u32::from_le_bytes(*fields.next()?);
    Ok((PassSeeds { founder, serial, bump }, epoch))
}

/// An open session's list and caps.
pub struct Allowance<'a> {
    lamports: &'a mut [u8; Spending::INIT_SPACE],
    grants: &'a [u8],
    tokens: &'a mut [u8],
}

impl<'a> Allowance<'a> {
    /// Refuses unless `data` is the session of `key` on `pass`, and holds `now` and in `pass_epoch`.
    pub fn open(
        data: &'a mut [u8],
        pass: &Pubkey,
        key: &Pubkey,
        pass_epoch: u32,
        now: i64,
    ) -> Result<Self> {
        let mut fields = Fields::of::<Session>(data)?;
        ensure(same(fields.next::<32>()?, pass.as_array()), WrongAddress)?;
        ensure(same(fields.next::<32>()?, key.as_array()), WrongAddress)?;
        let epoch = u32::from_le_bytes(*fields.next()?);
        let _opened_at = fields.next::<8>()?;
        session::check_open(epoch, pass_epoch, i64::from_le_bytes(*fields.next()?), now)?;
        let lamports = fields.next()?;
        let _reserved = fields.next::<32>()?;
        let (grants, tokens) = (fields.list::<Grant>()?, fields.list::<TokenSpending>()?);
        Ok(Self { lamports, grants, tokens })
    }

    pub fn granted(&self, program: &[u8; 32], data: &[u8]) -> Result<&'static Everyday> {
        let mut grants = self.grants.chunks_exact(Grant::INIT_SPACE);
        let stored = grants.find(|grant| grant.first_chunk().is_some_and(|it| same(it, program)));
        let grant = stored.map(Grant::try_from_slice).transpose()?;
        Ok(session::granted(grant.as_slice(), program, data)?)
    }

    pub fn charge_lamports(&mut self, before: u64, after: u64) -> Result<()> {
        let mut spending = Spending::try_from_slice(self.lamports)?;
        spending.charge_lamports(before, after)?;
        Ok(spending.serialize(&mut &mut self.lamports[..])?)
    }

    pub fn caps(&self, mint: &[u8; 32]) -> bool {
        let mut tokens = self.tokens.chunks_exact(TokenSpending::INIT_SPACE);
        tokens.any(|token| token.first_chunk::<8>() == mint.first_chunk())
    }

    pub fn charge_tokens(&mut self, mint: &[u8; 32], amount: u64) -> Result<()> {
        let mut tokens = self.tokens.chunks_exact_mut(TokenSpending::INIT_SPACE);
        let stored = tokens.find(|token| token.first_chunk::<8>() == mint.first_chunk());
        let mut token = stored.as_deref().map(TokenSpending::try_from_slice).transpose()?;
        session::charge_tokens(token.as_mut_slice(), mint, amount)?;
        Ok(token.zip(stored).map_or(Ok(()), |(token, mut bytes)| token.serialize(&mut bytes))?)
    }
}

/// An account's bytes that have not been taken yet.
struct Fields<'a>(&'a mut [u8]);

impl<'a> Fields<'a> {
    /// Those after the discriminator and the version.
    fn of<T: Discriminator>(data: &'a mut [u8]) -> Result<Self> {
        let mut fields = Self(data);
        if fields.next::<8>()?[..] != *T::DISCRIMINATOR {
            return Err(AccountDiscriminatorMismatch.into());
        }
        let _version = fields.next::<1>()?;
        Ok(fields)
    }

    #[inline(always)]
    fn next<const N: usize>(&mut self) -> Result<&'a mut [u8; N]> {
        let split = std::mem::take(&mut self.0).split_first_chunk_mut();
        let (field, rest) = split.ok_or(AccountDidNotDeserialize)?;
        self.0 = rest;
        Ok(field)
    }

    /// The items of a `Vec<T>`.
    fn list<T: Space>(&mut self) -> Result<&'a mut [u8]> {
        let bytes = u32::from_le_bytes(*self.next()?) as usize * T::INIT_SPACE;
        let split = std::mem::take(&mut self.0).split_at_mut_checked(bytes);
        let (items, rest) = split.ok_or(AccountDidNotDeserialize)?;
        self.0 = rest;
        Ok(items)
    }
}
