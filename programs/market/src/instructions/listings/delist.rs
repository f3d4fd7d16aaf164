use crate::prelude::*;

/// It reads nothing of the game's, so nothing that happens there can block it.
#[derive(Accounts)]
pub struct Delist<'info> {
    #[account(mut)]
    pub seller: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup, close = seller)]
    pub listing: Box<Account<'info, Listing>>,
    pub custody: Custody<'info>,
}

impl Delist<'_> {
    pub fn run(&self) -> Result<()> {
        self.listing.check_seller(self.seller.key)?;
        let Listing { seller, mint, state, .. } = **self.listing;
        state.ensure_unsold()?;
        self.custody.release(&self.config, &mint, &seller, &self.seller)?;
        emit!(Delisted { seller, mint, kind: state.kind });
        Ok(())
    }
}
