use anchor_lang::prelude::*;

use super::refresh_creature::show_dragon;
use crate::{Config, Creature, Hatched, Round, seeds};

#[derive(Accounts)]
pub struct Hatch<'info> {
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub creature: Box<Account<'info, Creature>>,
    /// The draw's round, under drand.
    pub round: Option<Box<Account<'info, Round>>>,
}

impl<'info> Hatch<'info> {
    pub fn run(&mut self, remaining: &[AccountInfo<'info>]) -> Result<()> {
        let draw = self.creature.take_draw()?;
        let receipt =
            draw.settle(self.creature.key(), Round::view(&self.round), trine_common::now()?)?;
        let (egg, formula) = (self.creature.egg, self.config.setup.constants.ability);
        let dragon = egg.hatch(&formula, &mut receipt.dice(&crate::ID, seeds::HATCH_DRAW))?;
        self.creature.dragon = Some(dragon);
        emit!(Hatched { mint: self.creature.mint, egg, formula, dragon, receipt });
        show_dragon(&self.config, &self.creature, remaining)
    }
}
