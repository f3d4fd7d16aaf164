use crate::prelude::*;

/// None of these is the buyer's: the NFT waits in escrow for a claim.
#[derive(Accounts)]
pub struct AcceptOffer<'info> {
    #[account(mut)]
    pub seller: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(mut, dup)]
    pub stall: Box<Account<'info, Stall>>,
    #[account(mut, dup)]
    pub offer: Box<Account<'info, Offer>>,
    pub proof: Proof<'info>,
    pub custody: Custody<'info>,
    pub till: Till<'info>,
    pub system_program: Program<'info, System>,
}

impl AcceptOffer<'_> {
    pub fn run(&mut self, min_proceeds: u64) -> Result<()> {
        self.config.governance.check_running()?;
        let (seller, mint, now) = (self.seller.key(), self.custody.nft_mint.key(), now()?);
        let Tradable { traits, royalty_bps } = self.proof.read(&self.stall, &mint, now)?;
        let books = &mut self.stall.books;
        let sale = self.offer.state.accept(&traits, royalty_bps, min_proceeds, books, now)?;
        self.custody.deposit(&self.config, &self.seller)?;
        self.till.pay(&self.config, &self.stall, &seller, sale.proceeds)?;
        Offer::record_sale(&mut self.offer, &self.seller, &self.custody.escrow, mint, sale, traits)
    }
}
