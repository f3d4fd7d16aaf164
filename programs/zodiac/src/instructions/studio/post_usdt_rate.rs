use anchor_lang::prelude::*;
use trine_common::now;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::money::{RateLifetime, UsdtRate};

use crate::Config;
use crate::events::UsdtRatePosted;
use crate::state::Ledger;

#[derive(Accounts)]
pub struct PostUsdtRate<'info> {
    pub price_authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
}

impl PostUsdtRate<'_> {
    pub fn run(&mut self, nano_usdt_per_mst: u64, lifetime: RateLifetime) -> Result<()> {
        let settings = &self.config.settings;
        ensure(*self.price_authority.key == settings.price_authority, Refusal::NotPriceAuthority)?;
        let rate = UsdtRate::new(nano_usdt_per_mst, lifetime, &settings.tuning, now()?)?;
        self.ledger.books.usdt_rate = rate;
        emit!(UsdtRatePosted { rate });
        Ok(())
    }
}
