//! Limits what another program can do with the market's signature.
//!
//! That signature moves every vault and escrow. The program that gets it is named by the market's
//! authority and upgraded by its own, and neither may reach what players keep in other stalls.

use std::ops::Range;

use anchor_lang::prelude::*;
use trine_rules::ensure;
use trine_rules::market::Refusal;

/// Fields of a token account, under either token program.
const OWNER: Range<usize> = 32..64;
const AMOUNT: Range<usize> = 64..72;

/// Refuses a token account of the market's, among those that a call is not meant to change.
pub fn check_not_ours(account: &AccountInfo, config: &Pubkey) -> Result<()> {
    let ours = account.try_borrow_data()?.get(OWNER) == Some(config.as_ref());
    Ok(ensure(!ours, trine_rules::Refusal::WrongAddress)?)
}

/// A token account of the market's, as it must be after the call.
pub struct Expected(Vec<u8>);

impl Expected {
    /// The balance changes by `change`, and nothing else does: no delegate, and no new authority.
    #[inline(never)]
    pub fn after(account: &AccountInfo, change: i128) -> Result<Self> {
        let mut data = account.try_borrow_data()?.to_vec();
        let field = data.get_mut(AMOUNT).and_then(|it| it.first_chunk_mut());
        let field = field.ok_or(Refusal::WrongCurrency)?;
        let amount = u64::try_from(i128::from(u64::from_le_bytes(*field)) + change);
        *field = amount.map_err(|_| Refusal::NotEnoughTokens)?.to_le_bytes();
        Ok(Self(data))
    }

    pub fn check(&self, account: &AccountInfo) -> Result<()> {
        let as_expected = account.try_borrow_data()?[..] == self.0[..];
        Ok(ensure(as_expected, Refusal::WrongGameAccount)?)
    }
}
