//! Calls that the pass signs.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::instruction::Instruction;
use anchor_lang::solana_program::program::invoke_signed_unchecked;
use trine_rules::ensure;
use trine_rules::pass::{Refusal, approval};

use crate::{Keys, PassSeeds};

/// An instruction, whose addresses are places among the remaining accounts.
#[derive(AnchorSerialize, AnchorDeserialize, Clone, Debug)]
pub struct Call {
    pub program: u8,
    /// Each is a place, plus 64 for a signer and 128 for a writable account.
    pub accounts: Vec<u8>,
    pub data: Vec<u8>,
}

impl Call {
    pub const SIGNER: u8 = 64;
    pub const WRITABLE: u8 = 128;

    pub(crate) fn place(account: u8) -> usize {
        usize::from(account % Self::SIGNER)
    }

    pub(crate) fn resolve(&self, table: &[AccountInfo]) -> Result<Instruction> {
        let address = |place: usize| table.get(place).map(|it| *it.key).ok_or(Refusal::BadCall);
        let mut accounts = Vec::with_capacity(self.accounts.len());
        for &account in &self.accounts {
            accounts.push(AccountMeta {
                pubkey: address(Self::place(account))?,
                is_signer: account & Self::SIGNER != 0,
                is_writable: account & Self::WRITABLE != 0,
            });
        }
        let program_id = address(self.program.into())?;
        Ok(Instruction { program_id, accounts, data: self.data.clone() })
    }

    /// What a passkey approves, for `calls` whose remaining accounts are at `addresses`.
    pub fn digest(calls: &[Self], addresses: impl Iterator<Item = Pubkey>) -> Result<[u8; 32]> {
        let addresses: Vec<_> = addresses.map(|address| address.to_bytes()).collect();
        Ok(approval::action_digest(&borsh::to_vec(calls)?, &addresses, crate::sha256))
    }
}

/// Sends `instruction` with the pass's signature.
pub fn invoke(
    seeds: &PassSeeds,
    pass: &AccountInfo,
    instruction: &Instruction,
    table: &[AccountInfo],
) -> Result<()> {
    // No account is borrowed here, and checking that takes time in the square of their number.
    seeds.signing(|seeds| invoke_signed_unchecked(instruction, table, &[seeds]))?;
    let intact = *pass.owner == System::id() && pass.data_is_empty();
    Ok(ensure(intact, Refusal::PassChanged)?)
}

/// Makes an owner's calls.
pub fn invoke_all(
    keys: &Keys,
    pass: &AccountInfo,
    calls: &[Call],
    table: &[AccountInfo],
) -> Result<()> {
    let seeds = keys.seeds();
    calls.iter().try_for_each(|call| invoke(&seeds, pass, &call.resolve(table)?, table))
}
