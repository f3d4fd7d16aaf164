//! Reaches the draw inside any of a game's accounts.

use anchor_lang::prelude::*;
use trine_beacon::{Draw, HoldsDraw};
use trine_rules::Refusal;

pub type Change<'a> = &'a dyn Fn(&mut Draw) -> trine_rules::Result<()>;

/// The types of a game's accounts that can hold a draw, as a tuple.
pub trait Holders {
    /// Applies `change` to the draw in `account`, and returns the result.
    fn change_draw(account: &AccountInfo, change: Change) -> Result<Draw>;
}

impl<A: HoldsDraw, B: HoldsDraw> Holders for (A, B) {
    fn change_draw(account: &AccountInfo, change: Change) -> Result<Draw> {
        match change_in::<A>(account, change)? {
            Some(draw) => Ok(draw),
            None => Ok(change_in::<B>(account, change)?.ok_or(Refusal::NoDraw)?),
        }
    }
}

/// `None` if the account is not a `T`.
#[inline(never)]
fn change_in<T: HoldsDraw>(account: &AccountInfo, change: Change) -> Result<Option<Draw>> {
    let mut data = account.try_borrow_mut_data()?;
    if *account.owner != T::owner() || !data.starts_with(T::DISCRIMINATOR) {
        return Ok(None);
    }
    let mut holder = T::try_deserialize(&mut &data[..])?;
    let draw = holder.draw_mut().ok_or(Refusal::NoDraw)?;
    let was_ready_at = draw.ready_at;
    change(draw)?;
    // With randomness that comes near the expiry, the loser could see it and call the draw off.
    if T::TWO_PLAYERS && draw.ready_at != was_ready_at {
        draw.check_in_time()?;
    }
    let changed = *draw;
    holder.try_serialize(&mut &mut data[..])?;
    Ok(Some(changed))
}
