use trine_rules::stargrid::{Booking, Ledger, Period, Rebooking};

use crate::prelude::*;

/// Every period that anyone prepaid, oldest first. It only grows, so that a player can settle
/// after any absence. The program reads it in place, through `LedgerRows`.
#[account]
#[derive(Debug)]
pub struct PeriodLedger {
    pub version: u8,
    pub reserved: [u8; 32],
    pub rows: Vec<Period>,
}

impl PeriodLedger {
    pub const EMPTY_SPACE: usize = COUNT_AT + 4;
}

const COUNT_AT: usize = 8 + 1 + 32;
const ROW_SPACE: usize = Period::INIT_SPACE;
/// The largest account that Solana allows.
const MAX_SPACE: usize = 10 * 1024 * 1024;
/// The most space whose rent one prepayment pays. After a rise in rent, growing the ledger means
/// making up the rent of every earlier row too.
const MAX_CHARGED_SPACE: usize = 100 * ROW_SPACE;

/// The ledger's rows, decoded one at a time.
pub struct LedgerRows<'a, 'info>(&'a AccountInfo<'info>);

impl<'a, 'info> LedgerRows<'a, 'info> {
    pub fn load(account: &'a AccountInfo<'info>) -> Result<Self> {
        let ours = *account.owner == crate::ID
            && account.try_borrow_data()?.starts_with(PeriodLedger::DISCRIMINATOR);
        ensure(ours, trine_rules::Refusal::WrongAddress)?;
        Ok(Self(account))
    }

    /// Puts `wallet`'s new prepayment in the periods' totals.
    pub fn book(&self, rebooking: &Rebooking, grid: &Grid, wallet: &Signer<'info>) -> Result<()> {
        self.extend(rebooking, grid, wallet)?;
        self.rebook(rebooking)?;
        let Rebooking { element, first_period, new: Booking { fuel, last_period }, .. } =
            *rebooking;
        emit!(Prepaid { wallet: wallet.key(), element, fuel, first_period, last_period });
        Ok(())
    }

    /// Opens the rows that `rebooking` needs and nobody has prepaid yet, at `payer`'s cost.
    ///
    /// Every prepayment starts with the next period, so the missing rows always come last.
    fn extend(&self, rebooking: &Rebooking, grid: &Grid, payer: &Signer<'info>) -> Result<()> {
        let newest = rows_of(&self.0.try_borrow_data()?).last().map_or(0, number_of);
        let missing = rebooking.first_period.max(newest + 1)..=*rebooking.periods().end();
        if missing.is_empty() {
            return Ok(());
        }
        let old_space = self.0.data_len();
        let space = old_space + missing.clone().count() * ROW_SPACE;
        ensure(space <= MAX_SPACE, Refusal::LedgerFull)?;
        let rent = Rent::get()?;
        let shortfall = rent.minimum_balance(space).saturating_sub(self.0.lamports());
        ensure(shortfall <= rent.minimum_balance(MAX_CHARGED_SPACE), Refusal::LedgerRentShort)?;
        lamports::deposit(payer, self.0, shortfall)?;
        self.0.resize(space)?;

        let mut data = self.0.try_borrow_mut_data()?;
        let count = rows_of(&data).len() as u32;
        data[COUNT_AT..PeriodLedger::EMPTY_SPACE].copy_from_slice(&count.to_le_bytes());
        let mut tail = &mut data[old_space..];
        for period in missing {
            Period::open(period, grid)?.serialize(&mut tail)?;
        }
        Ok(())
    }

    pub fn rebook(&self, rebooking: &Rebooking) -> Result<()> {
        let mut data = self.0.try_borrow_mut_data()?;
        let rows = data[PeriodLedger::EMPTY_SPACE..].as_chunks_mut().0;
        for period in rebooking.periods() {
            let index = find(rows, period).ok_or(Refusal::PeriodMissing)?;
            let mut row = Period::try_from_slice(&rows[index])?;
            rebooking.apply(&mut row)?;
            row.serialize(&mut &mut rows[index][..])?;
        }
        Ok(())
    }
}

impl Ledger for LedgerRows<'_, '_> {
    fn row(&self, period: u32) -> Option<Period> {
        let data = self.0.try_borrow_data().ok()?;
        let rows = rows_of(&data);
        Period::try_from_slice(&rows[find(rows, period)?]).ok()
    }
}

fn rows_of(data: &[u8]) -> &[[u8; ROW_SPACE]] {
    data[PeriodLedger::EMPTY_SPACE..].as_chunks().0
}

fn number_of(row: &[u8; ROW_SPACE]) -> u32 {
    u32::from_le_bytes([row[0], row[1], row[2], row[3]])
}

fn find(rows: &[[u8; ROW_SPACE]], period: u32) -> Option<usize> {
    rows.binary_search_by_key(&period, number_of).ok()
}
