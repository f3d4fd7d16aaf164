use anchor_lang::prelude::*;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;

use crate::Config;
use crate::assets::*;
use crate::events::MiningFunded;

#[derive(Accounts)]
pub struct FundMining<'info> {
    pub funder: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    pub till: Till<'info>,
}

impl FundMining<'_> {
    pub fn run(&self, amount: u64) -> Result<()> {
        ensure(amount > 0, Refusal::ZeroAmount)?;
        let payment = self.till.payment(self.funder.key)?;
        self.config.mining_vault().pay_in(payment, &self.funder, amount)?;
        emit!(MiningFunded { funder: self.funder.key(), amount });
        Ok(())
    }
}
