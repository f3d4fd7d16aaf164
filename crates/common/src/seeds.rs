//! Seeds of the addresses that every game has.

use anchor_lang::prelude::Pubkey;
use trine_beacon::Source;

/// `[CONFIG]`: the game's settings, and the signer for its vaults, mints and NFTs.
pub const CONFIG: &[u8] = b"config";
/// `[PROPOSAL]`: the announced settings change.
pub const PROPOSAL: &[u8] = b"proposal";
/// `[PAUSE_NOTE]`: the reason for a pause.
pub const PAUSE_NOTE: &[u8] = b"pause_note";
/// `[PROVIDER, source id]`
pub const PROVIDER: &[u8] = b"provider";
/// `[ROUND, provider, round as a little-endian u64]`
pub const ROUND: &[u8] = b"round";
/// `[COLLECTION]`: the mint of the collection NFT.
pub const COLLECTION: &[u8] = b"collection";
/// `[ESCROW, mint]`: the token account that holds an NFT while the game has it.
pub const ESCROW: &[u8] = b"escrow";

pub fn config(program: &Pubkey) -> Pubkey {
    find(&[CONFIG], program)
}

pub fn proposal(program: &Pubkey) -> Pubkey {
    find(&[PROPOSAL], program)
}

pub fn pause_note(program: &Pubkey) -> Pubkey {
    find(&[PAUSE_NOTE], program)
}

pub fn provider(program: &Pubkey, source: &Source) -> Pubkey {
    find(&[PROVIDER, &source.id()], program)
}

pub fn round(program: &Pubkey, provider: &Pubkey, round: u64) -> Pubkey {
    find(&[ROUND, provider.as_ref(), &round.to_le_bytes()], program)
}

pub fn collection(program: &Pubkey) -> Pubkey {
    find(&[COLLECTION], program)
}

pub fn escrow(program: &Pubkey, mint: &Pubkey) -> Pubkey {
    find(&[ESCROW, mint.as_ref()], program)
}

fn find(seeds: &[&[u8]], program: &Pubkey) -> Pubkey {
    Pubkey::find_program_address(seeds, program).0
}
