//! Puts a program on the chain as the upgradeable loader would have left it.
//!
//! Surfpool's own `write_program` accepts a file that is not a program, and says nothing.

use std::fs;

use anyhow::{Context, Result, anyhow};
use solana_pubkey::Pubkey;
use surfpool_core::solana_account::Account;
use surfpool_core::surfnet::locker::SurfnetSvmLocker;

use crate::options::Program;

const LOADER: Pubkey = Pubkey::from_str_const("BPFLoaderUpgradeab1e11111111111111111111111");
const PROGRAM_TAG: [u8; 4] = 2u32.to_le_bytes();
const PROGRAM_DATA_TAG: [u8; 4] = 3u32.to_le_bytes();
const DEPLOYED_IN_SLOT: [u8; 8] = 0u64.to_le_bytes();

pub fn load(svm: &SurfnetSvmLocker, program: &Program, authority: Option<Pubkey>) -> Result<()> {
    let file = program.file.display();
    let elf = fs::read(&program.file)
        .with_context(|| format!("cannot read {file} (`cargo xtask build` makes the programs)"))?;
    let (data_address, _) = Pubkey::find_program_address(&[program.address.as_ref()], &LOADER);
    let data = [
        &PROGRAM_DATA_TAG[..],
        &DEPLOYED_IN_SLOT,
        &[authority.is_some().into()],
        authority.unwrap_or_default().as_ref(),
        &elf,
    ]
    .concat();
    let pointer = [&PROGRAM_TAG, data_address.as_ref()].concat();

    for (address, data, executable) in
        [(data_address, data, false), (program.address, pointer, true)]
    {
        svm.with_svm_writer(|svm| {
            let lamports = svm.inner.minimum_balance_for_rent_exemption(data.len());
            let account =
                Account { lamports, data: data.clone(), owner: LOADER, executable, rent_epoch: 0 };
            svm.set_account(&address, account)
        })
        .map_err(|error| anyhow!("{file} is not a program that the chain can run: {error}"))?;
    }
    Ok(())
}
