//! MODragon's rules, apart from any chain.
#![cfg(feature = "modragon")]

mod breeding;
mod forms;
mod growth;
mod mining;
mod odds;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use trine_rules::modragon::breeding::{self as breed, Mate, Quote};
use trine_rules::modragon::{AbilityFormula, Dragon, Element, Form, Ranch, Result, Settings};
use trine_rules::random::Dice;
use trine_rules::time::TimeScale;

/// Fresh dice for each draw, as on chain.
fn draws(seed: u64, count: usize) -> impl Iterator<Item = Dice> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    core::iter::repeat_with(move || Dice::new(rng.random())).take(count)
}

fn dragon(elements: &[Element], potential: u16) -> Dragon {
    Dragon::newborn(Form::new(elements, 0).unwrap(), potential, &AbilityFormula::default()).unwrap()
}

fn pair(a: &[Element], b: &[Element]) -> [Mate<u8>; 2] {
    [(1, a), (2, b)].map(|(id, elements)| Mate {
        id,
        parents: None,
        dragon: Some(dragon(elements, 10)),
    })
}

fn quote(pair: &[Mate<u8>; 2]) -> Result<Quote> {
    breed::quote(pair, &Ranch::default(), 0, &Settings::default(), TimeScale::REAL, 9)
}
