use std::collections::VecDeque;

use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use trine_rules::random::Dice;
use trine_rules::zodiac::arena::{FieldKind, duel};

use crate::pit::{Action, Outcome, Pit, owner_of, stats, terms};
use crate::{assert_frequency, draws};

/// How the newest challenge ends if nothing more is sent.
fn foresee(pit: &Pit) -> Outcome {
    let mut pit = pit.clone();
    std::iter::from_fn(|| pit.settle()).last().unwrap()
}

#[test]
fn nothing_sent_after_a_challenge_changes_its_opponent_or_its_winner() {
    let (mut fights, mut called_off, mut boosts_waiting, mut out_of_band) = (0, 0, 0, 0);
    for seed in 0..300 {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        // Attacks just under the band's edge and the ceiling, where a drink or an upgrade matters.
        let cards = [(); 12].map(|()| stats(rng.random_range(5..=6), rng.random_range(960..1_000)));
        let mut pit = Pit::new(FieldKind::Primary, cards);
        let mut foreseen = VecDeque::new();
        for _ in 0..400 {
            pit.now += *[0, 0, 5, 600, 4_000, 30_000].choose(&mut rng).unwrap();
            let challenge = Action::Challenge(rng.random());
            use Action::*;
            let actions = [
                Join,
                Join,
                challenge,
                challenge,
                Shield,
                Drink,
                Drink,
                Upgrade,
                Leave,
                Release,
                ApplyBoosts,
            ];
            let action = *actions.choose(&mut rng).unwrap();
            if pit.act(rng.random_range(0..12), action).is_ok() && matches!(action, Challenge(_)) {
                foreseen.push_back(foresee(&pit));
            }
            if rng.random_ratio(1, 16)
                && let Some(outcome) = pit.settle()
            {
                assert_eq!(Some(outcome), foreseen.pop_front(), "seed {seed}");
                *(if outcome.is_some() { &mut fights } else { &mut called_off }) += 1;
                let Some((_, duel)) = outcome else { continue };
                assert!(FieldKind::Primary.takes(duel.opponent_before.attack_milli), "seed {seed}");
                out_of_band +=
                    usize::from(!FieldKind::Primary.takes(duel.opponent_after.attack_milli));
            }
            let seatings = pit.cards.iter().filter_map(|card| card.seating().ok());
            boosts_waiting += seatings.clone().filter(|seating| seating.boosts.is_some()).count();
            assert_eq!(seatings.count(), pit.field.cards as usize);
            assert_eq!(
                pit.books.mine.pool.weight,
                pit.cards.iter().map(|card| card.stats.attack_milli).sum()
            );
        }
    }
    let reached = [fights, called_off, boosts_waiting, out_of_band];
    assert!(reached.iter().all(|&count| count > 100), "the histories were too tame: {reached:?}");
}

#[test]
fn a_drink_out_of_the_band_counts_from_the_next_challenge_even_if_nobody_applies_it() {
    let mut pit =
        Pit::new(FieldKind::Primary, [stats(6, 900); 2].into_iter().chain([stats(6, 995)]));
    (0..3).for_each(|card| pit.act(card, Action::Join).unwrap());
    pit.act(0, Action::Challenge([1; 32])).unwrap();
    pit.act(2, Action::Drink).unwrap();
    pit.act(1, Action::Challenge([2; 32])).unwrap();
    let open = |turn: usize| pit.seats[2].is_open_to(&pit.pending[turn].1, &owner_of(0));
    assert_eq!([open(0), open(1)], [true, false]);
}

#[test]
fn every_open_card_is_equally_likely_whether_probes_or_the_scan_find_it() {
    const DRAWS: usize = 50_000;
    let open = [7, 256, 299];
    let mut pit = Pit::new(FieldKind::Willful, [stats(1, 100); 300]);
    for card in 0..300 {
        pit.act(card, Action::Join).unwrap();
        // Card 1 stays unshielded, but is the challenger's wallet's.
        if card > 1 && !open.contains(&card) {
            pit.act(card, Action::Shield).unwrap();
        }
    }
    pit.act(0, Action::Challenge([1; 32])).unwrap();
    let bout = pit.pending[0].1;

    let (mut probed, mut scanned) = ([0; 3], [0; 3]);
    for mut dice in draws(1, DRAWS) {
        let mut replayed: Dice = dice.clone();
        let search = pit.field.search(&pit.seats, &bout, &owner_of(0), &mut dice, 0).unwrap();
        let counts = if search.scanned_open.is_some() { &mut scanned } else { &mut probed };
        counts[open.iter().position(|&seat| Some(seat as u32) == search.seat).unwrap()] += 1;

        assert!(search.replay(&bout, &mut replayed));
        let fight = |dice| duel(stats(1, 100), stats(1, 100), &terms().formula, dice);
        assert_eq!(fight(&mut replayed), fight(&mut dice));
    }
    assert_frequency(scanned.iter().sum(), DRAWS, (1.0f64 - 3.0 / 300.0).powi(64));
    for counts in [probed, scanned] {
        counts.iter().for_each(|&count| assert_frequency(count, counts.iter().sum(), 1.0 / 3.0));
    }
}

#[test]
fn too_few_open_cards_are_nobody_whether_probes_or_the_scan_find_one() {
    let open = [7, 256, 299];
    let mut pit = Pit::new(FieldKind::Willful, [stats(1, 100); 300]);
    for card in 0..300 {
        pit.act(card, Action::Join).unwrap();
        if !open.contains(&card) {
            pit.act(card, Action::Shield).unwrap();
        }
    }
    pit.act(0, Action::Challenge([1; 32])).unwrap();
    let bout = pit.pending[0].1;
    let mut scans = 0;
    for dice in draws(2, 200) {
        let [free, enough, too_few] = [0, 3, 4].map(|least_open| {
            pit.field
                .search(&pit.seats, &bout, &owner_of(0), &mut dice.clone(), least_open)
                .unwrap()
        });
        assert_eq!((enough, too_few.seat), (free, None));
        assert!(too_few.replay(&bout, &mut dice.clone()));
        scans += usize::from(free.scanned_open.is_some());
    }
    assert!((1..200).contains(&scans), "both ways must have been tried");
}
