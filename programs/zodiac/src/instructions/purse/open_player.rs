use anchor_lang::prelude::*;
use trine_common::ACCOUNT_VERSION;

use crate::events::PlayerOpened;
use crate::seeds;
use crate::state::{Player, space};

#[derive(Accounts)]
pub struct OpenPlayer<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[account(
        init_if_needed,
        payer = owner,
        space = space::<Player>(),
        seeds = [seeds::PLAYER, owner.key().as_ref()],
        bump,
    )]
    pub player: Box<Account<'info, Player>>,
    pub system_program: Program<'info, System>,
}

impl OpenPlayer<'_> {
    pub fn run(&mut self) -> Result<()> {
        if self.player.version == 0 {
            self.player.version = ACCOUNT_VERSION;
            self.player.owner = self.owner.key();
            emit!(PlayerOpened { owner: self.owner.key() });
        }
        Ok(())
    }
}
