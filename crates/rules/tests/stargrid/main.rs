//! StarGrid's formulas, against floating point and the manual's figures.
#![cfg(feature = "stargrid")]

mod combat;
mod economics;
mod emission;
mod map;
mod production;
mod settings;

use trine_rules::stargrid::*;

const OPENED_AT: i64 = 1_800_000_000;

fn grid_in(period: u32) -> Grid {
    let constants = Constants {
        pace: Pace::default(),
        opened_at: OPENED_AT,
        blight_decimals: 9,
        bdark_decimals: 6,
    };
    Grid::new(&constants, &Settings::default(), constants.start_of(period))
}

fn real(millionths: u64) -> f64 {
    millionths as f64 / 1e6
}
