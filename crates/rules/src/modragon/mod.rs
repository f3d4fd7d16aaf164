//! MODragon: buy and hatch eggs, station dragons to mine stones, raise them, breed them and fill
//! the handbook.

pub mod breeding;
mod dragon;
mod element;
mod form;
mod genesis;
mod habitat;
pub mod handbook;
mod name;
mod quality;
mod ranch;
mod refusal;
mod settings;

pub use dragon::{Dragon, Egg, MAX_STAR};
pub use element::{Element, ElementSet};
pub use form::{FORMS, Form};
pub use genesis::{GenesisSupply, Offer};
pub use habitat::{Habitat, Mines, STONE, STONE_DECIMALS};
pub use name::nft_name;
pub use quality::Quality;
pub use ranch::{MAX_PAIRS, Ranch};
pub use refusal::{Refusal, Result};
pub use settings::{AbilityFormula, Constants, Settings};
