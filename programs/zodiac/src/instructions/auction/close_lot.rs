use anchor_lang::prelude::*;
use trine_common::{lamports, now};
use trine_rules::zodiac::hatch::SignRange;

use crate::events::LotWon;
use crate::seeds;
use crate::state::{Egg, Ledger, Lot};

#[derive(Accounts)]
pub struct CloseLot<'info> {
    /// Anyone. The winner's deposit repays the egg's rent.
    #[account(mut)]
    pub settler: Signer<'info>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::LEDGER], bump))]
    pub ledger: Box<Account<'info, Ledger>>,
    #[account(mut, close = rent_payer, has_one = rent_payer @ trine_rules::Refusal::WrongRentPayer)]
    pub lot: Box<Account<'info, Lot>>,
    /// CHECK: Only receives the rent that it paid.
    #[account(mut)]
    pub rent_payer: UncheckedAccount<'info>,
    /// CHECK: Created here, at its seeds.
    #[account(mut, seeds = [seeds::EGG, lot.leader.as_ref(), &lot.number.to_le_bytes()], bump)]
    pub egg: UncheckedAccount<'info>,
    pub system_program: Program<'info, System>,
}

impl CloseLot<'_> {
    pub fn run(&mut self, bumps: &CloseLotBumps) -> Result<()> {
        let Lot { number, leader, bidding, deposit_lamports, .. } = **self.lot;
        bidding.close(&mut self.ledger.books, now()?)?;
        let spent =
            Egg::lay(&self.settler, (&self.egg, bumps.egg), leader, number, SignRange::ALL)?;
        let lot = self.lot.to_account_info();
        let unspent =
            deposit_lamports - lamports::repay(&lot, &self.settler, spent, deposit_lamports)?;
        // The winner gets it back with the egg's rent, at the hatch.
        lot.sub_lamports(unspent)?;
        self.egg.add_lamports(unspent)?;
        lamports::refund(&lot, &self.rent_payer, &self.egg)?;
        emit!(LotWon { number, winner: leader, price: bidding.top_bid, egg: self.egg.key() });
        Ok(())
    }
}
