use anchor_lang::prelude::*;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;

use crate::events::EggDiscarded;
use crate::state::Egg;

#[derive(Accounts)]
pub struct DiscardEgg<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[account(mut, close = owner, has_one = owner @ Refusal::NotOwner)]
    pub egg: Box<Account<'info, Egg>>,
}

impl DiscardEgg<'_> {
    pub fn run(&self) -> Result<()> {
        // Otherwise its owner could see a poor card coming and take back what it would cost.
        ensure(self.egg.incubation.is_none(), Refusal::AlreadyIncubating)?;
        emit!(EggDiscarded { owner: self.owner.key(), egg: self.egg.key() });
        Ok(())
    }
}
