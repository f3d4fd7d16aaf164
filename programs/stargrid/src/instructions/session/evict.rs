use super::departure::*;
use crate::prelude::*;

#[derive(Accounts)]
pub struct Evict<'info> {
    /// CHECK: The idle player's wallet, which only gets a cell's rent back.
    #[account(mut)]
    pub wallet: UncheckedAccount<'info>,
    pub departure: Departure<'info>,
}

impl Evict<'_> {
    pub fn run(&mut self) -> Result<()> {
        let Departure { config, ledger, player, counter, .. } = &mut self.departure;
        let (grid, ledger) = (config.grid()?, LedgerRows::load(ledger)?);
        ensure(player.wallet == self.wallet.key(), Refusal::WrongPlayer)?;
        player.check_counter(counter)?;
        player.catch_up(&grid, &ledger)?;
        let exit = player.state.evict(&grid, &ledger, &mut counter.state)?;
        self.departure.complete(&grid, &exit, ExitCause::Evicted, &self.wallet)
    }
}
