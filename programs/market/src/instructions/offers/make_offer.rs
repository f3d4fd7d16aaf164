use anchor_spl::token::TokenAccount;
use trine_common::{account, lamports};
use trine_rules::market::{OfferState, Wants};

use crate::prelude::*;

#[derive(Accounts)]
#[instruction(nonce: u64)]
pub struct MakeOffer<'info> {
    #[account(mut)]
    pub buyer: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup)]
    pub stall: Box<Account<'info, Stall>>,
    /// CHECK: Created here.
    #[account(mut, seeds = [seeds::OFFER, buyer.key().as_ref(), &nonce.to_le_bytes()], bump)]
    pub offer: UncheckedAccount<'info>,
    pub till: Till<'info>,
    pub system_program: Program<'info, System>,
}

impl MakeOffer<'_> {
    pub fn run(
        &mut self,
        bumps: &MakeOfferBumps,
        nonce: u64,
        mint: Option<Pubkey>,
        price: u64,
        expires_at: i64,
        wants: Wants,
    ) -> Result<()> {
        self.config.governance.check_running()?;
        let (buyer, kind) = (self.buyer.key(), wants.kind());
        self.stall.check_trades(kind)?;
        let state = OfferState::new(price, expires_at, wants, &mut self.stall.books, now()?)?;
        self.till.take(&self.stall, &self.buyer, price)?;

        let seeds = [seeds::OFFER, buyer.as_ref(), &nonce.to_le_bytes(), &[bumps.offer]];
        let (version, reserved) = (ACCOUNT_VERSION, [0; 16]);
        let offer = Offer { version, buyer, mint: mint.unwrap_or_default(), reserved, state };
        account::create(&self.buyer, &self.offer, &seeds, &offer)?;
        // The seller opens the escrow, whose rent goes to the buyer. This repays it.
        lamports::deposit(&self.buyer, &self.offer, lamports::rent(TokenAccount::LEN)?)?;
        emit!(OfferMade { buyer, offer: self.offer.key(), mint, kind, price, expires_at, wants });
        Ok(())
    }
}
