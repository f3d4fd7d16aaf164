use anchor_lang::prelude::*;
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
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut, has_one = owner @ Refusal::NotOwner)]
    pub player: Box<Account<'info, Player>>,
    pub till: Till<'info>,
}

impl ClaimCredit<'_> {
    pub fn run(&mut self, currency: Currency) -> Result<()> {
        let amount = self.ledger.books.claim_credit(&mut self.player.purse, currency)?;
        self.till.pay(&self.config, Vault::Books(currency), self.owner.key, amount)?;
        let lamports = std::mem::take(&mut self.player.credit_lamports);
        self.player.sub_lamports(lamports)?;
        self.owner.add_lamports(lamports)?;
        emit!(CreditClaimed { owner: self.owner.key(), currency, amount, lamports });
        Ok(())
    }
}
