use crate::prelude::*;

#[derive(Accounts)]
pub struct ClaimNft<'info> {
    #[account(mut)]
    pub buyer: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup, close = buyer)]
    pub offer: Box<Account<'info, Offer>>,
    pub custody: Custody<'info>,
}

impl ClaimNft<'_> {
    pub fn run(&self) -> Result<()> {
        self.offer.check_buyer(self.buyer.key)?;
        let Offer { buyer, mint, ref state, .. } = **self.offer;
        state.ensure_filled()?;
        self.custody.release(&self.config, &mint, &buyer, &self.buyer)?;
        emit!(NftClaimed { buyer, offer: self.offer.key(), mint, kind: state.wants.kind() });
        Ok(())
    }
}
