//! Rent: creating accounts, prepaying for a later settle, and repaying the settler.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::program::{invoke, invoke_signed};
use anchor_lang::solana_program::system_instruction as system;

/// The rent-exempt balance of an account with `space` bytes, at today's rate.
pub fn rent(space: usize) -> Result<u64> {
    Ok(Rent::get()?.minimum_balance(space))
}

/// Moves lamports from a signing wallet. The instruction must list the System program.
pub fn deposit<'info>(
    from: &AccountInfo<'info>,
    to: &AccountInfo<'info>,
    amount: u64,
) -> Result<()> {
    if amount > 0 {
        invoke(&system::transfer(from.key, to.key, amount), &[from.clone(), to.clone()])?;
    }
    Ok(())
}

/// Repays a settler what it `spent`, up to what was `prepaid` into the program's account `holder`,
/// and returns the amount. Call it after the instruction's last CPI: the runtime refuses a CPI
/// that sees only one side of a direct move.
pub fn repay(holder: &AccountInfo, settler: &AccountInfo, spent: u64, prepaid: u64) -> Result<u64> {
    let amount = spent.min(prepaid);
    holder.sub_lamports(amount)?;
    settler.add_lamports(amount)?;
    Ok(amount)
}

/// Creates the account at this program's PDA `seeds` (bump included), even if someone has already
/// sent lamports to it. The instruction must list the System program.
pub fn create_account<'info>(
    payer: &AccountInfo<'info>,
    account: &AccountInfo<'info>,
    seeds: &[&[u8]],
    space: usize,
    owner: &Pubkey,
) -> Result<()> {
    let (needed, space) = (rent(space)?, space as u64);
    let accounts = [payer.clone(), account.clone()];
    if account.lamports() == 0 {
        let create = system::create_account(payer.key, account.key, needed, space, owner);
        return Ok(invoke_signed(&create, &accounts, &[seeds])?);
    }
    deposit(payer, account, needed.saturating_sub(account.lamports()))?;
    invoke_signed(&system::allocate(account.key, space), &accounts, &[seeds])?;
    Ok(invoke_signed(&system::assign(account.key, owner), &accounts, &[seeds])?)
}
