use anchor_lang::prelude::*;
use trine_common::ACCOUNT_VERSION;
use trine_rules::modragon::Refusal;

use crate::{Habitats, Handbook, Player, PlayerClosed, PlayerOpened, seeds};

#[derive(Accounts)]
pub struct OpenPlayer<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[account(
        init_if_needed,
        payer = owner,
        space = 8 + Player::INIT_SPACE,
        seeds = [seeds::PLAYER, owner.key().as_ref()],
        bump,
    )]
    pub player: Box<Account<'info, Player>>,
    #[account(
        init_if_needed,
        payer = owner,
        space = 8 + size_of::<Handbook>(),
        seeds = [seeds::HANDBOOK, owner.key().as_ref()],
        bump,
    )]
    pub handbook: AccountLoader<'info, Handbook>,
    pub system_program: Program<'info, System>,
}

impl OpenPlayer<'_> {
    /// The two accounts are only ever created and closed together.
    pub fn run(&mut self) -> Result<()> {
        if self.player.version != 0 {
            return Ok(());
        }
        let owner = self.owner.key();
        (self.player.version, self.player.owner) = (ACCOUNT_VERSION, owner);
        let mut handbook = self.handbook.load_init()?;
        (handbook.version, handbook.owner) = (ACCOUNT_VERSION, owner);
        emit!(PlayerOpened { owner });
        Ok(())
    }
}

#[derive(Accounts)]
pub struct ClosePlayer<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[account(mut, close = owner, has_one = owner @ Refusal::NotYourRanch)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::PLAYER, owner.key().as_ref()], bump))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut, close = owner, has_one = owner @ Refusal::NotYourRanch)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [seeds::HANDBOOK, owner.key().as_ref()], bump
    ))]
    pub handbook: AccountLoader<'info, Handbook>,
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::HABITATS], bump))]
    pub habitats: Box<Account<'info, Habitats>>,
}

impl ClosePlayer<'_> {
    pub fn run(&self) -> Result<()> {
        self.player.ranch.check_empty(&self.habitats.mines)?;
        emit!(PlayerClosed { owner: self.owner.key() });
        Ok(())
    }
}
