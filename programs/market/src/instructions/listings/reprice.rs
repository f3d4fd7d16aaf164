use crate::prelude::*;

#[derive(Accounts)]
pub struct Reprice<'info> {
    pub seller: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup)]
    pub listing: Box<Account<'info, Listing>>,
}

impl Reprice<'_> {
    pub fn run(&mut self, price: u64) -> Result<()> {
        self.config.governance.check_running()?;
        self.listing.check_seller(self.seller.key)?;
        self.listing.state.reprice(price)?;
        let Listing { seller, mint, state, .. } = **self.listing;
        emit!(Repriced { seller, mint, kind: state.kind, price });
        Ok(())
    }
}
