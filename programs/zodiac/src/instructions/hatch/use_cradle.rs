use anchor_lang::prelude::*;
use trine_common::now;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::hatch::CRADLE_SECS;
use trine_rules::zodiac::shop::Prop;

use crate::events::CradleUsed;
use crate::state::{Egg, Player};
use crate::{Config, Provider};

#[derive(Accounts)]
pub struct UseCradle<'info> {
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// The provider of the egg's draw.
    pub provider: Box<Account<'info, Provider>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, owner.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    pub egg: Box<Account<'info, Egg>>,
}

impl UseCradle<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.config.governance.check_running()?;
        let (egg, now) = (self.egg.key(), now()?);
        let draw = &mut self.egg.incubation.as_mut().ok_or(Refusal::NotIncubating)?.draw;
        self.player.purse.use_prop(Prop::Cradle)?;
        let due_at = self.config.setup.terms.time_scale.after(now, CRADLE_SECS);
        draw.hasten(due_at, now, Provider::view(&self.provider), self.config.shared.lead_secs)?;
        emit!(CradleUsed { owner: self.owner.key(), egg, draw: *draw });
        Ok(())
    }
}
