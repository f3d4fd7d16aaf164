use trine_rules::modragon::Element::*;
use trine_rules::modragon::{Ranch, Refusal, Settings, breeding};
use trine_rules::time::TimeScale;

use crate::{pair, quote};

#[test]
fn a_price_rounds_up_in_a_coarse_currency() {
    // Uncommon × Rare is 15.00625 tokens.
    let pair = pair(&[Fire, Water], &[Wood, Earth, Dark]);
    let price = |decimals| {
        let quote = breeding::quote(
            &pair,
            &Ranch::default(),
            0,
            &Settings::default(),
            TimeScale::REAL,
            decimals,
        );
        quote.unwrap().price
    };
    assert_eq!([0, 2, 5, 9].map(price), [16, 1_501, 1_500_625, 15_006_250_000]);
}

#[test]
fn the_dearest_breeding_that_settings_allow_does_not_overflow() {
    let mut pair = pair(&[Fire, Water, Wood, Earth], &[Fire, Water, Light, Dark]);
    pair.iter_mut().for_each(|mate| mate.dragon.as_mut().unwrap().breedings = 6);
    let settings = Settings { breeding_unit_nanos: 1_000_000_000_000, ..Settings::default() };
    assert_eq!(settings.check(), Ok(()));
    let quote = breeding::quote(&pair, &Ranch::default(), 0, &settings, TimeScale::REAL, 9);
    assert_eq!(quote.unwrap().price, 25_825 * 8 * 1_000 * 1_000_000_000);
}

#[test]
fn one_shared_parent_makes_siblings_on_either_side() {
    let mut pair = pair(&[Fire], &[Water]);
    pair[0].parents = Some([10, 11]);
    for parents in [[10, 12], [12, 10], [11, 12], [12, 11], [11, 10]] {
        pair[1].parents = Some(parents);
        assert_eq!(quote(&pair), Err(Refusal::Siblings));
    }
    pair[1].parents = Some([12, 13]);
    assert!(quote(&pair).is_ok());
}

#[test]
fn a_refused_breeding_changes_nothing() {
    let mut pair = pair(&[Fire], &[Water]);
    let mut ranch = Ranch { nests_free_at: [1; 5], ..Ranch::default() };
    let before = (pair, ranch);
    let begun = breeding::begin(&mut pair, &mut ranch, 0, &Settings::default(), TimeScale::REAL, 6);
    assert_eq!(begun, Err(Refusal::TooManyPairs));
    assert_eq!((pair, ranch), before);
}
