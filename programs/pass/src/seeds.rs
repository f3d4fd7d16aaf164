//! Seeds of the program's addresses.

use anchor_lang::prelude::*;
use trine_rules::pass::owners::Identity;

/// `[PASS, the founder's fingerprint, serial as a little-endian u16]`: the pass itself.
#[constant]
pub const PASS: &[u8] = b"pass";
/// `[KEYS, pass]`
#[constant]
pub const KEYS: &[u8] = b"keys";
/// `[SESSION, pass, the session's key]`
#[constant]
pub const SESSION: &[u8] = b"session";

/// A pass's address and bump. Only its founder's key can become its first owner, so it is safe to
/// fund before it is created.
pub fn pass(founder: &Identity, serial: u16) -> (Pubkey, u8) {
    let seeds = [PASS, &founder.fingerprint(crate::sha256), &serial.to_le_bytes()];
    Pubkey::find_program_address(&seeds, &crate::ID)
}

pub fn keys(pass: &Pubkey) -> Pubkey {
    Pubkey::find_program_address(&[KEYS, pass.as_ref()], &crate::ID).0
}

pub fn session(pass: &Pubkey, key: &Pubkey) -> Pubkey {
    Pubkey::find_program_address(&[SESSION, pass.as_ref(), key.as_ref()], &crate::ID).0
}
