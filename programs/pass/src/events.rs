//! A call through a pass emits only what the program that it calls does.

use anchor_lang::prelude::*;
use trine_rules::pass::owners::Identity;

#[event]
pub struct PassCreated {
    pub pass: Pubkey,
    pub founder: Identity,
}

#[event]
pub struct OwnerAdded {
    pub pass: Pubkey,
    pub identity: Identity,
}

#[event]
pub struct OwnerRemoved {
    pub pass: Pubkey,
    pub identity: Identity,
}

#[event]
pub struct SessionOpened {
    pub pass: Pubkey,
    pub key: Pubkey,
    pub expires_at: i64,
}

#[event]
pub struct SessionClosed {
    pub pass: Pubkey,
    pub key: Pubkey,
}
