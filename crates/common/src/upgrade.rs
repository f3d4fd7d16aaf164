//! Who may upgrade a program, and so set it up.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::bpf_loader_upgradeable::get_program_data_address;

/// Whether `program_data` is `program`'s own, which only the loader can write, and names `authority`.
///
/// Anchor's `ProgramData` would bring in serde's errors and the formatting of floats: some 50 KiB.
pub fn is_authority(
    program: &Pubkey,
    program_data: &AccountInfo,
    authority: &Pubkey,
) -> Result<bool> {
    /// After the tag and the slot comes an `Option<Pubkey>`.
    const AUTHORITY: std::ops::Range<usize> = 12..45;
    let data = program_data.try_borrow_data()?;
    Ok(*program_data.key == get_program_data_address(program)
        && matches!(data.get(AUTHORITY), Some([1, found @ ..]) if found == authority.as_ref()))
}
