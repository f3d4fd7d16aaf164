use anchor_lang::prelude::*;
use trine_common::lamports::repay_and_keep;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::money::Currency;

use crate::Config;
use crate::assets::*;
use crate::events::CreditClaimed;
use crate::state::{Ledger, Player};

#[derive(Accounts)]
pub struct ClaimCredit<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, owner.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    pub till: Till<'info>,
}

impl ClaimCredit<'_> {
    pub fn run(&mut self, currency: Currency) -> Result<()> {
        let amount = self.ledger.books.claim_credit(&mut self.player.purse, currency)?;
        let payment = self.till.payment(self.owner.key)?;
        self.config.vault(currency).pay_out(payment, Config::signer(&self.config), amount)?;
        // After a rise in rent, some can stay behind, rather than hold up the tokens.
        let deposits = self.player.credit_lamports;
        let lamports = repay_and_keep((*self.player).as_ref(), &self.owner, deposits, deposits)?;
        self.player.credit_lamports -= lamports;
        emit!(CreditClaimed { owner: self.owner.key(), currency, amount, lamports });
        Ok(())
    }
}
