use trine_rules::stargrid::{PeriodPay, PlayerState, Settlement};

use crate::prelude::*;

/// A wallet's Driver, and all else that the game keeps for the wallet.
#[account]
#[derive(InitSpace, Debug)]
pub struct Player {
    pub version: u8,
    pub wallet: Pubkey,
    pub driver_mint: Pubkey,
    /// The mint of the Counter that is logged in, or zeros.
    pub counter_mint: Pubkey,
    /// The pending attack by or on that Counter, or zeros.
    pub attack: Pubkey,
    /// The number in the Driver's name.
    pub number: u64,
    /// The serial of the wallet's next stake.
    pub stakes_made: u32,
    /// From planets sold, and not yet claimed.
    pub proceeds: u64,
    /// The newest prepaid period that was settled.
    pub last_pay: PeriodPay,
    pub reserved: [u8; 43],
    pub state: PlayerState,
}

impl Player {
    /// Settles every period that has ended.
    pub fn catch_up(&mut self, grid: &Grid, ledger: &LedgerRows) -> Result<()> {
        let first_period = self.state.period;
        let settlement = self.state.catch_up(grid, ledger)?;
        self.report(first_period, settlement);
        Ok(())
    }

    /// Records periods that were just worked out, from `first_period` or the one after it.
    pub fn report(&mut self, first_period: u32, settlement: Settlement) {
        if settlement.periods > 0 {
            self.last_pay = settlement.last;
        }
        if self.state.period > first_period || settlement.periods > 0 {
            emit!(PeriodsSettled {
                wallet: self.wallet,
                from_period: first_period,
                to_period: self.state.period,
                prepaid_periods: settlement.periods,
                element: self.state.plan.element,
                output: settlement.output,
                driver_size: self.state.driver_size,
            });
        }
    }

    /// Refuses unless `counter` is the one that this wallet has logged in.
    pub fn check_counter(&self, counter: &Counter) -> Result<()> {
        self.state.session()?;
        Ok(ensure(self.counter_mint == counter.mint, Refusal::WrongCounter)?)
    }

    /// The cell on which the logged-in Counter stands.
    pub fn site<'a, 'info>(&self, account: &'a AccountInfo<'info>) -> Result<Site<'a, 'info>> {
        Site::load(account, self.state.session()?.hex)
    }
}
