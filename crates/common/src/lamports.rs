//! Rent: creating accounts, prepaying for a later settle, and repaying the settler.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::instruction::Instruction;
use anchor_lang::solana_program::program::{invoke, invoke_signed};
use anchor_lang::solana_program::system_instruction as system;
use anchor_lang::system_program;

const OVERHEAD_BYTES: u64 = 128;

/// The rent-exempt balance of an account with `space` bytes, at today's rate.
pub fn rent(space: usize) -> Result<u64> {
    Ok(minimum_balance(&Rent::get()?, space))
}

/// `Rent::minimum_balance`, without its emulated floats for the two thresholds that clusters use.
#[allow(deprecated)]
fn minimum_balance(rent: &Rent, space: usize) -> u64 {
    const ONE: u64 = 1f64.to_bits();
    const TWO: u64 = 2f64.to_bits();
    let yearly = (OVERHEAD_BYTES + space as u64) * rent.lamports_per_byte_year;
    match rent.exemption_threshold.to_bits() {
        ONE => yearly,
        TWO => yearly * 2,
        _ => rent.minimum_balance(space),
    }
}

/// The same at the highest rate that a cluster can be reset to.
pub const fn highest_rent(space: usize) -> u64 {
    (OVERHEAD_BYTES + space as u64) * 6_960
}

/// What `wallet` needs to be rent-exempt. Reading the rate takes compute, so it is skipped for a
/// wallet that would be exempt at any.
fn shortfall(wallet: &AccountInfo) -> Result<u64> {
    let (balance, space) = (wallet.lamports(), wallet.data_len());
    let ample = balance >= highest_rent(space);
    Ok(if ample { 0 } else { rent(space)?.saturating_sub(balance) })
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

/// As [`repay`], from a `holder` that stays open. It keeps today's rent, which can be
/// more than it was created with.
pub fn repay_and_keep(
    holder: &AccountInfo,
    settler: &AccountInfo,
    spent: u64,
    prepaid: u64,
) -> Result<u64> {
    let spare = holder.lamports().saturating_sub(rent(holder.data_len())?);
    repay(holder, settler, spent, prepaid.min(spare))
}

/// As [`repay`], from a `holder` that then closes to `heir`. It keeps enough for an emptied wallet
/// to be rent-exempt, since the runtime would refuse the transaction otherwise.
pub fn repay_before_close(
    holder: &AccountInfo,
    heir: &AccountInfo,
    settler: &AccountInfo,
    spent: u64,
    prepaid: u64,
) -> Result<u64> {
    repay(holder, settler, spent, prepaid.min(holder.lamports().saturating_sub(shortfall(heir)?)))
}

/// Empties `closing` into `wallet`, in an instruction that the wallet does not sign. After a rise
/// in rent that can be too little for an emptied wallet to exist, and the runtime would refuse the
/// transaction. The lamports then go to `fallback`, a writable account of the game.
pub fn refund(closing: &AccountInfo, wallet: &AccountInfo, fallback: &AccountInfo) -> Result<()> {
    let amount = closing.lamports();
    closing.sub_lamports(amount)?;
    if amount >= shortfall(wallet)? {
        wallet.add_lamports(amount)?;
    } else {
        fallback.add_lamports(amount)?;
    }
    Ok(())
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
        let create = create_instruction(payer.key, account.key, needed, space, owner);
        return Ok(invoke_signed(&create, &accounts, &[seeds])?);
    }
    deposit(payer, account, needed.saturating_sub(account.lamports()))?;
    invoke_signed(&system::allocate(account.key, space), &accounts, &[seeds])?;
    Ok(invoke_signed(&system::assign(account.key, owner), &accounts, &[seeds])?)
}

/// The System program's `CreateAccount`. Its crate's builder writes the owner a byte at a time,
/// which `zodiac.challenge` has no compute to spare for.
fn create_instruction(
    payer: &Pubkey,
    account: &Pubkey,
    lamports: u64,
    space: u64,
    owner: &Pubkey,
) -> Instruction {
    // The first four bytes are its tag, 0.
    let mut data = [0; 52];
    data[4..12].copy_from_slice(&lamports.to_le_bytes());
    data[12..20].copy_from_slice(&space.to_le_bytes());
    data[20..].copy_from_slice(owner.as_array());
    let accounts = vec![AccountMeta::new(*payer, true), AccountMeta::new(*account, true)];
    Instruction { program_id: system_program::ID, accounts, data: data.to_vec() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    #[allow(deprecated)]
    fn whole_numbers_give_the_runtimes_rent() {
        for (rate, threshold) in [(3_480, 2.0), (6_960, 1.0), (5_080, 1.0), (696, 1.0), (7, 1.5)] {
            let rent = Rent {
                lamports_per_byte_year: rate,
                exemption_threshold: threshold,
                burn_percent: 50,
            };
            for space in [0, 1, 165, 10 << 20] {
                assert_eq!(minimum_balance(&rent, space), rent.minimum_balance(space));
            }
        }
    }
}
