use crate::prelude::*;

#[derive(Accounts)]
pub struct Settle<'info> {
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// The current provider, in case this opens the role draw.
    pub provider: Box<Account<'info, Provider>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::BOOKS], bump))]
    pub books: Box<Account<'info, Books>>,
    /// CHECK: `LedgerRows` checks it.
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: UncheckedAccount<'info>,
    #[account(mut)]
    pub player: Box<Account<'info, Player>>,
    /// The Counter that is logged in, if any.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::COUNTER, player.counter_mint.as_ref()], bump
    ))]
    pub counter: Option<Box<Account<'info, Counter>>>,
    /// CHECK: The planet that it grows, if any; `Site` checks it.
    #[account(mut)]
    pub growing_cell: Option<UncheckedAccount<'info>>,
}

impl Settle<'_> {
    pub fn run(&mut self) -> Result<()> {
        let grid = self.config.grid()?;
        self.player.catch_up(&grid, &LedgerRows::load(&self.ledger)?)?;
        if self.player.state.session.is_none() {
            return Ok(());
        }
        let counter = self.counter.as_mut().ok_or(Refusal::WrongCounter)?;
        self.player.check_counter(counter)?;
        let size_before = counter.state.size;
        let growing = self.player.state.record_growth(&mut counter.state)?;
        if counter.state.size != size_before {
            let (size, level) = (counter.state.size, counter.state.level(grid.pace()));
            emit!(CounterGrew { mint: counter.mint, size, level });
        }
        self.books.record_planet(growing, &self.growing_cell)?;
        counter.draw_role_if_due(&self.config, &self.provider, &grid)
    }
}
