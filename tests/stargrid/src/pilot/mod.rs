//! A player's wallet, and the instructions that it signs.

mod map;
mod session;
mod staking;

use anchor_lang::{InstructionData, ToAccountMetas};
use stargrid::accounts;
use trine_harness::{Pubkey, Wallet};
use trine_rules::stargrid::{Element, Fuel, Hex, PlayerState};

use crate::{Call, World, address};
pub use session::Login;

pub const NO_LIMIT: Fuel = Fuel { bridged: u64::MAX, native: u64::MAX };

#[derive(Clone)]
pub struct Pilot {
    pub world: World,
    pub wallet: Wallet,
}

impl Pilot {
    pub fn key(&self) -> Pubkey {
        self.wallet.key()
    }

    /// The address of the wallet's `Player` account.
    pub fn account(&self) -> Pubkey {
        address::player(self.key())
    }

    pub fn state(&self) -> PlayerState {
        self.world.player(self.key()).state
    }

    /// The mint of the Counter that is logged in, or zeros.
    pub fn counter_mint(&self) -> Pubkey {
        self.world.player(self.key()).counter_mint
    }

    /// Where that Counter stands, or the centre if there is none.
    pub fn hex(&self) -> Hex {
        self.state().session.map(|session| session.hex).unwrap_or_default()
    }

    /// What the wallet holds of the two tokens that `element` burns.
    pub fn fuel_balance(&self, element: Element) -> Fuel {
        Fuel {
            bridged: self.world.bridged(element).balance(self.key()),
            native: self.world.token(element.other()).balance(self.key()),
        }
    }

    /// Moves the clock to when the Counter can next act, if that is later.
    pub fn wait(&self) -> &Self {
        let ready_at = self.state().session.map_or(0, |session| session.ready_at);
        self.world.chain.advance_to(ready_at.max(self.world.chain.now()));
        self
    }

    fn call(&self, accounts: impl ToAccountMetas, data: impl InstructionData) -> Call {
        Call::new(&self.wallet, accounts, data)
    }

    fn fuel_source(&self, element: Element) -> accounts::FuelSource {
        let (bridged, native) = (self.world.bridged(element), self.world.token(element.other()));
        accounts::FuelSource {
            bridged_mint: bridged.address,
            bridged_token: bridged.account(self.key()),
            bridged_token_program: bridged.program,
            native_mint: native.address,
            native_token: native.account(self.key()),
            token_program: native.program,
        }
    }

    /// The record with the marker of the planet at `hex`, if that is someone else.
    fn trust_with_marker(&self, hex: Hex) -> Option<Pubkey> {
        let cell = self.world.cell(hex).filter(|cell| cell.planet.is_some())?;
        (cell.marker != self.key()).then(|| address::trust(self.key(), cell.marker))
    }
}
