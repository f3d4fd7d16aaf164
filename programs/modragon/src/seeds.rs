//! The seeds of MODragon's own addresses. Numbers are little-endian.

use anchor_lang::prelude::{Pubkey, constant};
use trine_rules::modragon::Habitat;

/// `[TREASURY]`: the token account for the currency.
#[constant]
pub const TREASURY: &[u8] = b"treasury";
/// `[STONE, habitat as a u8]`: a stone's mint.
#[constant]
pub const STONE: &[u8] = b"stone";
/// `[GENESIS]`
#[constant]
pub const GENESIS: &[u8] = b"genesis";
/// `[HABITATS]`
#[constant]
pub const HABITATS: &[u8] = b"habitats";
/// `[SALE, number as a u32]`
#[constant]
pub const SALE: &[u8] = b"sale";
/// `[BOUGHT, buyer, nonce as a u64]`: a genesis egg's mint. Buyers choose their nonces, so they
/// never race one another for an address.
#[constant]
pub const BOUGHT: &[u8] = b"bought";
/// `[BRED, breeding]`: a bred egg's mint.
#[constant]
pub const BRED: &[u8] = b"bred";
/// `[CREATURE, mint]`
#[constant]
pub const CREATURE: &[u8] = b"creature";
/// `[PLAYER, owner]`
#[constant]
pub const PLAYER: &[u8] = b"player";
/// `[HANDBOOK, owner]`
#[constant]
pub const HANDBOOK: &[u8] = b"handbook";
/// `[BREEDING, the first parent's mint, its earlier breedings as a u8]`. That count only rises, so
/// no address serves twice.
#[constant]
pub const BREEDING: &[u8] = b"breeding";

/// The purpose of the draw that hatches an egg.
#[constant]
pub const HATCH_DRAW: &[u8] = b"hatch";
/// The purpose of the draw that ends a breeding.
#[constant]
pub const LAY_DRAW: &[u8] = b"lay";

pub fn treasury() -> Pubkey {
    find(&[TREASURY])
}

pub fn stone_mint(habitat: Habitat) -> Pubkey {
    find(&[STONE, &[habitat as u8]])
}

pub fn genesis() -> Pubkey {
    find(&[GENESIS])
}

pub fn habitats() -> Pubkey {
    find(&[HABITATS])
}

pub fn sale(number: u32) -> Pubkey {
    find(&[SALE, &number.to_le_bytes()])
}

pub fn bought_mint(buyer: &Pubkey, nonce: u64) -> Pubkey {
    find(&[BOUGHT, buyer.as_ref(), &nonce.to_le_bytes()])
}

pub fn bred_mint(breeding: &Pubkey) -> Pubkey {
    find(&[BRED, breeding.as_ref()])
}

pub fn creature(mint: &Pubkey) -> Pubkey {
    find(&[CREATURE, mint.as_ref()])
}

pub fn player(owner: &Pubkey) -> Pubkey {
    find(&[PLAYER, owner.as_ref()])
}

pub fn handbook(owner: &Pubkey) -> Pubkey {
    find(&[HANDBOOK, owner.as_ref()])
}

pub fn breeding(first_parent: &Pubkey, earlier_breedings: u8) -> Pubkey {
    find(&[BREEDING, first_parent.as_ref(), &[earlier_breedings]])
}

fn find(seeds: &[&[u8]]) -> Pubkey {
    Pubkey::find_program_address(seeds, &crate::ID).0
}
