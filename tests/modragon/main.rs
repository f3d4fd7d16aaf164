//! MODragon, played on the compiled program. Expected values are typed in from the game's manual.

mod breeding;
mod expiry;
mod growth;
mod guards;
mod habitats;
mod handbook;
mod hatching;
mod hostile;
mod kinship;
mod laying;
mod layout;
mod sales;
mod studio;
mod wallets;

mod prelude {
    pub use anchor_lang::error::ErrorCode;
    pub use modragon::{ModragonError as Error, seeds};
    pub use modragon_tests::*;
    pub use trine_harness::{Options, Pubkey, Randomness, days, hours, nft, swap_account};
    pub use trine_rules::modragon::Element::{self, *};
    pub use trine_rules::modragon::Quality::{self, *};
    pub use trine_rules::modragon::{Constants, Form, Habitat};

    /// One stone, in base units.
    pub const STONE: u64 = 1_000_000;

    /// Mining rounds down, in the pool and again in the share, so a payout can be a base unit or
    /// two short of its exact value and is never above it.
    #[track_caller]
    pub fn assert_mined(base_units: u64, stones: u64) {
        let exact = stones * STONE;
        assert!((exact - 2..=exact).contains(&base_units), "{base_units} is not {stones} stones");
    }
}
