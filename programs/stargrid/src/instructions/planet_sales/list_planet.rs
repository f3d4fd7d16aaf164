use trine_rules::stargrid::PlanetSale;

use crate::prelude::*;

#[derive(Accounts)]
pub struct ListPlanet<'info> {
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    #[account(mut, constraint = cell.owner == wallet.key() @ Refusal::NotYourPlanet)]
    pub cell: Box<Account<'info, Cell>>,
}

impl ListPlanet<'_> {
    pub fn list(&mut self, price: u64) -> Result<()> {
        self.config.governance.check_running()?;
        self.books.planet_market.ensure_open()?;
        PlanetSale::at(price)?;
        (self.cell.listed, self.cell.price) = (true, price);
        emit!(PlanetListed { seller: self.wallet.key(), hex: self.cell.hex, price });
        Ok(())
    }

    pub fn delist(&mut self) -> Result<()> {
        ensure(self.cell.listed, Refusal::PlanetNotListed)?;
        (self.cell.listed, self.cell.price) = (false, 0);
        emit!(PlanetDelisted { seller: self.wallet.key(), hex: self.cell.hex });
        Ok(())
    }
}
