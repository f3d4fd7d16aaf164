//! Seeds of StarGrid's own addresses. Numbers are little-endian, and an element is one byte.

use anchor_lang::prelude::constant;

/// `[BOOKS]`
#[constant]
pub const BOOKS: &[u8] = b"books";
/// `[LEDGER]`
#[constant]
pub const LEDGER: &[u8] = b"ledger";
/// `[TOKEN, element]`: the mint of WATER or EARTH.
#[constant]
pub const TOKEN: &[u8] = b"token";
/// `[VAULT, element]`: the token account that holds staked LP tokens.
#[constant]
pub const VAULT: &[u8] = b"vault";
/// `[PLAYER, wallet]`
#[constant]
pub const PLAYER: &[u8] = b"player";
/// `[DRIVER_MINT, wallet]`
#[constant]
pub const DRIVER_MINT: &[u8] = b"driver_mint";
/// `[STAKE, depositor, serial as a u32]`
#[constant]
pub const STAKE: &[u8] = b"stake";
/// `[COUNTER_MINT, stake, index as a u8]`
#[constant]
pub const COUNTER_MINT: &[u8] = b"counter_mint";
/// `[COUNTER, mint]`
#[constant]
pub const COUNTER: &[u8] = b"counter";
/// `[CELL, q as an i32, s as an i32]`
#[constant]
pub const CELL: &[u8] = b"cell";
/// `[TRUST, lesser wallet, greater wallet]`, compared as bytes.
#[constant]
pub const TRUST: &[u8] = b"trust";
/// `[ATTACK, attacker's wallet]`
#[constant]
pub const ATTACK: &[u8] = b"attack";
/// `[PLANET_VAULT]`: the token account that holds offers, proceeds and fees.
#[constant]
pub const PLANET_VAULT: &[u8] = b"planet_vault";
/// `[PLANET_OFFER, buyer, id as a u64]`
#[constant]
pub const PLANET_OFFER: &[u8] = b"planet_offer";

/// The purpose of the draw that decides an attack.
#[constant]
pub const ATTACK_DRAW: &[u8] = b"attack";
/// The purpose of the draw that gives a Counter its role.
#[constant]
pub const ROLE_DRAW: &[u8] = b"role";
