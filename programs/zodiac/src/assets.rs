//! The accounts that instructions nest for a [`Payment`] and for an [`Escrow`]. The two groups'
//! names are part of the released interface.

use anchor_lang::prelude::*;
use anchor_spl::token::{self, Token};
use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::nft::Escrow;
use trine_common::token::Payment;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;

use crate::Config;

/// The accounts of a payment between a wallet and one of the game's vaults.
#[derive(Accounts)]
pub struct Till<'info> {
    pub currency_mint: Box<InterfaceAccount<'info, Mint>>,
    /// CHECK: Compared with the config before any tokens move.
    #[account(mut)]
    pub vault: UncheckedAccount<'info>,
    #[account(mut)]
    pub wallet_tokens: Box<InterfaceAccount<'info, TokenAccount>>,
    pub token_program: Interface<'info, TokenInterface>,
}

impl<'info> Till<'info> {
    /// A payment from or to `wallet`.
    pub fn payment(&self, wallet: &Pubkey) -> Result<Payment<'_, 'info>> {
        let Self { currency_mint: mint, vault, wallet_tokens: tokens, .. } = self;
        ensure(tokens.mint == mint.key(), Refusal::WrongMint)?;
        ensure(tokens.owner == *wallet, Refusal::NotOwner)?;
        Ok(Payment { mint, vault, tokens })
    }
}

/// The accounts that move a card's NFT into or out of escrow.
#[derive(Accounts)]
pub struct Custody<'info> {
    /// CHECK: Compared with the card before the NFT moves.
    pub nft_mint: UncheckedAccount<'info>,
    #[account(mut)]
    pub nft_token: Box<Account<'info, token::TokenAccount>>,
    /// CHECK: The token account at `["escrow", mint]`, which `Escrow` creates and closes.
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(
        seeds = [trine_common::seeds::ESCROW, nft_mint.key().as_ref()], bump
    ))]
    pub escrow: UncheckedAccount<'info>,
    pub nft_token_program: Program<'info, Token>,
}

impl<'info> Custody<'info> {
    pub fn escrow<'a>(&'a self, config: &'a Account<'info, Config>) -> Escrow<'a, 'info> {
        Escrow { game: Config::signer(config), mint: &self.nft_mint, account: &self.escrow }
    }
}
