use trine_beacon::{Draw, HoldsDraw};
use trine_rules::stargrid::Strike;

use crate::prelude::*;

/// A pending attack.
#[account]
#[derive(InitSpace, Debug)]
pub struct Attack {
    pub version: u8,
    /// Also paid the rent.
    pub attacker: Pubkey,
    pub target: Pubkey,
    pub strike: Strike,
    pub reserved: [u8; 32],
    pub draw: Draw,
}

impl HoldsDraw for Attack {
    const TWO_PLAYERS: bool = true;

    fn draw_mut(&mut self) -> Option<&mut Draw> {
        Some(&mut self.draw)
    }
}
