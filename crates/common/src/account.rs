//! Creates a game's account by hand, where Anchor's `init` cannot name the payer or would come
//! before the rules have accepted the action.

use anchor_lang::prelude::*;

use crate::lamports;

/// An account's whole length.
pub const fn space<T: Discriminator + Space>() -> usize {
    T::DISCRIMINATOR.len() + T::INIT_SPACE
}

/// Creates the account at `seeds` (bump included), and returns the lamports that it cost `payer`.
pub fn create<'info, T: AccountSerialize + Discriminator + Owner + Space>(
    payer: &AccountInfo<'info>,
    account: &AccountInfo<'info>,
    seeds: &[&[u8]],
    contents: &T,
) -> Result<u64> {
    let before = payer.lamports();
    lamports::create_account(payer, account, seeds, space::<T>(), &T::owner())?;
    contents.try_serialize(&mut &mut account.try_borrow_mut_data()?[..])?;
    Ok(before.saturating_sub(payer.lamports()))
}
