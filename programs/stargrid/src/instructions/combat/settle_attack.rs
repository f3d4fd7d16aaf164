use crate::instructions::session::*;
use crate::prelude::*;

#[derive(Accounts)]
pub struct SettleAttack<'info> {
    #[account(
        mut,
        close = attacker,
        has_one = attacker @ Refusal::WrongPlayer,
        has_one = target @ Refusal::WrongPlayer,
    )]
    pub attack: Box<Account<'info, Attack>>,
    /// CHECK: Only receives the attack's rent.
    #[account(mut)]
    pub attacker: UncheckedAccount<'info>,
    #[account(mut, constraint = attacker_player.wallet == attacker.key() @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, attacker.key().as_ref()], bump
    ))]
    pub attacker_player: Box<Account<'info, Player>>,
    /// CHECK: Only gets a cell's rent back, if it is defeated.
    #[account(mut)]
    pub target: UncheckedAccount<'info>,
    /// The target's.
    pub departure: Departure<'info>,
    /// Under drand, the round that the draw is bound to.
    pub round: Option<Box<Account<'info, Round>>>,
}

impl SettleAttack<'_> {
    pub fn run(&mut self) -> Result<()> {
        let Departure { config, ledger, player, counter, .. } = &mut self.departure;
        let (grid, ledger) = (config.grid()?, LedgerRows::load(ledger)?);
        let Attack { attacker, target, strike, draw, .. } = **self.attack;
        ensure(player.wallet == target, Refusal::WrongPlayer)?;
        player.check_counter(counter)?;

        let receipt = draw.settle(self.attack.key(), Round::view(&self.round), grid.now)?;
        let blow = strike.roll(&mut receipt.dice(&crate::ID, seeds::ATTACK_DRAW));
        let winner = &mut self.attacker_player;
        let defeat =
            winner.state.land_blow(&grid, &ledger, blow, &mut player.state, &mut counter.state)?;
        (winner.attack, player.attack) = (NOBODY, NOBODY);

        let spoils = defeat.map(|(_, spoils)| spoils);
        emit!(AttackSettled { attacker, target, strike, blow, spoils, receipt });
        if let Some((exit, _)) = &defeat {
            self.departure.complete(&grid, exit, ExitCause::Defeated, &self.target)?;
        }
        let fallback = self.attacker_player.to_account_info();
        lamports::refund(&self.attack.to_account_info(), &self.attacker, &fallback)
    }
}
