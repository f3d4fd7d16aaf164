use anchor_lang::prelude::*;
use anchor_spl::token::accessor;
use trine_rules::zodiac::Refusal;

use crate::Config;
use crate::assets::*;
use crate::events::MiningClaimed;
use crate::state::{Ledger, Player};

#[derive(Accounts)]
pub struct ClaimPastMining<'info> {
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

impl ClaimPastMining<'_> {
    pub fn run(&mut self) -> Result<()> {
        let (vault, payment) = (self.config.mining_vault(), self.till.payment(self.owner.key)?);
        let balance = vault.check(payment).and_then(|()| accessor::amount(payment.vault))?;
        let purse = &mut self.player.purse;
        let amount = self.ledger.books.mine.claim_detached(purse, balance)?;
        vault.pay_out(payment, Config::signer(&self.config), amount)?;
        emit!(MiningClaimed {
            owner: self.owner.key(),
            mint: None,
            amount,
            still_owed: purse.mining_owed
        });
        Ok(())
    }
}
