use anchor_lang::prelude::*;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::arena::FieldState;

use crate::Config;
use crate::events::CardShielded;
use crate::state::{Card, Field, Player};

#[derive(Accounts)]
pub struct Shield<'info> {
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, owner.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    pub card: Box<Account<'info, Card>>,
    #[account(mut)]
    pub field: Box<Account<'info, Field>>,
}

impl Shield<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.config.governance.check_running()?;
        let (card, formula) = (&mut **self.card, &self.config.setup.terms.formula);
        Field::with_arena(&mut self.field, |arena| {
            arena.shield(&mut card.state, &mut self.player.purse, formula)
        })?;
        let FieldState { kind, challenges, .. } = self.field.state;
        emit!(CardShielded {
            owner: card.owner,
            mint: card.mint,
            field: kind,
            from_challenge: challenges
        });
        Ok(())
    }
}
