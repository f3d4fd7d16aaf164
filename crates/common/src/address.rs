//! A program's own addresses, found for a quarter of the compute that the runtime charges.
// The crate asks for a feature to be named, as a warning that its version 4 may change.
#![allow(deprecated)]

use anchor_lang::prelude::*;
use solana_curve25519::edwards::{PodEdwardsPoint, validate_edwards};
use solana_sha256_hasher::hashv;

/// What the runtime hashes after an address's seeds and program.
const MARKER: &[u8] = b"ProgramDerivedAddress";

/// What `Pubkey::find_program_address` gives for two or three seeds of at most 32 bytes. An absent
/// third is empty. The runtime charges 1,500 compute units for each bump that it tries, and far less
/// for the hash and the curve check that a try consists of.
#[inline(never)]
pub fn find([first, second, third]: [&[u8]; 3], program: &Pubkey) -> (Pubkey, u8) {
    let found = (1..=u8::MAX).rev().find_map(|bump| {
        let hash = hashv(&[first, second, third, &[bump], program.as_ref(), MARKER]).to_bytes();
        (!validate_edwards(&PodEdwardsPoint(hash))).then_some((hash.into(), bump))
    });
    found.expect("half of all hashes are off the curve")
}

/// Returns the bump, or refuses as Anchor's `seeds` constraint on the account `name` would.
pub fn check(name: &str, account: &AccountInfo, seeds: [&[u8]; 3], program: &Pubkey) -> Result<u8> {
    let (address, bump) = find(seeds, program);
    if address != *account.key {
        let error = Error::from(ErrorCode::ConstraintSeeds).with_account_name(name);
        return Err(error.with_pubkeys((*account.key, address)));
    }
    Ok(bump)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn agrees_with_the_runtime_down_to_low_bumps() {
        let mut lowest = u8::MAX;
        for number in 0..3_000u32 {
            let (key, index) = (hashv(&[&number.to_le_bytes()]).to_bytes(), [number as u8]);
            let program = Pubkey::from(hashv(&[&key]).to_bytes());
            let two = find([b"mint", &key, &[]], &program);
            assert_eq!(two, Pubkey::find_program_address(&[b"mint", &key], &program));
            let three = find([b"mint", &key, &index], &program);
            assert_eq!(three, Pubkey::find_program_address(&[b"mint", &key, &index], &program));
            lowest = lowest.min(two.1).min(three.1);
        }
        assert!(lowest < 246, "no search took more than ten tries");
    }
}
