//! The accounts that instructions nest to move the currency and to move an NFT.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::program::invoke;
use anchor_spl::token::{self, Token};
use anchor_spl::token_2022::spl_token_2022::instruction::initialize_account3;
use anchor_spl::token_interface::{Mint, TokenAccount, TokenInterface};
use trine_common::lamports;
use trine_common::nft::{Escrow, Escrowed};
use trine_common::token::Payment;
use trine_rules::{Refusal, ensure};

use crate::{Config, Stall};

/// The accounts of a payment between a wallet and a stall's vault.
#[derive(Accounts)]
pub struct Till<'info> {
    pub currency_mint: Box<InterfaceAccount<'info, Mint>>,
    /// CHECK: Compared with the stall before any tokens move.
    #[account(mut)]
    pub vault: UncheckedAccount<'info>,
    #[account(mut, dup)]
    pub wallet_tokens: Box<InterfaceAccount<'info, TokenAccount>>,
    pub token_program: Interface<'info, TokenInterface>,
}

impl<'info> Till<'info> {
    pub fn take(&self, stall: &Stall, payer: &Signer<'info>, amount: u64) -> Result<()> {
        self.check_owner(payer.key)?;
        stall.vault().pay_in(self.payment(), payer, amount)
    }

    pub fn pay(
        &self,
        config: &Account<'info, Config>,
        stall: &Stall,
        payee: &Pubkey,
        amount: u64,
    ) -> Result<()> {
        self.check_owner(payee)?;
        stall.vault().pay_out(self.payment(), Config::signer(config), amount)
    }

    fn check_owner(&self, wallet: &Pubkey) -> Result<()> {
        Ok(ensure(self.wallet_tokens.owner == *wallet, Refusal::WrongAddress)?)
    }

    fn payment(&self) -> Payment<'_, 'info> {
        Payment { mint: &self.currency_mint, vault: &self.vault, tokens: &self.wallet_tokens }
    }
}

/// The accounts that move an NFT into or out of escrow.
#[derive(Accounts)]
pub struct Custody<'info> {
    /// CHECK: Compared with the game's account, the listing or the offer before the NFT moves.
    pub nft_mint: UncheckedAccount<'info>,
    /// The signer's token account for the NFT.
    #[account(mut, dup)]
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
    pub fn deposit(&self, config: &Account<'info, Config>, holder: &Signer<'info>) -> Result<()> {
        let mut held = Held { mint: self.nft_mint.key, rent_to: holder.key };
        held.deposit(self.escrow(config), holder, &self.nft_token)
    }

    /// Gives `mint` to `recipient`, and the escrow's rent to `rent_to`.
    pub fn release(
        &self,
        config: &Account<'info, Config>,
        mint: &Pubkey,
        recipient: &Pubkey,
        rent_to: &AccountInfo<'info>,
    ) -> Result<()> {
        let mut held = Held { mint, rent_to: rent_to.key };
        held.release(self.escrow(config), rent_to, recipient, &self.nft_token)
    }

    fn escrow<'a>(&'a self, config: &'a Account<'info, Config>) -> Escrow<'a, 'info> {
        Escrow { game: Config::signer(config), mint: &self.nft_mint, account: &self.escrow }
    }
}

/// An NFT in escrow. Its listing or offer is what records for whom.
struct Held<'a> {
    mint: &'a Pubkey,
    rent_to: &'a Pubkey,
}

impl Escrowed for Held<'_> {
    type Refusal = Refusal;
    const WRONG_MINT: Refusal = Refusal::WrongAddress;
    const NOT_DEPOSITOR: Refusal = Refusal::WrongRentPayer;

    fn mint(&self) -> &Pubkey {
        self.mint
    }

    fn depositor(&self) -> &Pubkey {
        self.rent_to
    }

    fn set_depositor(&mut self, _: Option<Pubkey>) {}
}

/// Creates an empty token account of the market's at `seeds` (bump included). No mint that a game
/// accepts needs an extension in it.
pub fn open_token_account<'info>(
    payer: &AccountInfo<'info>,
    account: &AccountInfo<'info>,
    seeds: &[&[u8]],
    mint: &AccountInfo<'info>,
    config: &Pubkey,
) -> Result<()> {
    lamports::create_account(payer, account, seeds, token::TokenAccount::LEN, mint.owner)?;
    let call = initialize_account3(mint.owner, account.key, mint.key, config)?;
    Ok(invoke(&call, &[account.clone(), mint.clone()])?)
}
