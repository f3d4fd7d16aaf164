use trine_rules::modragon::Element::*;
use trine_rules::modragon::{AbilityFormula, Egg, ElementSet, FORMS, Form, Quality, Refusal};

use crate::draws;

#[test]
fn the_handbook_has_one_place_for_each_form() {
    assert_eq!(Quality::ALL.map(|quality| Form::all(quality).count()), [18, 60, 120, 360, 720]);
    let forms = Vec::from_iter(Quality::ALL.into_iter().flat_map(Form::all));
    assert!(forms.iter().map(|form| usize::from(form.index())).eq(0..FORMS));
    for form in forms {
        assert_eq!(Form::new(&Vec::from_iter(form.elements()), form.variant), Some(form));
    }
}

#[test]
fn order_and_variant_both_make_a_different_form() {
    let index = |elements: &[_], variant| Form::new(elements, variant).unwrap().index();
    assert_ne!(index(&[Fire, Water], 0), index(&[Water, Fire], 0));
    assert_ne!(index(&[Fire, Water], 0), index(&[Fire, Water], 1));
}

#[test]
fn an_impossible_form_is_refused() {
    assert_eq!(Form::new(&[], 0), None);
    assert_eq!(Form::new(&[Fire, Water, Fire], 0), None);
    assert_eq!(Form::new(&[Fire, Water, Wood, Earth, Light, Dark], 0), None);
    assert_eq!(Form::new(&[Fire], 3), None);
    assert_eq!(Form::new(&[Fire, Water], 2), None);
    assert_eq!(Form::new(&[Fire, Water, Wood], 1), None);
}

#[test]
fn an_egg_with_too_few_elements_is_refused() {
    for pool in [ElementSet::default(), ElementSet::from_iter([Fire, Dark])] {
        let egg = Egg { quality: Quality::Rare, pool };
        let hatched = egg.hatch(&AbilityFormula::default(), &mut draws(0, 1).next().unwrap());
        assert_eq!(hatched, Err(Refusal::PoolTooSmall));
    }
}
