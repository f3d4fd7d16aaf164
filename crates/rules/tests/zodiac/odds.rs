use trine_rules::zodiac::airdrop::signs_for_rank;
use trine_rules::zodiac::arena::duel;
use trine_rules::zodiac::card::{Grade, Stats};
use trine_rules::zodiac::hatch::{HatchInputs, Incubator, SignRange, attack_range, hatch, worst};
use trine_rules::zodiac::terms::{Formula, Odds};

use crate::pit::stats;
use crate::{assert_frequency, draws};

const MILLION: usize = 1_000_000;
const SIGN_ODDS: [f64; 12] =
    [2000., 1700., 1400., 1200., 1000., 800., 650., 500., 350., 230., 120., 50.];

fn hatches(seed: u64, signs: SignRange, incubator: Incubator) -> impl Iterator<Item = Stats> {
    let inputs =
        HatchInputs { signs, incubator, odds: Odds::default(), formula: Formula::default() };
    draws(seed, MILLION).map(move |mut dice| hatch(&inputs, &mut dice))
}

fn assert_sign_odds(seed: u64, signs: SignRange, ranks: std::ops::RangeInclusive<usize>) {
    let mut counts = [0; 13];
    hatches(seed, signs, Incubator::General).for_each(|card| counts[usize::from(card.sign)] += 1);
    let total: f64 = ranks.clone().map(|rank| SIGN_ODDS[rank - 1]).sum();
    for (rank, &count) in counts.iter().enumerate() {
        let expected = if ranks.contains(&rank) { SIGN_ODDS[rank - 1] / total } else { 0.0 };
        assert_frequency(count, MILLION, expected);
    }
}

#[test]
fn an_auctioned_egg_follows_the_sign_odds() {
    assert_sign_odds(1, SignRange::ALL, 1..=12);
}

#[test]
fn airdropped_eggs_follow_the_odds_rescaled_within_their_band() {
    assert_sign_odds(2, signs_for_rank(1), 12..=12);
    assert_sign_odds(3, signs_for_rank(10), 7..=11);
    assert_sign_odds(4, signs_for_rank(11), 1..=6);
}

#[test]
fn each_incubator_gives_its_lower_grade_seven_times_in_ten() {
    let rows = [
        (Incubator::General, Grade::Bronze, Grade::Silver),
        (Incubator::Advanced, Grade::Silver, Grade::Platinum),
        (Incubator::Super, Grade::Platinum, Grade::Gold),
    ];
    for (seed, (incubator, lower, higher)) in (5..).zip(rows) {
        let mut counts = [0; 4];
        hatches(seed, SignRange::ALL, incubator).for_each(|card| counts[card.grade as usize] += 1);
        assert_frequency(counts[lower as usize], MILLION, 0.7);
        assert_eq!(counts[lower as usize] + counts[higher as usize], MILLION);
    }
}

#[test]
fn attack_is_a_whole_number_uniform_from_50_to_100_times_f() {
    let mut counts = [0; 151];
    let silver_rats = hatches(8, SignRange { min: 1, max: 1 }, Incubator::Advanced)
        .filter(|card| card.grade == Grade::Silver);
    for card in silver_rats {
        assert_eq!((card.level, card.attack_milli % 1_000), (1, 0));
        counts[(card.attack_milli / 1_000) as usize] += 1;
    }
    assert_eq!(counts[..75], [0; 75]);
    counts[75..].iter().for_each(|&count| assert_frequency(count, counts.iter().sum(), 1.0 / 76.0));
}

#[test]
fn an_expired_egg_is_the_worst_that_a_hatch_gives_and_no_worse() {
    let (odds, formula) = (Odds::default(), Formula::default());
    for signs in [SignRange::ALL, signs_for_rank(1), signs_for_rank(2), signs_for_rank(11)] {
        for incubator in [Incubator::General, Incubator::Advanced, Incubator::Super] {
            let inputs = HatchInputs { signs, incubator, odds, formula };
            let (worst, mut reached) = (worst(&inputs), false);
            for card in hatches(13, signs, incubator).take(30_000) {
                assert!(card.sign >= worst.sign && card.grade as u8 >= worst.grade as u8);
                assert!(card.attack_milli >= worst.attack_milli);
                reached |= card == worst;
            }
            assert!(reached, "no hatch gave {worst:?}");
        }
    }
}

#[test]
fn the_weakest_card_and_the_strongest() {
    let formula = Formula::default();
    assert_eq!(attack_range(&formula, 1, Grade::Bronze), 50..=100);
    assert_eq!(attack_range(&formula, 12, Grade::Gold), 1_800..=3_600);
    assert_eq!(stats(1, 50).ceiling_milli(&formula), 200_000);
    assert_eq!(
        Stats { grade: Grade::Gold, level: 9, ..stats(12, 1) }.ceiling_milli(&formula),
        1_843_200_000
    );
}

#[test]
fn the_challenger_wins_with_its_part_of_both_attacks() {
    let formula = Formula::default();
    let rows = [
        (100_000, 100_000, 0.5),
        (300_000, 100_000, 0.75),
        (50_000, 1_950_000, 0.025),
        (1, 2, 1.0 / 3.0),
    ];
    for (seed, (a, b, expected)) in (9..).zip(rows) {
        let [a, b] = [a, b].map(|attack_milli| Stats { attack_milli, ..stats(12, 0) });
        let wins = draws(seed, MILLION)
            .map(|mut dice| duel(a, b, &formula, &mut dice))
            .filter(|duel| duel.challenger_won);
        assert_frequency(wins.count(), MILLION, expected);
    }
}
