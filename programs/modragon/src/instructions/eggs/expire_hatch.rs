use anchor_lang::prelude::*;
use anchor_spl::token::TokenAccount;
use trine_common::nft::Escrowed;

use super::refresh_creature::show_dragon;
use crate::{Config, Creature, HatchExpired};

#[derive(Accounts)]
pub struct ExpireHatch<'info> {
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub creature: Box<Account<'info, Creature>>,
    /// The owner's token account that holds the egg.
    pub nft_token: Box<Account<'info, TokenAccount>>,
}

impl<'info> ExpireHatch<'info> {
    pub fn run(&mut self, remaining: &[AccountInfo<'info>]) -> Result<()> {
        let draw = self.creature.take_draw()?;
        let holder = &self.nft_token.owner;
        self.creature.check_owner(holder, Some(&self.nft_token))?;
        draw.forfeit(holder, self.owner.key, trine_common::now()?)?;
        let (egg, formula) = (self.creature.egg, self.config.setup.constants.ability);
        let dragon = egg.worst(&formula)?;
        self.creature.dragon = Some(dragon);
        emit!(HatchExpired { mint: self.creature.mint, egg, formula, dragon, draw });
        show_dragon(&self.config, &self.creature, remaining)
    }
}
