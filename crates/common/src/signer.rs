use anchor_lang::prelude::*;
use anchor_lang::solana_program::instruction::Instruction;
use anchor_lang::solana_program::program::{invoke_signed, invoke_signed_unchecked};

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
    pub fn invoke(&self, instruction: Instruction, accounts: &[AccountInfo<'info>]) -> Result<()> {
        let instruction = self.read_only_in(instruction);
        Ok(invoke_signed(&instruction, accounts, &[&[seeds::CONFIG, &[self.bump]]])?)
    }

    /// Makes `calls` in turn, as [`Self::invoke`] would. They share `accounts`, which are copied and
    /// checked for borrows once, where each call would do so again.
    pub fn invoke_all(
        &self,
        calls: Vec<Instruction>,
        accounts: &[&AccountInfo<'info>],
    ) -> Result<()> {
        let mut shared = Vec::with_capacity(accounts.len());
        for &account in accounts {
            drop((account.try_borrow_mut_lamports()?, account.try_borrow_mut_data()?));
            shared.push(account.clone());
        }
        for call in calls {
            let call = self.read_only_in(call);
            invoke_signed_unchecked(&call, &shared, &[&[seeds::CONFIG, &[self.bump]]])?;
        }
        Ok(())
    }

    /// Metaplex's builders mark authorities writable, though it never writes to them. A writable
    /// config would make all of a game's transactions queue behind one another.
    fn read_only_in(&self, mut instruction: Instruction) -> Instruction {
        for meta in instruction.accounts.iter_mut().filter(|meta| meta.is_writable) {
            meta.is_writable = meta.pubkey != *self.account.key;
        }
        instruction
    }
}
