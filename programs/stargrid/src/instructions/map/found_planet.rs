use trine_rules::stargrid::planet_capacity;

use crate::instructions::fuel::*;
use crate::prelude::*;

#[derive(Accounts)]
pub struct FoundPlanet<'info> {
    pub wallet: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub books: Box<Account<'info, Books>>,
    /// CHECK: `LedgerRows` checks it.
    pub ledger: UncheckedAccount<'info>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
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
        let fee = found(&grid, &ledger, &mut self.books, &mut self.player, &mut site.cell)?;
        site.write()?;
        let fee = fee.within_limit(max_cost)?;
        self.fuel.pay(&self.config, &mut self.books, &mut self.player, &self.wallet, fee)
    }
}

/// Founds and marks a planet on the cell where the player's Counter stands, and returns its fee.
pub(crate) fn found(
    grid: &Grid,
    ledger: &LedgerRows,
    books: &mut Books,
    player: &mut Player,
    cell: &mut Cell,
) -> Result<Fuel> {
    ensure(cell.planet.is_none(), Refusal::PlanetExists)?;
    let (planet, fee) = player.state.found_planet(grid, ledger)?;
    let (owner, element) = (player.wallet, planet.element);
    (cell.owner, cell.marker, cell.planet) = (owner, owner, Some(planet));
    books.land.credit(element, planet_capacity(planet.size))?;
    books.planets.credit(element, 1)?;
    emit!(PlanetFounded { owner, hex: cell.hex, element, fee });
    Ok(fee)
}
