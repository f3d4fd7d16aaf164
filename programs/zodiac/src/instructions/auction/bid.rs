use anchor_lang::prelude::*;
use trine_common::{lamports, now};
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::money::Currency::Mst;

use crate::Config;
use crate::assets::*;
use crate::events::BidPlaced;
use crate::state::{Egg, Ledger, Lot, Player, space};

#[derive(Accounts)]
pub struct Bid<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    /// It must exist, to take the refund if this bid is beaten.
    #[account(has_one = owner @ Refusal::NotOwner)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, owner.key().as_ref()], bump
    ))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut)]
    pub lot: Box<Account<'info, Lot>>,
    /// The leading bidder's player account, if the lot has a bid.
    #[account(mut, constraint = outbid.owner == lot.leader @ Refusal::WrongPlayer)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [crate::seeds::PLAYER, lot.leader.as_ref()], bump
    ))]
    pub outbid: Option<Box<Account<'info, Player>>>,
    pub till: Till<'info>,
    pub system_program: Program<'info, System>,
}

impl Bid<'_> {
    pub fn run(&mut self, amount: u64) -> Result<()> {
        let (config, lot) = (&self.config, &mut self.lot);
        if !lot.bidding.has_bid() {
            config.governance.check_running()?;
        }
        let outbid = self.outbid.as_mut().map(|player| &mut player.purse);
        lot.bidding.bid(
            amount,
            outbid,
            &mut self.ledger.books,
            &config.settings.tuning,
            &config.setup.terms,
            now()?,
        )?;
        config.vault(Mst).pay_in(self.till.payment(self.owner.key)?, &self.owner, amount)?;

        // The first bidder's deposit stays in the lot, and each later bidder buys it from the last.
        let depositary = if let Some(player) = &mut self.outbid {
            player.credit_lamports += lot.deposit_lamports;
            player.to_account_info()
        } else {
            lot.deposit_lamports = lamports::rent(space::<Egg>())?;
            lot.to_account_info()
        };
        lamports::deposit(&self.owner, &depositary, lot.deposit_lamports)?;
        lot.leader = self.owner.key();
        emit!(BidPlaced {
            number: lot.number,
            bidder: lot.leader,
            amount,
            closes_at: lot.bidding.closes_at,
            outbid: self.outbid.as_ref().map(|player| player.owner),
        });
        Ok(())
    }
}
