use crate::prelude::*;

/// The remaining accounts are the cells between the origin and the destination, in order.
#[derive(Accounts)]
pub struct MoveCounter<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::COUNTER, player.counter_mint.as_ref()], bump
    ))]
    pub counter: Box<Account<'info, Counter>>,
    /// CHECK: Where the Counter stands; `Site` checks it.
    #[account(mut)]
    pub origin: UncheckedAccount<'info>,
    /// CHECK: The path's last cell; `Site` checks it.
    #[account(mut)]
    pub destination: UncheckedAccount<'info>,
    pub system_program: Program<'info, System>,
}

impl MoveCounter<'_> {
    pub fn run(&mut self, path: Vec<Hex>, between: &[AccountInfo]) -> Result<()> {
        let (grid, wallet) = (self.config.grid()?, self.wallet.key());
        self.player.check_counter(&self.counter)?;
        let (&last, before) = path.split_last().ok_or(Refusal::BadPathLength)?;
        ensure(before.len() == between.len(), Refusal::WrongCell)?;
        let origin = self.player.site(&self.origin)?;
        let destination = Site::load(&self.destination, last)?;

        let mut steps = Vec::with_capacity(path.len());
        for (&hex, account) in before.iter().zip(between) {
            steps.push((hex, Site::load(account, hex)?.cell.terrain(&wallet)));
        }
        steps.push((last, destination.cell.terrain(&wallet)));
        let cost = self.player.state.walk(&grid, &self.counter.state, &steps)?;

        emit!(CounterMoved { wallet, from: origin.cell.hex, path, cost });
        destination.occupy(&self.wallet)?;
        origin.vacate(&self.wallet, None)
    }
}
