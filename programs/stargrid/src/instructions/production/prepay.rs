use trine_rules::stargrid::Prepayment;

use crate::instructions::fuel::*;
use crate::prelude::*;

#[derive(Accounts)]
pub struct Prepay<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    /// CHECK: `LedgerRows` checks it.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: UncheckedAccount<'info>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    pub fuel: FuelSource<'info>,
    pub system_program: Program<'info, System>,
}

impl Prepay<'_> {
    pub fn run(&mut self, prepayment: Prepayment, max_cost: Fuel) -> Result<()> {
        let (grid, ledger) = (self.config.open_grid()?, LedgerRows::load(&self.ledger)?);
        self.player.catch_up(&grid, &ledger)?;
        let (cost, rebooking) = self.player.state.prepay(&grid, prepayment)?;
        ledger.book(&rebooking, &grid, &self.wallet)?;
        let cost = cost.within_limit(max_cost)?;
        self.fuel.pay(&self.config, &mut self.books, &mut self.player, &self.wallet, cost)
    }
}
