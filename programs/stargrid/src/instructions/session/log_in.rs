use anchor_spl::token::TokenAccount;
use trine_common::nft::{Escrow, Escrowed};
use trine_rules::stargrid::{Landing, LandingSite, Prepayment};

use crate::instructions::fuel::*;
use crate::prelude::*;

#[derive(Accounts)]
pub struct LogIn<'info> {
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
    #[account(mut, constraint = counter.mint == counter_mint.key() @ Refusal::WrongCounter)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::COUNTER, counter_mint.key().as_ref()], bump
    ))]
    pub counter: Box<Account<'info, Counter>>,
    /// CHECK: The Counter's mint.
    pub counter_mint: UncheckedAccount<'info>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        associated_token::authority = wallet, associated_token::mint = counter_mint
    ))]
    pub counter_token: Box<Account<'info, TokenAccount>>,
    /// CHECK: `Escrow` checks and creates it.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [trine_common::seeds::ESCROW, counter_mint.key().as_ref()], bump
    ))]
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
        let mut site = Site::load(&self.cell, hex)?;
        let found = self.survey(&grid, &site.cell, landing)?;
        self.player.catch_up(&grid, &ledger)?;
        let arrival =
            self.player.state.log_in(&grid, &ledger, &self.counter.state, &found, prepayment)?;
        self.player.counter_mint = mint;

        if let Some(planet) = arrival.planet {
            self.books.record_founding(&mut site.cell, wallet, planet, arrival.planet_fee)?;
        }
        let growing = self.player.state.session()?.growing.map(|planet| planet.hex);
        emit!(LoggedIn { wallet, mint, hex, landing, growing });
        site.occupy(&self.wallet)?;
        ledger.book(&arrival.rebooking, &grid, &self.wallet)?;

        let cost = arrival.cost.within_limit(max_cost)?;
        self.fuel.pay(&self.config, &mut self.books, &mut self.player, &self.wallet, cost)?;
        let game = Config::signer(&self.config);
        let escrow = Escrow { game, mint: &self.counter_mint, account: &self.escrow };
        self.counter.deposit(escrow, &self.wallet, &self.counter_token)
    }

    /// Reads what the rules need to know of the map.
    fn survey(&self, grid: &Grid, cell: &Cell, landing: Landing) -> Result<LandingSite> {
        let wallet = self.wallet.key();
        let home =
            self.home_cell.as_ref().filter(|it| landing == Landing::Beside { planet: it.hex });
        Ok(LandingSite {
            hex: cell.hex,
            landing,
            cell: cell.terrain(&wallet),
            approved_by_marker: landing == Landing::Planet
                && Trust::admits(&self.trust, cell, wallet, grid)?,
            home: home.map(|home| home.terrain(&wallet)),
            growing: self.growing_cell.as_ref().map(|it| (it.hex, it.terrain(&wallet))),
        })
    }
}
