use crate::prelude::*;

#[derive(Accounts)]
pub struct ChoosePlanet<'info> {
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
    /// The own planet to grow from now on.
    pub chosen_cell: Box<Account<'info, Cell>>,
    /// CHECK: The planet that grew until now, if any; `Site` checks it.
    #[account(mut)]
    pub growing_cell: Option<UncheckedAccount<'info>>,
}

impl ChoosePlanet<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (grid, wallet, hex) = (self.config.grid()?, self.wallet.key(), self.chosen_cell.hex);
        self.player.catch_up(&grid, &LedgerRows::load(&self.ledger)?)?;
        let terrain = self.chosen_cell.terrain(&wallet);
        let replaced = self.player.state.choose_planet(&grid, hex, &terrain)?;
        self.books.record_planet(replaced, &self.growing_cell)?;
        emit!(PlanetChosen { wallet, hex });
        Ok(())
    }
}
