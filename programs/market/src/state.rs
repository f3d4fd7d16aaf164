//! The market's accounts. Each is created only at its seeds, so its type and its own fields prove
//! its address.

use anchor_lang::prelude::*;
use trine_common::token::Vault;
use trine_common::{GameSigner, Governance, lamports};
use trine_rules::ensure;
use trine_rules::market::{Books, Game, Kind, ListingState, OfferState, Refusal, Sale, Traits};

use crate::Sold;

/// Who runs the market, and the signer for its vaults and escrows.
#[account]
#[derive(InitSpace, Debug)]
pub struct Config {
    pub version: u8,
    pub bump: u8,
    pub governance: Governance,
    pub reserved: [u8; 64],
}

impl Config {
    pub fn signer<'a, 'info>(config: &'a Account<'info, Self>) -> GameSigner<'a, 'info> {
        GameSigner { account: config.as_ref(), bump: config.bump }
    }
}

/// One game's part of the market. Only its books ever change.
#[account]
#[derive(InitSpace, Debug)]
pub struct Stall {
    pub version: u8,
    pub game: Game,
    /// The game's program, whose account for a mint is the only proof that the NFT is genuine.
    pub program: Pubkey,
    pub currency_mint: Pubkey,
    pub vault: Pubkey,
    pub books: Books,
    pub reserved: [u8; 32],
}

impl Stall {
    pub fn check_trades(&self, kind: Kind) -> Result<()> {
        Ok(ensure(self.game == kind.game(), Refusal::WrongStall)?)
    }

    pub fn vault(&self) -> Vault<'_, Refusal> {
        Vault {
            mint: &self.currency_mint,
            address: &self.vault,
            wrong_mint: Refusal::WrongCurrency,
            wrong_address: Refusal::WrongCurrency,
            too_few_tokens: Refusal::NotEnoughTokens,
        }
    }
}

/// An NFT for sale, which is in escrow meanwhile. Once it is sold, this is the seller's claim to
/// the proceeds.
#[account]
#[derive(InitSpace, Debug)]
pub struct Listing {
    pub version: u8,
    /// Also paid the rent.
    pub seller: Pubkey,
    pub mint: Pubkey,
    pub state: ListingState,
    pub reserved: [u8; 16],
}

impl Listing {
    pub fn check_seller(&self, wallet: &Pubkey) -> Result<()> {
        Ok(ensure(self.seller == *wallet, Refusal::NotSeller)?)
    }
}

/// A funded offer. Once it is accepted, this is the buyer's claim to the NFT in escrow.
#[account]
#[derive(InitSpace, Debug)]
pub struct Offer {
    pub version: u8,
    /// Also paid the rent, and prepaid the escrow's.
    pub buyer: Pubkey,
    /// The NFT that it is for, or that it bought. All zeros in an open offer on traits.
    pub mint: Pubkey,
    pub reserved: [u8; 16],
    pub state: OfferState,
}

impl Offer {
    pub fn check_buyer(&self, wallet: &Pubkey) -> Result<()> {
        Ok(ensure(self.buyer == *wallet, Refusal::NotBuyer)?)
    }

    /// Ends an acceptance, after its last CPI: the offer becomes the claim to `mint`, and repays
    /// the seller for the `escrow`.
    #[inline(never)]
    pub fn record_sale(
        offer: &mut Account<Self>,
        seller: &AccountInfo,
        escrow: &AccountInfo,
        mint: Pubkey,
        sale: Sale,
        traits: Traits,
    ) -> Result<()> {
        ensure(offer.buyer != *seller.key, Refusal::OwnOrder)?;
        ensure(offer.mint == mint || offer.mint == Pubkey::default(), Refusal::OtherNft)?;
        offer.mint = mint;
        lamports::repay_and_keep(offer.as_ref(), seller, escrow.lamports(), u64::MAX)?;
        let (seller, buyer, kind) = (*seller.key, offer.buyer, traits.kind());
        emit!(Sold { seller, buyer, mint, kind, offer: Some(offer.key()), sale, traits });
        Ok(())
    }
}
