use anchor_lang::prelude::*;
use anchor_lang::solana_program::instruction::Instruction;
use anchor_lang::solana_program::program::invoke_signed;

use crate::seeds;

/// A game's `Config` account, as the authority of its vaults, mints and NFTs.
#[derive(Clone, Copy)]
pub struct GameSigner<'a, 'info> {
    pub account: &'a AccountInfo<'info>,
    pub bump: u8,
}

impl<'info> GameSigner<'_, 'info> {
    pub fn key(&self) -> Pubkey {
        *self.account.key
    }

    /// Calls another program with the game's signature. `accounts` must include the game's own.
    pub fn invoke(
        &self,
        mut instruction: Instruction,
        accounts: &[AccountInfo<'info>],
    ) -> Result<()> {
        // Metaplex's builders mark authorities writable, though it never writes to them. A
        // writable config would make all of a game's transactions queue behind one another.
        for meta in instruction.accounts.iter_mut().filter(|meta| meta.is_writable) {
            meta.is_writable = meta.pubkey != *self.account.key;
        }
        Ok(invoke_signed(&instruction, accounts, &[&[seeds::CONFIG, &[self.bump]]])?)
    }
}
