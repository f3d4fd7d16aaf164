use anchor_spl::token::TokenAccount;
use trine_common::nft::Escrow;
use trine_rules::stargrid::{Landing, Prepayment, check_beside};

use crate::instructions::fuel::*;
use crate::instructions::{book, found};
use crate::prelude::*;

#[derive(Accounts)]
pub struct LogIn<'info> {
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
    #[account(mut, constraint = counter.mint == counter_mint.key() @ Refusal::WrongCounter)]
    pub counter: Box<Account<'info, Counter>>,
    /// CHECK: The Counter's mint.
    pub counter_mint: UncheckedAccount<'info>,
    #[account(mut)]
    pub counter_token: Box<Account<'info, TokenAccount>>,
    /// CHECK: `Escrow` checks and creates it.
    #[account(mut)]
    pub escrow: UncheckedAccount<'info>,
    /// CHECK: The cell to land on; `Site` checks it.
    #[account(mut)]
    pub cell: UncheckedAccount<'info>,
    /// The own planet to grow. Without one, a planet founded here grows.
    pub growing_cell: Option<Box<Account<'info, Cell>>>,
    /// The own planet, when landing beside it.
    pub home_cell: Option<Box<Account<'info, Cell>>>,
    /// CHECK: The record with the planet's marker, when landing by approval; `Trust` checks it.
    pub trust: Option<UncheckedAccount<'info>>,
    pub fuel: FuelSource<'info>,
    pub system_program: Program<'info, System>,
}

impl LogIn<'_> {
    pub fn run(
        &mut self,
        hex: Hex,
        landing: Landing,
        prepayment: Prepayment,
        max_cost: Fuel,
    ) -> Result<()> {
        let (grid, ledger) = (self.config.open_grid()?, LedgerRows::load(&self.ledger)?);
        let (wallet, mint) = (self.wallet.key(), self.counter.mint);
        self.player.catch_up(&grid, &ledger)?;
        self.player.state.log_in(&grid, &self.counter.state, hex)?;
        self.player.counter_mint = mint;
        self.counter.held_for = wallet;

        let mut site = Site::load(&self.cell, hex)?;
        self.check_landing(&grid, &site.cell, landing)?;
        if let Some(cell) = &self.growing_cell {
            self.player.state.choose_planet(&grid, cell.hex, &cell.terrain(&wallet))?;
        }
        let fee = match landing {
            Landing::NewPlanet => {
                found(&grid, &ledger, &mut self.books, &mut self.player, &mut site.cell)?
            }
            Landing::Planet | Landing::Beside { .. } => Fuel::NONE,
        };
        let growing = self.player.state.session()?.growing.map(|planet| planet.hex);
        emit!(LoggedIn { wallet, mint, hex, landing, growing });
        site.occupy(&self.wallet)?;

        let cost = book(&grid, &ledger, &mut self.player, &self.wallet, prepayment)?.plus(fee)?;
        let cost = cost.within_limit(max_cost)?;
        self.fuel.pay(&self.config, &mut self.books, &mut self.player, &self.wallet, cost)?;
        let game = Config::signer(&self.config);
        Escrow { game, mint: &self.counter_mint, account: &self.escrow }
            .deposit(&self.wallet, &self.counter_token)
    }

    fn check_landing(&self, grid: &Grid, cell: &Cell, landing: Landing) -> Result<()> {
        let wallet = self.wallet.key();
        let terrain = cell.terrain(&wallet);
        match landing {
            Landing::NewPlanet => terrain.ensure_empty()?,
            Landing::Planet => {
                terrain.ensure_access(Trust::admits(&self.trust, cell, wallet, grid)?)?
            }
            Landing::Beside { planet } => {
                let home = self.home_cell.as_ref().filter(|home| home.hex == planet);
                let home = home.ok_or(Refusal::WrongCell)?.terrain(&wallet);
                check_beside(cell.hex, &terrain, planet, &home)?;
            }
        }
        Ok(())
    }
}
