use anchor_lang::prelude::*;
use trine_common::now;
use trine_rules::zodiac::shop::PropOrder;
use trine_rules::zodiac::{Refusal, shop};

use crate::Config;
use crate::assets::*;
use crate::events::PropsBought;
use crate::state::{Ledger, Player};

#[derive(Accounts)]
pub struct BuyProps<'info> {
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

impl BuyProps<'_> {
    pub fn run(&mut self, order: PropOrder) -> Result<()> {
        self.config.governance.check_running()?;
        let (purse, books) = (&mut self.player.purse, &mut self.ledger.books);
        let cost = shop::buy(order, purse, books, &self.config.setup.terms, now()?)?;
        let PropOrder { prop, count, currency, .. } = order;
        self.config.vault(currency).pay_in(
            self.till.payment(self.owner.key)?,
            &self.owner,
            cost,
        )?;
        emit!(PropsBought { owner: self.owner.key(), prop, count, currency, cost });
        Ok(())
    }
}
