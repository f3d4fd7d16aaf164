//! Stands for a game with a flaw, or one that an upgrade has turned against its players. After any
//! eight bytes of discriminator, it calls its first account with the rest of its data and accounts,
//! and so lends the caller's signature to anything.

use solana_account_info::AccountInfo;
use solana_instruction::{AccountMeta, Instruction};
use solana_program_entrypoint::ProgramResult;

#[cfg(target_os = "solana")]
solana_program_entrypoint::entrypoint!(forward);

pub fn forward<T>(_program: &T, accounts: &[AccountInfo], data: &[u8]) -> ProgramResult {
    let meta = |account: &AccountInfo| AccountMeta {
        pubkey: *account.key,
        is_signer: account.is_signer,
        is_writable: account.is_writable,
    };
    let instruction = Instruction {
        program_id: *accounts[0].key,
        accounts: accounts[1..].iter().map(meta).collect(),
        data: data[8..].to_vec(),
    };
    solana_cpi::invoke(&instruction, accounts)
}
