//! Groups of accounts that instructions nest to move tokens and NFTs.

use anchor_lang::prelude::*;
use anchor_spl::token::{self, Token};
use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::nft::Escrow;
use trine_common::token::Currency as Tokens;
use trine_rules::ensure;
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::money::Currency;

use crate::Config;
use crate::state::Card;

#[derive(Clone, Copy)]
pub enum Vault {
    Books(Currency),
    Mining,
}

impl Vault {
    pub const MST: Self = Self::Books(Currency::Mst);
}

/// Moves tokens between a wallet and one of the game's vaults.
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
    fn check(&self, config: &Config, vault: Vault) -> Result<()> {
        let setup = &config.setup;
        let (mint, vault) = match vault {
            Vault::Books(Currency::Mst) => (&setup.mst_mint, &setup.mst_vault),
            Vault::Books(Currency::Usdt) => (&setup.usdt_mint, &setup.usdt_vault),
            Vault::Mining => (&setup.mst_mint, &setup.mining_vault),
        };
        ensure(
            self.currency_mint.key() == *mint && self.wallet_tokens.mint == *mint,
            Refusal::WrongMint,
        )?;
        Ok(ensure(self.vault.key == vault, Refusal::WrongVault)?)
    }

    pub fn take(
        &self,
        config: &Config,
        vault: Vault,
        payer: &Signer<'info>,
        amount: u64,
    ) -> Result<()> {
        self.check(config, vault)?;
        ensure(self.wallet_tokens.owner == *payer.key, Refusal::NotOwner)?;
        ensure(self.wallet_tokens.amount >= amount, Refusal::NotEnoughTokens)?;
        Tokens::of(&self.currency_mint).pay(&*self.wallet_tokens, &self.vault, payer, amount)
    }

    pub fn pay(
        &self,
        config: &Account<'info, Config>,
        vault: Vault,
        payee: &Pubkey,
        amount: u64,
    ) -> Result<()> {
        self.check(config, vault)?;
        ensure(self.wallet_tokens.owner == *payee, Refusal::NotOwner)?;
        Tokens::of(&self.currency_mint).pay_out(
            &self.vault,
            &*self.wallet_tokens,
            Config::signer(config),
            amount,
        )
    }

    pub fn mining_balance(&self, config: &Config) -> Result<u64> {
        self.check(config, Vault::Mining)?;
        token::accessor::amount(&self.vault)
    }
}

/// Moves a card's NFT between a wallet and the game's escrow.
#[derive(Accounts)]
pub struct Custody<'info> {
    /// CHECK: Compared with the card before the NFT moves.
    pub nft_mint: UncheckedAccount<'info>,
    #[account(mut)]
    pub nft_token: Box<Account<'info, token::TokenAccount>>,
    /// CHECK: The token account at `["escrow", mint]`, which `Escrow` creates and closes.
    #[account(mut)]
    pub escrow: UncheckedAccount<'info>,
    pub nft_token_program: Program<'info, Token>,
}

impl<'info> Custody<'info> {
    fn escrow<'a>(
        &'a self,
        config: &'a Account<'info, Config>,
        card: &Card,
    ) -> Result<Escrow<'a, 'info>> {
        ensure(*self.nft_mint.key == card.mint, trine_rules::Refusal::WrongAddress)?;
        Ok(Escrow { game: Config::signer(config), mint: &self.nft_mint, account: &self.escrow })
    }

    pub fn deposit(
        &self,
        config: &Account<'info, Config>,
        card: &Card,
        holder: &Signer<'info>,
    ) -> Result<()> {
        self.escrow(config, card)?.deposit(holder, &self.nft_token)
    }

    /// Refuses accounts with which [`Self::release`] could not return the card to its owner.
    pub fn check_return(&self, card: &Card) -> Result<()> {
        let fits = *self.nft_mint.key == card.mint
            && *self.escrow.key == trine_common::seeds::escrow(&crate::ID, &card.mint)
            && (self.nft_token.mint, self.nft_token.owner) == (card.mint, card.owner);
        Ok(ensure(fits, trine_rules::Refusal::WrongAddress)?)
    }

    /// Gives the NFT to `recipient`, and the escrow's rent back to `depositor`.
    pub fn release(
        &self,
        config: &Account<'info, Config>,
        card: &Card,
        recipient: &Pubkey,
        depositor: &AccountInfo<'info>,
    ) -> Result<()> {
        self.escrow(config, card)?.release(recipient, &self.nft_token, depositor)
    }
}
