use trine_rules::market::Wants;

use crate::prelude::*;

/// None of these is the seller's: the proceeds and the escrow's rent wait for a claim.
#[derive(Accounts)]
pub struct Buy<'info> {
    pub buyer: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup)]
    pub stall: Box<Account<'info, Stall>>,
    #[account(mut, dup)]
    pub listing: Box<Account<'info, Listing>>,
    pub proof: Proof<'info>,
    pub custody: Custody<'info>,
    pub till: Till<'info>,
}

impl Buy<'_> {
    pub fn run(&mut self, max_price: u64, wants: Wants) -> Result<()> {
        self.config.governance.check_running()?;
        let Listing { seller, mint, state, .. } = **self.listing;
        let (buyer, kind, now) = (self.buyer.key(), state.kind, now()?);
        ensure(buyer != seller, Refusal::OwnOrder)?;
        let Tradable { traits, .. } = self.proof.read(&self.stall, &mint, now)?;
        let sale =
            self.listing.state.buy(&traits, max_price, &wants, &mut self.stall.books, now)?;
        self.till.take(&self.stall, &self.buyer, sale.price)?;
        self.custody.release(&self.config, &mint, &buyer, (*self.listing).as_ref())?;
        emit!(Sold { seller, buyer, mint, kind, offer: None, sale, traits });
        Ok(())
    }
}
