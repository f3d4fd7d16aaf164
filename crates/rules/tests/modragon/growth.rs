use trine_rules::modragon::{AbilityFormula, Element, Quality, STONE, Settings};

use crate::dragon;

#[test]
fn ability_is_rounded_down_once() {
    // 12 × 1.16 × 1.05 = 14.616; rounding after each factor would give 13.
    assert_eq!(AbilityFormula::default().ability(Quality::Common, 12, 2, 5), Ok(14));
}

#[test]
fn the_steepest_allowed_formula_does_not_overflow() {
    let steepest = AbilityFormula {
        level_ratios_bps: [100_000; 5],
        levels_per_ratio: 1,
        star_bonus_bps: 10_000,
    };
    assert_eq!(steepest.check(), Ok(()));
    assert_eq!(steepest.ability(Quality::Legendary, 1_200, 15, 250), Ok(1_200 * 2_491 * 15));
}

#[test]
fn many_levels_at_once_cost_the_same_as_one_at_a_time() {
    let (settings, formula) = (Settings::default(), AbilityFormula::default());
    let mut slow = dragon(&Element::ALL[..4], 500);
    slow.star = 15;
    let mut fast = slow;
    let one_by_one: u64 =
        (2..=250).map(|level| slow.level_up(level, &settings, &formula).unwrap()).sum();
    assert_eq!(fast.level_up(250, &settings, &formula), Ok(one_by_one));
    assert_eq!(one_by_one, (1..250).map(|level| 2 * level * 4).sum::<u64>() * STONE);
    assert_eq!(fast, slow);
}
