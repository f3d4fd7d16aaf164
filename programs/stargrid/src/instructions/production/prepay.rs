use trine_rules::stargrid::Prepayment;

use crate::instructions::fuel::*;
use crate::prelude::*;

#[derive(Accounts)]
pub struct Prepay<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub books: Box<Account<'info, Books>>,
    /// CHECK: `LedgerRows` checks it.
    #[account(mut)]
    pub ledger: UncheckedAccount<'info>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    pub player: Box<Account<'info, Player>>,
    pub fuel: FuelSource<'info>,
    pub system_program: Program<'info, System>,
}

impl Prepay<'_> {
    pub fn run(&mut self, prepayment: Prepayment, max_cost: Fuel) -> Result<()> {
        let (grid, ledger) = (self.config.open_grid()?, LedgerRows::load(&self.ledger)?);
        self.player.catch_up(&grid, &ledger)?;
        let cost = book(&grid, &ledger, &mut self.player, &self.wallet, prepayment)?;
        let cost = cost.within_limit(max_cost)?;
        self.fuel.pay(&self.config, &mut self.books, &mut self.player, &self.wallet, cost)
    }
}

/// Puts a prepayment in the player's plan and the periods' totals, and returns its cost.
pub(crate) fn book<'info>(
    grid: &Grid,
    ledger: &LedgerRows<'_, 'info>,
    player: &mut Player,
    wallet: &Signer<'info>,
    prepayment: Prepayment,
) -> Result<Fuel> {
    let (cost, rebooking) = player.state.prepay(grid, prepayment)?;
    ledger.extend(&rebooking, grid, wallet)?;
    ledger.rebook(&rebooking)?;
    emit!(Prepaid {
        wallet: wallet.key(),
        element: rebooking.element,
        fuel: prepayment.fuel,
        first_period: rebooking.first_period,
        last_period: rebooking.new.last_period,
    });
    Ok(cost)
}
