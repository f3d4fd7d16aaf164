//! Zodiac's accounts. Only this program creates them, each at its seeds, so an account's type and
//! contents prove its address. Fields that clients filter by come before any of variable length.

mod card;
mod egg;
mod field;
mod ledger;

use anchor_lang::prelude::*;
pub use card::Card;
pub use egg::{Egg, Incubation, Lot};
pub use field::{Challenge, Field};
pub use ledger::{Ledger, Player};

/// An account's whole length.
pub const fn space<T: Discriminator + Space>() -> usize {
    T::DISCRIMINATOR.len() + T::INIT_SPACE
}

/// Creates an account after the rules have accepted the action, so that a repeat gets the rules'
/// refusal rather than the System program's. Returns the lamports that it cost `payer`.
pub(crate) fn create<'info, T: AccountSerialize + Discriminator + Space>(
    payer: &AccountInfo<'info>,
    account: &AccountInfo<'info>,
    seeds: &[&[u8]],
    contents: &T,
) -> Result<u64> {
    let before = payer.lamports();
    trine_common::lamports::create_account(payer, account, seeds, space::<T>(), &crate::ID)?;
    contents.try_serialize(&mut &mut account.try_borrow_mut_data()?[..])?;
    Ok(before.saturating_sub(payer.lamports()))
}
