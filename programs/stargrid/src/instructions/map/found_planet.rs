use crate::instructions::fuel::*;
use crate::prelude::*;

#[derive(Accounts)]
pub struct FoundPlanet<'info> {
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    /// CHECK: `LedgerRows` checks it.
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: UncheckedAccount<'info>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    /// CHECK: Where the Counter stands; `Site` checks it.
    #[account(mut)]
    pub cell: UncheckedAccount<'info>,
    pub fuel: FuelSource<'info>,
}

impl FoundPlanet<'_> {
    pub fn run(&mut self, max_cost: Fuel) -> Result<()> {
        let (grid, ledger) = (self.config.open_grid()?, LedgerRows::load(&self.ledger)?);
        let mut site = self.player.site(&self.cell)?;
        self.player.catch_up(&grid, &ledger)?;
        self.player.state.finish_action(&grid)?;
        let wallet = self.wallet.key();
        let (planet, fee) =
            self.player.state.found_planet(&grid, &ledger, &site.cell.terrain(&wallet))?;
        self.books.record_founding(&mut site.cell, wallet, planet, fee)?;
        site.write()?;
        let fee = fee.within_limit(max_cost)?;
        self.fuel.pay(&self.config, &mut self.books, &mut self.player, &self.wallet, fee)
    }
}
