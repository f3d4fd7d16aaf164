use crate::prelude::*;

#[derive(Accounts)]
pub struct ClaimProceeds<'info> {
    #[account(mut)]
    pub seller: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup)]
    pub stall: Box<Account<'info, Stall>>,
    #[account(mut, dup, close = seller)]
    pub listing: Box<Account<'info, Listing>>,
    pub till: Till<'info>,
}

impl ClaimProceeds<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.listing.check_seller(self.seller.key)?;
        let Listing { seller, mint, state, .. } = **self.listing;
        self.stall.check_trades(state.kind)?;
        let amount = state.claim(&mut self.stall.books)?;
        self.till.pay(&self.config, &self.stall, &seller, amount)?;
        emit!(ProceedsClaimed { seller, mint, kind: state.kind, amount });
        Ok(())
    }
}
