use trine_rules::stargrid::StakeState;

use crate::prelude::*;

/// LP tokens staked for Counters. It closes once every Counter is minted and every unit returned.
#[account]
#[derive(InitSpace, Debug)]
pub struct Stake {
    pub version: u8,
    /// Also paid the rent.
    pub depositor: Pubkey,
    /// Whether any Counter is left to mint.
    pub minting: bool,
    pub state: StakeState,
    pub serial: u32,
    /// The number of its first Counter.
    pub first_number: u64,
    /// Lamports that the depositor prepaid for minting each Counter.
    pub mint_deposit: u64,
    pub reserved: [u8; 32],
}
