use anchor_lang::prelude::*;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;

use crate::Config;
use crate::assets::*;
use crate::events::MiningFunded;

#[derive(Accounts)]
pub struct FundMining<'info> {
    pub funder: Signer<'info>,
    pub config: Box<Account<'info, Config>>,
    pub till: Till<'info>,
}

impl FundMining<'_> {
    pub fn run(&self, amount: u64) -> Result<()> {
        ensure(amount > 0, Refusal::ZeroAmount)?;
        self.till.take(&self.config, Vault::Mining, &self.funder, amount)?;
        emit!(MiningFunded { funder: self.funder.key(), amount });
        Ok(())
    }
}
