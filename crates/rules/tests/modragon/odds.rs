use std::collections::BTreeMap;

use trine_rules::modragon::Element::{self, *};
use trine_rules::modragon::{AbilityFormula, Egg, Quality};

use crate::{draws, pair, quote};

const MILLION: usize = 1_000_000;

/// Holds a count to five standard deviations, which is exactly zero for odds of 0 or 1.
fn assert_share(count: usize, total: usize, odds: f64, what: &str) {
    let expected = total as f64 * odds;
    let slack = 5.0 * (expected * (1.0 - odds)).sqrt();
    assert!((count as f64 - expected).abs() <= slack, "{what}: {count}, not {expected} ± {slack}");
}

fn assert_lays(seed: u64, a: &[Element], b: &[Element], percents: [f64; 4]) {
    let clutch = quote(&pair(a, b)).unwrap().clutch;
    let mut counts = [0; 5];
    draws(seed, MILLION).for_each(|mut dice| counts[clutch.lay(&mut dice).quality.index()] += 1);
    assert_eq!(counts[4], 0, "a Legendary was bred");
    for (quality, percent) in percents.into_iter().enumerate() {
        assert_share(
            counts[quality],
            MILLION,
            percent / 100.0,
            &format!("{a:?} × {b:?}, {quality}"),
        );
    }
}

#[test]
fn each_row_of_the_breeding_table_holds_over_a_million_draws() {
    let rows = [
        (1, 1, [70.0, 30.0, 0.0, 0.0]),
        (1, 2, [66.5, 32.5, 1.0, 0.0]),
        (2, 2, [62.2, 35.0, 2.0, 0.8]),
        (2, 3, [57.6, 37.5, 3.5, 1.4]),
        (3, 3, [53.0, 40.0, 5.0, 2.0]),
        (3, 4, [46.3, 42.5, 8.0, 3.2]),
        (4, 4, [38.2, 45.0, 12.0, 4.8]),
        // The pairs with a gap of two.
        (1, 3, [62.2, 35.0, 2.0, 0.8]),
        (2, 4, [53.0, 40.0, 5.0, 2.0]),
    ];
    for (seed, (a, b, percents)) in (0..).zip(rows) {
        assert_lays(seed, &Element::ALL[..a], &Element::ALL[6 - b..], percents);
    }
}

#[test]
fn a_small_pool_moves_the_odds_to_the_best_quality_that_fits() {
    assert_lays(20, &[Fire], &[Fire], [100.0, 0.0, 0.0, 0.0]);
    assert_lays(21, &[Fire, Dark], &[Dark, Fire], [62.2, 37.8, 0.0, 0.0]);
    assert_lays(22, &[Fire, Dark, Wood], &[Wood, Fire], [57.6, 37.5, 4.9, 0.0]);
}

#[test]
fn a_child_never_repeats_an_element_or_has_one_that_its_parents_lack() {
    let formula = AbilityFormula::default();
    let mut children = [0; 4];
    for mut dice in draws(30, MILLION) {
        let parents = [(); 2].map(|()| {
            let egg = Egg::genesis(Quality::ALL[dice.below(4) as usize]);
            Vec::from_iter(egg.hatch(&formula, &mut dice).unwrap().form.elements())
        });
        if parents[0].len().abs_diff(parents[1].len()) > 2 {
            continue;
        }
        let egg = quote(&pair(&parents[0], &parents[1])).unwrap().clutch.lay(&mut dice);
        let child = Vec::from_iter(egg.hatch(&formula, &mut dice).unwrap().form.elements());
        assert_eq!(child.len(), egg.quality.index() + 1);
        for (place, element) in child.iter().enumerate() {
            assert!(!child[..place].contains(element), "{child:?}");
            assert!(
                parents.iter().any(|parent| parent.contains(element)),
                "{child:?} of {parents:?}"
            );
        }
        children[egg.quality.index()] += 1;
    }
    assert!(children.iter().all(|&count| count > 5_000), "{children:?}");
}

#[test]
fn every_form_and_every_potential_is_equally_likely() {
    let formula = AbilityFormula::default();
    let rows = [(18, 10, 30), (60, 40, 80), (120, 150, 250), (360, 400, 600), (720, 800, 1_200)];
    for (quality, (form_count, least, most)) in Quality::ALL.into_iter().zip(rows) {
        let (mut forms, mut potentials) = (BTreeMap::new(), BTreeMap::new());
        let total = MILLION / 5;
        for mut dice in draws(40 + quality as u64, total) {
            let dragon = Egg::genesis(quality).hatch(&formula, &mut dice).unwrap();
            *forms.entry(dragon.form.index()).or_insert(0) += 1;
            *potentials.entry(dragon.potential).or_insert(0) += 1;
        }
        assert_eq!(forms.len(), form_count);
        assert!(potentials.keys().copied().eq(least..=most));
        for counts in [forms, potentials] {
            for (value, &count) in &counts {
                assert_share(
                    count,
                    total,
                    1.0 / counts.len() as f64,
                    &format!("{quality:?} {value}"),
                );
            }
        }
    }
}
