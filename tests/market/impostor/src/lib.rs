//! Stands for a false Zodiac, or one that an upgrade has turned against the market. Whatever it is
//! asked, it follows a script in its third account, with the signature of its first.
//!
//! A step is a token instruction with two accounts and an amount, as `Transfer` and `Approve` are.
//! Its 12 bytes are the places of the token program and of those accounts, and then its data.

use solana_account_info::AccountInfo;
use solana_instruction::{AccountMeta, Instruction};
use solana_program_entrypoint::ProgramResult;

#[cfg(target_os = "solana")]
solana_program_entrypoint::entrypoint!(follow);

pub fn follow<T>(_program: &T, accounts: &[AccountInfo], _data: &[u8]) -> ProgramResult {
    let script = accounts[2].try_borrow_data()?.to_vec();
    script.as_chunks::<12>().0.iter().try_for_each(|step| {
        let key = |place: usize| *accounts[usize::from(step[place])].key;
        let metas = vec![
            AccountMeta::new(key(1), false),
            AccountMeta::new(key(2), false),
            AccountMeta::new_readonly(*accounts[0].key, true),
        ];
        let call = Instruction { program_id: key(0), accounts: metas, data: step[3..].to_vec() };
        solana_cpi::invoke(&call, accounts)
    })
}
