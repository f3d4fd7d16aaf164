use super::departure::*;
use super::reclaim_counter::*;
use crate::prelude::*;

#[derive(Accounts)]
pub struct LogOut<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    pub departure: Departure<'info>,
    pub release: Release<'info>,
}

impl LogOut<'_> {
    pub fn run(&mut self) -> Result<()> {
        let Departure { config, ledger, player, counter, .. } = &mut self.departure;
        let (grid, ledger) = (config.grid()?, LedgerRows::load(ledger)?);
        ensure(player.wallet == self.wallet.key(), Refusal::WrongPlayer)?;
        player.check_counter(counter)?;
        player.catch_up(&grid, &ledger)?;
        let exit = player.state.log_out(&grid, &ledger, &mut counter.state)?;
        self.release.run(config, counter, &self.wallet)?;
        self.departure.complete(&grid, &exit, ExitCause::LoggedOut, &self.wallet)
    }
}
