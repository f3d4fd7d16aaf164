use trine_common::{account, lamports};
use trine_rules::market::{Ask, ListingState};

use crate::prelude::*;

const HIGHEST_RENT: u64 = lamports::highest_rent(account::space::<Listing>());

#[derive(Accounts)]
pub struct List<'info> {
    #[account(mut)]
    pub seller: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    pub stall: Box<Account<'info, Stall>>,
    /// CHECK: Created here, at `["listing", mint, seller]`.
    #[account(mut)]
    pub listing: UncheckedAccount<'info>,
    pub proof: Proof<'info>,
    pub custody: Custody<'info>,
    pub system_program: Program<'info, System>,
}

impl List<'_> {
    pub fn run(&self, ask: Ask) -> Result<()> {
        self.config.governance.check_running()?;
        let (seller, mint, now) = (self.seller.key(), self.custody.nft_mint.key(), now()?);
        let nft = self.proof.read(&self.stall, &mint, now)?;
        let state = ListingState::new(ask, &nft.traits, nft.royalty_bps, now)?;
        self.custody.deposit(&self.config, &self.seller)?;

        let seeds = [seeds::LISTING, mint.as_ref(), seller.as_ref()];
        let (address, bump) = Pubkey::find_program_address(&seeds, &crate::ID);
        ensure(address == *self.listing.key, Shared::WrongAddress)?;
        // The seller holds the NFT, so a listing that is still there has been sold.
        ensure(self.listing.data_is_empty(), Refusal::ProceedsUnclaimed)?;
        account::create(
            &self.seller,
            &self.listing,
            &[seeds[0], seeds[1], seeds[2], &[bump]],
            &Listing { version: ACCOUNT_VERSION, seller, mint, state, reserved: [0; 16] },
        )?;
        // A sale moves the escrow's rent here. The runtime would refuse that, and so the sale, if
        // it left the listing short after a rise in rent.
        let after_sale = self.listing.lamports().saturating_add(self.custody.escrow.lamports());
        lamports::deposit(&self.seller, &self.listing, HIGHEST_RENT.saturating_sub(after_sale))?;
        emit!(Listed { seller, mint, kind: state.kind, price: state.price });
        Ok(())
    }
}
