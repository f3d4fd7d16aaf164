use trine_rules::stargrid::Exit;

use crate::prelude::*;

/// What changes when a Counter leaves the map, whatever the cause.
#[derive(Accounts)]
pub struct Departure<'info> {
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// The current provider, in case the last period opens the role draw.
    pub provider: Box<Account<'info, Provider>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    /// CHECK: `LedgerRows` checks it.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: UncheckedAccount<'info>,
    #[account(mut)]
    pub player: Box<Account<'info, Player>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::COUNTER, player.counter_mint.as_ref()], bump
    ))]
    pub counter: Box<Account<'info, Counter>>,
    /// CHECK: Where the Counter stands; `Site` checks it.
    #[account(mut)]
    pub cell: UncheckedAccount<'info>,
    /// CHECK: The planet that it grows, if any; `Site` checks it.
    #[account(mut)]
    pub growing_cell: Option<UncheckedAccount<'info>>,
}

impl<'info> Departure<'info> {
    /// Carries an exit out. It can close the cell, so it comes after the instruction's last CPI.
    pub(crate) fn complete(
        &mut self,
        grid: &Grid,
        exit: &Exit,
        cause: ExitCause,
        wallet: &AccountInfo<'info>,
    ) -> Result<()> {
        let period = self.player.state.period;
        self.player.report(period, exit.settlement);
        self.player.counter_mint = NOBODY;
        LedgerRows::load(&self.ledger)?.rebook(&exit.rebooking)?;
        self.books.record_planet(exit.grown, &self.growing_cell)?;
        self.counter.draw_role_if_due(&self.config, &self.provider, grid)?;
        emit!(CounterLeft {
            wallet: self.player.wallet,
            mint: self.counter.mint,
            hex: exit.hex,
            cause,
            counter_size: self.counter.state.size,
            unburned: exit.unburned,
            rests_until: self.counter.state.rests_until,
        });
        Site::load(&self.cell, exit.hex)?.vacate(wallet, Some(&self.player.to_account_info()))
    }
}
