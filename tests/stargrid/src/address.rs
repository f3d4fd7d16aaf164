//! StarGrid's derived addresses.

use stargrid::seeds;
use trine_harness::Pubkey;
use trine_rules::stargrid::{Element, Hex};

pub fn books() -> Pubkey {
    find(&[seeds::BOOKS])
}

pub fn ledger() -> Pubkey {
    find(&[seeds::LEDGER])
}

pub fn token(element: Element) -> Pubkey {
    find(&[seeds::TOKEN, &[element as u8]])
}

pub fn vault(element: Element) -> Pubkey {
    find(&[seeds::VAULT, &[element as u8]])
}

pub fn player(wallet: Pubkey) -> Pubkey {
    find(&[seeds::PLAYER, wallet.as_ref()])
}

pub fn driver_mint(wallet: Pubkey) -> Pubkey {
    find(&[seeds::DRIVER_MINT, wallet.as_ref()])
}

pub fn stake(depositor: Pubkey, serial: u32) -> Pubkey {
    find(&[seeds::STAKE, depositor.as_ref(), &serial.to_le_bytes()])
}

pub fn counter_mint(stake: Pubkey, index: u8) -> Pubkey {
    find(&[seeds::COUNTER_MINT, stake.as_ref(), &[index]])
}

pub fn counter(mint: Pubkey) -> Pubkey {
    find(&[seeds::COUNTER, mint.as_ref()])
}

pub fn escrow(mint: Pubkey) -> Pubkey {
    trine_common::seeds::escrow(&stargrid::ID, &mint)
}

pub fn cell(hex: Hex) -> Pubkey {
    find(&[seeds::CELL, &hex.q.to_le_bytes(), &hex.s.to_le_bytes()])
}

pub fn trust(a: Pubkey, b: Pubkey) -> Pubkey {
    stargrid::Trust::address(a, b).0
}

pub fn attack(attacker: Pubkey) -> Pubkey {
    find(&[seeds::ATTACK, attacker.as_ref()])
}

pub fn planet_vault() -> Pubkey {
    find(&[seeds::PLANET_VAULT])
}

pub fn planet_offer(buyer: Pubkey, id: u64) -> Pubkey {
    find(&[seeds::PLANET_OFFER, buyer.as_ref(), &id.to_le_bytes()])
}

fn find(seeds: &[&[u8]]) -> Pubkey {
    Pubkey::find_program_address(seeds, &stargrid::ID).0
}
