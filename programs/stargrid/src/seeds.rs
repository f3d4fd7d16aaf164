//! Seeds of StarGrid's own addresses. Numbers are little-endian, and an element is one byte.

/// `[BOOKS]`
pub const BOOKS: &[u8] = b"books";
/// `[LEDGER]`
pub const LEDGER: &[u8] = b"ledger";
/// `[TOKEN, element]`: the mint of WATER or EARTH.
pub const TOKEN: &[u8] = b"token";
/// `[VAULT, element]`: the token account that holds staked LP tokens.
pub const VAULT: &[u8] = b"vault";
/// `[PLAYER, wallet]`
pub const PLAYER: &[u8] = b"player";
/// `[DRIVER_MINT, wallet]`
pub const DRIVER_MINT: &[u8] = b"driver_mint";
/// `[STAKE, depositor, serial as a u32]`
pub const STAKE: &[u8] = b"stake";
/// `[COUNTER_MINT, stake, index as a u8]`
pub const COUNTER_MINT: &[u8] = b"counter_mint";
/// `[COUNTER, mint]`
pub const COUNTER: &[u8] = b"counter";
/// `[CELL, q as an i32, s as an i32]`
pub const CELL: &[u8] = b"cell";
/// `[TRUST, lesser wallet, greater wallet]`, compared as bytes.
pub const TRUST: &[u8] = b"trust";
/// `[ATTACK, attacker's wallet]`
pub const ATTACK: &[u8] = b"attack";
