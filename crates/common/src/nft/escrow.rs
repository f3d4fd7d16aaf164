//! Holds an NFT for a game.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::program::invoke;
use anchor_spl::token::spl_token::instruction as token;
use anchor_spl::token::{ID as TOKEN, TokenAccount};
use trine_rules::{Refusal, ensure};

use super::check_holder;
use crate::{GameSigner, lamports, seeds};

/// The token account at `[ESCROW, mint]`, which exists only while the game has the NFT. The
/// instruction must list the Token program, and for a deposit the System program.
pub struct Escrow<'a, 'info> {
    pub game: GameSigner<'a, 'info>,
    pub mint: &'a AccountInfo<'info>,
    pub account: &'a AccountInfo<'info>,
}

impl<'info> Escrow<'_, 'info> {
    /// Takes the NFT from its signing `holder`, who pays the escrow's rent.
    pub fn deposit(
        &self,
        holder: &Signer<'info>,
        from: &Account<'info, TokenAccount>,
    ) -> Result<()> {
        let Self { game, mint, account } = *self;
        check_holder(from, mint.key, holder.key)?;
        let (address, bump) =
            Pubkey::find_program_address(&[seeds::ESCROW, mint.key.as_ref()], game.account.owner);
        ensure(address == *account.key, Refusal::WrongAddress)?;

        let seeds = [seeds::ESCROW, mint.key.as_ref(), &[bump]];
        lamports::create_account(holder, account, &seeds, TokenAccount::LEN, &TOKEN)?;
        invoke(
            &token::initialize_account3(&TOKEN, account.key, mint.key, &game.key())?,
            &[account.clone(), mint.clone()],
        )?;
        Ok(invoke(
            &token::transfer(&TOKEN, &from.key(), account.key, holder.key, &[], 1)?,
            &[from.to_account_info(), account.clone(), holder.to_account_info()],
        )?)
    }

    /// Gives the NFT to `recipient`, and the escrow's rent to `rent_payer`.
    ///
    /// The escrow's address needs no check: only one account can hold this mint's one token.
    pub fn release(
        &self,
        recipient: &Pubkey,
        to: &Account<'info, TokenAccount>,
        rent_payer: &AccountInfo<'info>,
    ) -> Result<()> {
        let Self { game, mint, account } = *self;
        ensure(to.mint == *mint.key && to.owner == *recipient, Refusal::WrongAddress)?;
        game.invoke(
            token::transfer(&TOKEN, account.key, &to.key(), &game.key(), &[], 1)?,
            &[account.clone(), to.to_account_info(), game.account.clone()],
        )?;
        game.invoke(
            token::close_account(&TOKEN, account.key, rent_payer.key, &game.key(), &[])?,
            &[account, rent_payer, game.account].map(Clone::clone),
        )
    }
}
