use crate::prelude::*;

#[derive(Accounts)]
pub struct StartAttack<'info> {
    #[account(mut)]
    pub wallet: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    pub provider: Box<Account<'info, Provider>>,
    /// CHECK: `LedgerRows` checks it.
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: UncheckedAccount<'info>,
    #[account(mut, has_one = wallet @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, wallet.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::COUNTER, player.counter_mint.as_ref()], bump
    ))]
    pub counter: Box<Account<'info, Counter>>,
    #[account(mut)]
    pub target_player: Box<Account<'info, Player>>,
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::COUNTER, target_player.counter_mint.as_ref()], bump
    ))]
    pub target_counter: Box<Account<'info, Counter>>,
    /// CHECK: The address of the record with the target. It need not exist; `Trust` checks it.
    pub trust: UncheckedAccount<'info>,
    // If it exists, its attack is pending, and the rules refuse another by name.
    #[account(
        init_if_needed,
        payer = wallet,
        space = 8 + Attack::INIT_SPACE,
        seeds = [seeds::ATTACK, wallet.key().as_ref()],
        bump,
    )]
    pub attack: Box<Account<'info, Attack>>,
    pub system_program: Program<'info, System>,
}

impl StartAttack<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (grid, ledger) = (self.config.open_grid()?, LedgerRows::load(&self.ledger)?);
        let (attack, attacker, target) =
            (self.attack.key(), self.wallet.key(), self.target_player.wallet);
        for (player, counter) in
            [(&mut self.player, &self.counter), (&mut self.target_player, &self.target_counter)]
        {
            player.check_counter(counter)?;
            player.catch_up(&grid, &ledger)?;
            player.attack = attack;
        }
        let strike = self.player.state.attack(
            &grid,
            &self.counter.state,
            &mut self.target_player.state,
            &self.target_counter.state,
            Trust::in_force(&self.trust, attacker, target, &grid)?.allied(),
        )?;
        let draw = self.config.commit_draw(&self.provider, grid.now, grid.now)?;
        strike.ensure_in_time(&grid, draw.ready_at)?;
        let (version, reserved) = (ACCOUNT_VERSION, [0; 32]);
        self.attack.set_inner(Attack { version, attacker, target, strike, reserved, draw });
        emit!(AttackStarted { attack, attacker, target, strike, draw });
        Ok(())
    }
}
