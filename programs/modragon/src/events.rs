//! One event for each change of state. Amounts are in base units.

use anchor_lang::prelude::*;
use trine_beacon::{Draw, Receipt};
use trine_rules::modragon::breeding::Clutch;
use trine_rules::modragon::{AbilityFormula, Dragon, Egg, Habitat, Quality};

#[event]
pub struct StoneLabelled {
    pub habitat: Habitat,
    pub mint: Pubkey,
    pub uri: String,
}

#[event]
pub struct TreasuryWithdrawn {
    pub destination: Pubkey,
    pub amount: u64,
}

#[event]
pub struct SaleOpened {
    pub sale: Pubkey,
    pub number: u32,
    pub quality: Quality,
    pub price: u64,
    pub supply: u32,
}

#[event]
pub struct SaleEnded {
    pub sale: Pubkey,
    pub unsold: u32,
}

#[event]
pub struct EggBought {
    pub sale: Pubkey,
    pub buyer: Pubkey,
    pub mint: Pubkey,
    pub egg: Egg,
    pub price: u64,
    pub draw: Draw,
}

/// `egg`, `formula` and `receipt` are all that is needed to recompute `dragon`.
#[event]
pub struct Hatched {
    pub mint: Pubkey,
    pub egg: Egg,
    pub formula: AbilityFormula,
    pub dragon: Dragon,
    pub receipt: Receipt,
}

/// An egg's owner gave up its expired `draw`, for the worst dragon that `egg` allowed.
#[event]
pub struct HatchExpired {
    pub mint: Pubkey,
    pub egg: Egg,
    pub formula: AbilityFormula,
    pub dragon: Dragon,
    pub draw: Draw,
}

#[event]
pub struct PlayerOpened {
    pub owner: Pubkey,
}

#[event]
pub struct PlayerClosed {
    pub owner: Pubkey,
}

#[event]
pub struct Stationed {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub habitat: Habitat,
    pub ability: u32,
    /// The owner's handbook bonus afterwards.
    pub bonus: u32,
}

#[event]
pub struct Recalled {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub habitat: Habitat,
    pub ability: u32,
    /// The owner's handbook bonus afterwards.
    pub bonus: u32,
}

#[event]
pub struct StonesClaimed {
    pub owner: Pubkey,
    pub habitat: Habitat,
    pub amount: u64,
}

#[event]
pub struct HabitatsSynced {
    pub stones_a_day: [u32; 5],
}

/// A dragon gained levels or a star.
#[event]
pub struct Grown {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub star: u8,
    pub level: u8,
    pub ability: u32,
    pub habitat: Habitat,
    pub stones_burned: u64,
}

#[event]
pub struct BreedingBegun {
    pub breeding: Pubkey,
    pub owner: Pubkey,
    pub parents: [Pubkey; 2],
    pub price: u64,
    pub clutch: Clutch,
    pub draw: Draw,
}

/// `clutch` and `receipt` are all that is needed to recompute `egg`.
#[event]
pub struct EggLaid {
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub parents: [Pubkey; 2],
    pub clutch: Clutch,
    pub egg: Egg,
    /// The draw that will hatch it.
    pub draw: Draw,
    pub receipt: Receipt,
}

/// A breeder gave up a breeding's expired `draw`, for the worst egg that `clutch` allowed.
#[event]
pub struct BreedingExpired {
    pub breeding: Pubkey,
    pub owner: Pubkey,
    pub mint: Pubkey,
    pub parents: [Pubkey; 2],
    pub clutch: Clutch,
    pub egg: Egg,
    pub hatch_draw: Draw,
    pub draw: Draw,
}

/// An egg was burned before it hatched, so its `draw` will never settle.
#[event]
pub struct BurnedEggClosed {
    pub mint: Pubkey,
    pub draw: Draw,
}
