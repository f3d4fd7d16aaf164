use crate::prelude::*;

#[derive(Accounts)]
pub struct ExpireAttack<'info> {
    #[account(mut, close = attacker, has_one = attacker @ Refusal::WrongPlayer)]
    pub attack: Box<Account<'info, Attack>>,
    /// CHECK: Only receives the attack's rent.
    #[account(mut)]
    pub attacker: UncheckedAccount<'info>,
    #[account(mut, constraint = attacker_player.wallet == attacker.key() @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, attacker.key().as_ref()], bump
    ))]
    pub attacker_player: Box<Account<'info, Player>>,
    #[account(mut, constraint = target_player.wallet == attack.target @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::PLAYER, attack.target.as_ref()], bump
    ))]
    pub target_player: Box<Account<'info, Player>>,
}

impl ExpireAttack<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (Attack { attacker, target, draw, .. }, now) = (&**self.attack, trine_common::now()?);
        draw.call_off(now)?;
        for player in [&mut self.attacker_player, &mut self.target_player] {
            player.state.call_attack_off(now);
            player.attack = NOBODY;
        }
        emit!(AttackExpired { attacker: *attacker, target: *target, draw: *draw });
        let fallback = self.attacker_player.to_account_info();
        lamports::refund(&self.attack.to_account_info(), &self.attacker, &fallback)
    }
}
