//! The three ways to act as a pass.

use anchor_lang::prelude::*;
use trine_common::now;
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::pass::{Refusal, approval, owners};

use crate::{Call, Keys, Session, calls, guard};

#[derive(Accounts)]
pub struct Execute<'info> {
    /// CHECK: Compared with the keys.
    pub pass: UncheckedAccount<'info>,
    #[account(has_one = pass @ WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::KEYS, pass.key().as_ref()], bump))]
    pub keys: Box<Account<'info, Keys>>,
    pub owner: Signer<'info>,
}

impl Execute<'_> {
    pub fn run(&self, calls: &[Call], table: &[AccountInfo]) -> Result<()> {
        owners::check_wallet(&self.keys.owners, self.owner.key.as_array())?;
        calls::invoke_all(&self.keys, &self.pass, calls, table)
    }
}

#[derive(Accounts)]
pub struct ExecuteApproved<'info> {
    /// CHECK: Compared with the keys.
    pub pass: UncheckedAccount<'info>,
    #[account(mut, has_one = pass @ WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::KEYS, pass.key().as_ref()], bump))]
    pub keys: Box<Account<'info, Keys>>,
}

impl ExecuteApproved<'_> {
    pub fn run(&mut self, calls: &[Call], table: &[AccountInfo]) -> Result<()> {
        let (keys, action) = (&mut self.keys, Call::digest(calls, table.iter().map(|it| *it.key))?);
        let place = approval::place_of(&keys.approved, keys.approved_until, &action, now()?)?;
        keys.approved.swap_remove(place);
        // The calls may change the keys: they must find this approval gone, and their own change
        // must not be overwritten when Anchor saves the account.
        keys.exit(&crate::ID)?;
        calls::invoke_all(keys, &self.pass, calls, table)?;
        keys.reload()
    }
}

#[derive(Accounts)]
pub struct ExecuteInSession<'info> {
    /// CHECK: Compared with the keys and the session.
    pub pass: UncheckedAccount<'info>,
    #[account(has_one = pass @ WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::KEYS, pass.key().as_ref()], bump))]
    pub keys: Box<Account<'info, Keys>>,
    pub session_key: Signer<'info>,
    /// CHECK: Loaded by hand, so that a closed one is refused as revoked.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::SESSION, pass.key().as_ref(), session_key.key().as_ref()], bump
    ))]
    pub session: UncheckedAccount<'info>,
}

impl ExecuteInSession<'_> {
    pub fn run(&self, calls: &[Call], table: &[AccountInfo]) -> Result<()> {
        ensure(*self.session.owner == crate::ID, Refusal::SessionRevoked)?;
        let mut session = Session::try_deserialize(&mut &self.session.try_borrow_data()?[..])?;
        let own = session.pass == *self.pass.key && session.key == *self.session_key.key;
        ensure(own, WrongAddress)?;
        session.check_open(&self.keys, now()?)?;
        // No call can come back here meanwhile: this program is on no list, and the runtime lets
        // no other program call it again.
        for call in calls {
            guard::invoke(&mut session, &self.keys, &self.pass, call, table)?;
        }
        session.try_serialize(&mut &mut self.session.try_borrow_mut_data()?[..])
    }
}
