//! Reaches the draw inside any of a game's accounts.

use anchor_lang::prelude::*;
use trine_beacon::{Draw, HoldsDraw};
use trine_rules::Refusal;

/// Applies `change` to the draw in `account` and returns the result, or `None` if the account is
/// not a `T`.
#[inline(never)]
pub fn change_draw<T>(
    account: &AccountInfo,
    change: &dyn Fn(&mut Draw) -> trine_rules::Result<()>,
) -> Result<Option<Draw>>
where
    T: HoldsDraw + AccountSerialize + AccountDeserialize + Discriminator + Owner,
{
    let mut data = account.try_borrow_mut_data()?;
    if *account.owner != T::owner() || !data.starts_with(T::DISCRIMINATOR) {
        return Ok(None);
    }
    let mut holder = T::try_deserialize(&mut &data[..])?;
    let draw = holder.draw_mut().ok_or(Refusal::NoDraw)?;
    change(draw)?;
    let changed = *draw;
    holder.try_serialize(&mut &mut data[..])?;
    Ok(Some(changed))
}
