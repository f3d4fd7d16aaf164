use anchor_lang::prelude::*;

use crate::{Config, Habitats, HabitatsSynced};

#[derive(Accounts)]
pub struct SyncHabitats<'info> {
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::HABITATS], bump))]
    pub habitats: Box<Account<'info, Habitats>>,
}

impl SyncHabitats<'_> {
    pub fn run(&mut self) -> Result<()> {
        let mines = &mut self.habitats.mines;
        mines.sync(trine_common::now()?, &self.config.settings, self.config.time_scale());
        emit!(HabitatsSynced { stones_a_day: mines.stones_a_day });
        Ok(())
    }
}
