use trine_rules::stargrid::PlanetState;

use crate::prelude::*;

/// The planet and the two players of a sale.
#[derive(Accounts)]
pub struct PlanetDeal<'info> {
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    /// CHECK: `LedgerRows` checks it.
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: UncheckedAccount<'info>,
    #[account(mut)]
    pub cell: Box<Account<'info, Cell>>,
    #[account(mut, constraint = seller_player.wallet == cell.owner @ Refusal::WrongPlayer)]
    pub seller_player: Box<Account<'info, Player>>,
    // `dup` leaves it to the constraint to refuse the seller's own account, by name.
    #[account(mut, dup, constraint = buyer_player.wallet != cell.owner @ Refusal::OwnPlanet)]
    pub buyer_player: Box<Account<'info, Player>>,
}

impl PlanetDeal<'_> {
    /// Settles both players, and returns the planet at its settled size.
    pub fn settle(&mut self, grid: &Grid) -> Result<PlanetState> {
        let ledger = LedgerRows::load(&self.ledger)?;
        self.seller_player.catch_up(grid, &ledger)?;
        self.buyer_player.catch_up(grid, &ledger)?;
        let hex = self.cell.hex;
        let planet = self.cell.planet.as_mut().ok_or(Refusal::NoPlanet)?;
        self.books.record_size(hex, planet, self.seller_player.state.planet_size(hex, planet))?;
        Ok(*planet)
    }

    /// Hands the planet over, and credits the seller with `price`, which the vault must hold.
    pub fn close(&mut self, grid: &Grid, price: u64, offer: Option<Pubkey>) -> Result<()> {
        let cell = &mut **self.cell;
        let (seller, buyer, hex) = (cell.owner, self.buyer_player.wallet, cell.hex);
        let planet = cell.planet.as_mut().ok_or(Refusal::NoPlanet)?;
        let land = self.seller_player.state.hand_over_planet(
            grid,
            &mut self.buyer_player.state,
            (hex, planet),
            cell.marker == buyer,
        )?;
        let PlanetState { element, size, .. } = *planet;
        if cell.marker == seller {
            cell.marker = buyer;
        }
        (cell.owner, cell.listed, cell.price) = (buyer, false, 0);

        let fee = self.books.planet_market.funds.sell(price, &mut self.seller_player.proceeds)?.fee;
        emit!(PlanetSold { seller, buyer, hex, element, size, land, price, fee, offer });
        Ok(())
    }
}
