use anchor_lang::prelude::*;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::money::Currency;

use crate::Config;
use crate::assets::*;
use crate::events::TreasuryWithdrawn;
use crate::state::Ledger;

#[derive(Accounts)]
pub struct WithdrawTreasury<'info> {
    pub authority: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    pub till: Till<'info>,
}

impl WithdrawTreasury<'_> {
    pub fn run(&mut self, currency: Currency, amount: u64) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        self.ledger.books.withdraw_treasury(currency, amount)?;
        let destination = &self.till.wallet_tokens;
        // Any account will do, the mining vault included, but paying a vault from itself would
        // only take the money off the books.
        ensure(destination.key() != self.till.vault.key(), Refusal::WrongVault)?;
        let payment = self.till.payment(&destination.owner)?;
        self.config.vault(currency).pay_out(payment, Config::signer(&self.config), amount)?;
        emit!(TreasuryWithdrawn { currency, amount, destination: destination.key() });
        Ok(())
    }
}
