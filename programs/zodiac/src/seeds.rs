//! Seeds of Zodiac's addresses. The shared ones are in `trine_common::seeds`.

use anchor_lang::prelude::Pubkey;
use trine_rules::zodiac::arena::FieldKind;

/// `[LEDGER]`
pub const LEDGER: &[u8] = b"ledger";
/// `[MST_VAULT]`
pub const MST_VAULT: &[u8] = b"mst_vault";
/// `[USDT_VAULT]`
pub const USDT_VAULT: &[u8] = b"usdt_vault";
/// `[MINING_VAULT]`
pub const MINING_VAULT: &[u8] = b"mining_vault";
/// `[PLAYER, wallet]`
pub const PLAYER: &[u8] = b"player";
/// `[EGG, wallet, number as a little-endian u64]`: the number of its lot, or 0 for the airdrop.
pub const EGG: &[u8] = b"egg";
/// `[LOT, number as a little-endian u64]`
pub const LOT: &[u8] = b"lot";
/// `[MINT, egg]`: the mint of the card that the egg hatches.
pub const MINT: &[u8] = b"mint";
/// `[CARD, mint]`
pub const CARD: &[u8] = b"card";
/// `[FIELD, kind as one byte]`
pub const FIELD: &[u8] = b"field";
/// `[CHALLENGE, mint]`
pub const CHALLENGE: &[u8] = b"challenge";

pub fn ledger() -> Pubkey {
    find(&[LEDGER])
}

pub fn mst_vault() -> Pubkey {
    find(&[MST_VAULT])
}

pub fn usdt_vault() -> Pubkey {
    find(&[USDT_VAULT])
}

pub fn mining_vault() -> Pubkey {
    find(&[MINING_VAULT])
}

pub fn player(wallet: &Pubkey) -> Pubkey {
    find(&[PLAYER, wallet.as_ref()])
}

pub fn egg(wallet: &Pubkey, number: u64) -> Pubkey {
    find(&[EGG, wallet.as_ref(), &number.to_le_bytes()])
}

pub fn lot(number: u64) -> Pubkey {
    find(&[LOT, &number.to_le_bytes()])
}

pub fn mint(egg: &Pubkey) -> Pubkey {
    find(&[MINT, egg.as_ref()])
}

pub fn card(mint: &Pubkey) -> Pubkey {
    find(&[CARD, mint.as_ref()])
}

pub fn field(kind: FieldKind) -> Pubkey {
    find(&[FIELD, &[kind as u8]])
}

pub fn challenge(mint: &Pubkey) -> Pubkey {
    find(&[CHALLENGE, mint.as_ref()])
}

fn find(seeds: &[&[u8]]) -> Pubkey {
    Pubkey::find_program_address(seeds, &crate::ID).0
}
