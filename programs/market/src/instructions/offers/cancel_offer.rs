use crate::prelude::*;

#[derive(Accounts)]
pub struct CancelOffer<'info> {
    #[account(mut)]
    pub buyer: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup)]
    pub stall: Box<Account<'info, Stall>>,
    #[account(mut, dup, close = buyer)]
    pub offer: Box<Account<'info, Offer>>,
    pub till: Till<'info>,
}

impl CancelOffer<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.offer.check_buyer(self.buyer.key)?;
        let (buyer, kind) = (self.offer.buyer, self.offer.state.wants.kind());
        self.stall.check_trades(kind)?;
        let price = self.offer.state.cancel(&mut self.stall.books)?;
        self.till.pay(&self.config, &self.stall, &buyer, price)?;
        emit!(OfferCancelled { buyer, offer: self.offer.key(), kind, price });
        Ok(())
    }
}
