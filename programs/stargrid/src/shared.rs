//! This game's copy of the accounts, instructions and errors that all three share.

use anchor_lang::prelude::*;
pub use trine_rules::stargrid::Settings;
use trine_rules::stargrid::{Constants, Element, Grid};

use crate::state::{Attack, Counter};

#[derive(AnchorSerialize, AnchorDeserialize, InitSpace, Clone, Debug)]
pub struct Setup {
    pub constants: Constants,
    pub blight_mint: Pubkey,
    pub bdark_mint: Pubkey,
    pub water_mint: Pubkey,
    pub earth_mint: Pubkey,
}

impl Setup {
    /// The token that `element` produces.
    pub fn mint_of(&self, element: Element) -> &Pubkey {
        match element {
            Element::Water => &self.water_mint,
            Element::Earth => &self.earth_mint,
        }
    }

    /// The outside token that `element` burns.
    pub fn bridged_mint_of(&self, element: Element) -> &Pubkey {
        match element {
            Element::Water => &self.blight_mint,
            Element::Earth => &self.bdark_mint,
        }
    }
}

const COLLECTION_NAME: &str = "Trine StarGrid";
const SYMBOL: &str = "STARGRID";
type DrawHolders = (Counter, Attack);

// `Config` is defined in config.rs there.
trine_common::stamp!("../../../crates/common/src/stamp/mod.rs");
trine_rules::stargrid_refusals!(trine_common::error_enum { StargridError });

impl Config {
    /// The game as of now.
    pub fn grid(&self) -> Result<Grid> {
        Ok(self.grid_at(trine_common::now()?))
    }

    pub fn grid_at(&self, now: i64) -> Grid {
        let mut grid = Grid::new(&self.setup.constants, &self.settings, now);
        grid.lead_secs = self.shared.lead_secs;
        (grid.paused, grid.resumed_at) = (self.governance.paused, self.resumed_at);
        grid
    }

    /// The same, for a new commitment, which a pause refuses.
    pub fn open_grid(&self) -> Result<Grid> {
        self.governance.check_running()?;
        self.grid()
    }
}
