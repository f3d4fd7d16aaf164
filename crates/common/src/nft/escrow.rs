//! Holds an NFT for a game.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::program::invoke;
use anchor_spl::token::spl_token::instruction as token;
use anchor_spl::token::{ID as TOKEN, TokenAccount};
use trine_rules::{Refusal, ensure};

use crate::{GameSigner, address, lamports, seeds};

/// A game's account for one NFT, which records for whom the game holds it.
pub trait Escrowed {
    /// Each game refuses in its own words.
    type Refusal: Into<Error>;
    const WRONG_MINT: Self::Refusal;
    const NOT_DEPOSITOR: Self::Refusal;

    fn mint(&self) -> &Pubkey;
    /// The wallet that put the NFT in escrow.
    fn depositor(&self) -> &Pubkey;
    fn set_depositor(&mut self, wallet: Option<Pubkey>);

    fn in_escrow(&self) -> bool {
        *self.depositor() != Pubkey::default()
    }

    fn check_depositor(&self, wallet: &Pubkey) -> Result<()> {
        ensure(self.depositor() == wallet, Self::NOT_DEPOSITOR).map_err(Into::into)
    }

    /// Refuses unless `wallet` put the NFT in escrow, or holds it in `token`.
    fn check_owner(&self, wallet: &Pubkey, token: Option<&TokenAccount>) -> Result<()> {
        if self.in_escrow() {
            return self.check_depositor(wallet);
        }
        check_holder(token.ok_or(Refusal::NotNftHolder)?, self.mint(), wallet)
    }

    /// Takes the NFT from its signing `holder`, who pays the escrow's rent.
    fn deposit<'info>(
        &mut self,
        Escrow { game, mint, account }: Escrow<'_, 'info>,
        holder: &Signer<'info>,
        from: &Account<'info, TokenAccount>,
    ) -> Result<()> {
        ensure(mint.key == self.mint(), Self::WRONG_MINT).map_err(Into::into)?;
        self.set_depositor(Some(*holder.key));
        check_holder(from, mint.key, holder.key)?;
        let (address, bump) =
            address::find([seeds::ESCROW, mint.key.as_ref(), &[]], game.account.owner);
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

    /// Gives the NFT to `recipient`, and the escrow's rent back to its `depositor`.
    fn release<'info>(
        &mut self,
        Escrow { game, mint, account }: Escrow<'_, 'info>,
        depositor: &AccountInfo<'info>,
        recipient: &Pubkey,
        to: &Account<'info, TokenAccount>,
    ) -> Result<()> {
        ensure(mint.key == self.mint(), Self::WRONG_MINT).map_err(Into::into)?;
        self.check_depositor(depositor.key)?;
        self.set_depositor(None);
        // The escrow's address needs no check: only one account can hold this mint's one token.
        ensure(to.mint == *mint.key && to.owner == *recipient, Refusal::WrongAddress)?;
        game.invoke(
            token::transfer(&TOKEN, account.key, &to.key(), &game.key(), &[], 1)?,
            &[account.clone(), to.to_account_info(), game.account.clone()],
        )?;
        game.invoke(
            token::close_account(&TOKEN, account.key, depositor.key, &game.key(), &[])?,
            &[account, depositor, game.account].map(Clone::clone),
        )
    }
}

/// The token account at `[ESCROW, mint]`, which exists only while the game has the NFT. The
/// instruction must list the Token program, and for a deposit the System program.
pub struct Escrow<'a, 'info> {
    pub game: GameSigner<'a, 'info>,
    pub mint: &'a AccountInfo<'info>,
    pub account: &'a AccountInfo<'info>,
}

/// Refuses unless `token` is `wallet`'s and holds the NFT `mint`.
pub fn check_holder(token: &TokenAccount, mint: &Pubkey, wallet: &Pubkey) -> Result<()> {
    let holds = token.mint == *mint && token.owner == *wallet && token.amount == 1;
    Ok(ensure(holds, Refusal::NotNftHolder)?)
}
