use trine_rules::stargrid::PlanetTerms;

use crate::prelude::*;

/// An offer for a planet. Its price waits in the vault of planet sales.
#[account]
#[derive(InitSpace, Debug)]
pub struct PlanetOffer {
    pub version: u8,
    pub buyer: Pubkey,
    /// Any number that none of the buyer's open offers has.
    pub id: u64,
    pub reserved: [u8; 16],
    pub terms: PlanetTerms,
}
