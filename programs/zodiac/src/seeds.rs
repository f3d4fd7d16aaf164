//! Seeds of Zodiac's addresses. The shared ones are in `trine_common::seeds`.

use anchor_lang::prelude::{Pubkey, constant};
use trine_rules::zodiac::arena::FieldKind;

/// `[LEDGER]`
#[constant]
pub const LEDGER: &[u8] = b"ledger";
/// `[MST_VAULT]`
#[constant]
pub const MST_VAULT: &[u8] = b"mst_vault";
/// `[USDT_VAULT]`
#[constant]
pub const USDT_VAULT: &[u8] = b"usdt_vault";
/// `[MINING_VAULT]`
#[constant]
pub const MINING_VAULT: &[u8] = b"mining_vault";
/// `[PLAYER, wallet]`
#[constant]
pub const PLAYER: &[u8] = b"player";
/// `[EGG, wallet, number as a little-endian u64]`: the number of its lot, or 0 for the airdrop.
#[constant]
pub const EGG: &[u8] = b"egg";
/// `[LOT, number as a little-endian u64]`
#[constant]
pub const LOT: &[u8] = b"lot";
/// `[MINT, egg]`: the mint of the card that the egg hatches.
#[constant]
pub const MINT: &[u8] = b"mint";
/// `[CARD, mint]`
#[constant]
pub const CARD: &[u8] = b"card";
/// `[FIELD, kind as one byte]`
#[constant]
pub const FIELD: &[u8] = b"field";
/// `[CHALLENGE, mint]`
#[constant]
pub const CHALLENGE: &[u8] = b"challenge";

/// The purpose of the draw that hatches an egg.
#[constant]
pub const HATCH_DRAW: &[u8] = trine_rules::zodiac::hatch::PURPOSE;
/// The purpose of the draw that decides a challenge.
#[constant]
pub const FIGHT_DRAW: &[u8] = trine_rules::zodiac::arena::PURPOSE;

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
