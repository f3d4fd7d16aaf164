use crate::prelude::*;

#[derive(Accounts)]
pub struct Jump<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    /// CHECK: Where the Counter stands; `Site` checks it.
    #[account(mut)]
    pub origin: UncheckedAccount<'info>,
    /// CHECK: The planet's cell; `Site` checks it.
    #[account(mut)]
    pub destination: UncheckedAccount<'info>,
    /// CHECK: The record with the planet's marker, when jumping by approval; `Trust` checks it.
    pub trust: Option<UncheckedAccount<'info>>,
}

impl Jump<'_> {
    pub fn run(&mut self, to: Hex) -> Result<()> {
        let (grid, wallet) = (self.config.grid()?, self.wallet.key());
        let origin = self.player.site(&self.origin)?;
        let destination = Site::load(&self.destination, to)?;
        let approved = Trust::admits(&self.trust, &destination.cell, wallet, &grid)?;
        self.player.state.jump(&grid, to, &destination.cell.terrain(&wallet), approved)?;
        emit!(CounterJumped { wallet, from: origin.cell.hex, to });
        destination.occupy(&self.wallet)?;
        origin.vacate(&self.wallet, None)
    }
}
