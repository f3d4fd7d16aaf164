use anchor_lang::prelude::*;
use trine_common::nft::mint_deposit;
use trine_common::{lamports, now};
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::hatch::{HATCH_SECS, HatchInputs, Incubator};

use crate::events::EggIncubated;
use crate::state::{Card, Egg, Incubation, Player, space};
use crate::{Config, Provider};

#[derive(Accounts)]
pub struct Incubate<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    pub provider: Box<Account<'info, Provider>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, owner.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    pub egg: Box<Account<'info, Egg>>,
    pub system_program: Program<'info, System>,
}

impl Incubate<'_> {
    pub fn run(&mut self, incubator: Incubator) -> Result<()> {
        self.config.governance.check_running()?;
        ensure(self.egg.incubation.is_none(), Refusal::AlreadyIncubating)?;
        self.player.purse.use_prop(incubator.prop())?;

        let (terms, now) = (&self.config.setup.terms, now()?);
        let odds = self.config.settings.tuning.odds;
        let inputs = HatchInputs { signs: self.egg.signs, incubator, odds, formula: terms.formula };
        let draw = self.config.commit_draw(
            &self.provider,
            terms.time_scale.after(now, HATCH_SECS),
            now,
        )?;
        let prepaid_lamports = mint_deposit()? + lamports::rent(space::<Card>())?;
        lamports::deposit(&self.owner, &self.egg.to_account_info(), prepaid_lamports)?;
        self.egg.incubation = Some(Incubation { inputs, prepaid_lamports, draw });
        emit!(EggIncubated { owner: self.owner.key(), egg: self.egg.key(), inputs, draw });
        Ok(())
    }
}
