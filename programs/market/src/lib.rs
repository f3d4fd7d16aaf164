//! The market: listings and offers for the games' NFTs.

mod assets;
mod events;
mod games;
mod instructions;
mod loan;
mod prelude;
pub mod seeds;
mod state;

use anchor_lang::prelude::*;
use trine_rules::market::{Ask, Game, Wants};

pub use assets::*;
pub use events::*;
pub use games::*;
pub use instructions::*;
pub use state::*;

declare_id!("4w9AoUu7ENZZSnsvENaYBiyAUGkbA2RkxibUqYumTMKj");

#[cfg(not(feature = "no-entrypoint"))]
trine_common::security_txt!("Trine market");
#[cfg(not(feature = "no-entrypoint"))]
trine_common::use_heap!();

trine_rules::market_refusals!(trine_common::error_enum { MarketError });

#[program]
pub mod market {
    use super::*;

    // Listings.

    /// Puts a dragon, an egg or a Counter in escrow, for sale.
    pub fn list(ctx: Context<List>, ask: Ask) -> Result<()> {
        ctx.accounts.run(ask)
    }

    pub fn reprice(ctx: Context<Reprice>, price: u64) -> Result<()> {
        ctx.accounts.run(price)
    }

    /// Returns an unsold NFT to its seller. A pause does not stop it.
    pub fn delist(ctx: Context<Delist>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Buys a listed NFT, if it costs at most `max_price` and is all that the buyer `wants`.
    pub fn buy(ctx: Context<Buy>, max_price: u64, wants: Wants) -> Result<()> {
        ctx.accounts.run(max_price, wants)
    }

    /// Pays the seller of a sold listing. A pause does not stop it.
    pub fn claim_proceeds(ctx: Context<ClaimProceeds>) -> Result<()> {
        ctx.accounts.run()
    }

    // Offers.

    /// Puts `price` in the vault, for the NFT `mint` or, with none, for any that is as wanted.
    pub fn make_offer(
        ctx: Context<MakeOffer>,
        nonce: u64,
        mint: Option<Pubkey>,
        price: u64,
        expires_at: i64,
        wants: Wants,
    ) -> Result<()> {
        ctx.accounts.run(&ctx.bumps, nonce, mint, price, expires_at, wants)
    }

    /// Refunds an offer that nobody has accepted. A pause does not stop it.
    pub fn cancel_offer(ctx: Context<CancelOffer>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Sells a dragon, an egg or a Counter to an offer, for at least `min_proceeds`.
    pub fn accept_offer(ctx: Context<AcceptOffer>, min_proceeds: u64) -> Result<()> {
        ctx.accounts.run(min_proceeds)
    }

    /// Sells a card that the signer lists on Zodiac's market to an offer of the same price.
    pub fn accept_card_offer(ctx: Context<AcceptCardOffer>) -> Result<()> {
        ctx.accounts.run(&ctx.bumps)
    }

    /// Gives the buyer the NFT that an offer bought. A pause does not stop it.
    pub fn claim_nft(ctx: Context<ClaimNft>) -> Result<()> {
        ctx.accounts.run()
    }

    // The studio.

    /// Sets the market up. Only the program's upgrade authority can.
    pub fn initialize(ctx: Context<Initialize>) -> Result<()> {
        ctx.accounts.run(&ctx.bumps)
    }

    /// Starts trading one game's NFTs, as the authority. Its program and currency never change.
    pub fn open_stall(ctx: Context<OpenStall>, game: Game) -> Result<()> {
        ctx.accounts.run(game)
    }

    /// Pays out `amount` of a stall's fees, as the authority.
    pub fn withdraw_fees(ctx: Context<WithdrawFees>, amount: u64) -> Result<()> {
        ctx.accounts.run(amount)
    }

    /// Pays out a stall's royalties, as the game's recipient. A pause does not stop it.
    pub fn claim_royalties(ctx: Context<ClaimRoyalties>) -> Result<()> {
        ctx.accounts.run()
    }

    /// Stops or resumes new listings, offers and sales, as the authority.
    pub fn set_paused(ctx: Context<Govern>, paused: bool) -> Result<()> {
        ctx.accounts.set_paused(paused)
    }

    /// Names who may take over as the authority. All zeros withdraws the nomination.
    pub fn nominate_authority(ctx: Context<Govern>, nominee: Pubkey) -> Result<()> {
        ctx.accounts.nominate(nominee)
    }

    /// Takes over as the authority, as the nominee.
    pub fn accept_authority(ctx: Context<Govern>) -> Result<()> {
        ctx.accounts.accept()
    }
}
