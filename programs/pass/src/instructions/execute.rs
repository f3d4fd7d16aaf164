//! The three ways to act as a pass.

use anchor_lang::prelude::*;
use trine_common::now;
use trine_rules::Refusal::WrongAddress;
use trine_rules::ensure;
use trine_rules::pass::{Refusal, approval, owners};

use crate::in_place::{self, Allowance};
use crate::{Call, Keys, calls, guard};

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
    /// CHECK: Read in place, and compared with the pass.
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::KEYS, pass.key().as_ref()], bump))]
    pub keys: UncheckedAccount<'info>,
    pub session_key: Signer<'info>,
    /// CHECK: Read in place. A closed one is refused as revoked.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::SESSION, pass.key().as_ref(), session_key.key().as_ref()], bump
    ))]
    pub session: UncheckedAccount<'info>,
}

impl ExecuteInSession<'_> {
    pub fn run(&self, calls: &[Call], table: &[AccountInfo]) -> Result<()> {
        ensure(*self.session.owner == crate::ID, Refusal::SessionRevoked)?;
        let (pass, key) = (self.pass.key, self.session_key.key);
        let (seeds, epoch) = in_place::keys_of(pass, &self.keys)?;
        // It stays borrowed, which is safe because only this program can write to it. This program
        // is on no list, and the runtime lets no other call it again.
        let mut data = self.session.try_borrow_mut_data()?;
        let mut session = Allowance::open(&mut data, pass, key, epoch, now()?)?;
        (calls.iter()).try_for_each(|it| guard::invoke(&mut session, &seeds, &self.pass, it, table))
    }
}
