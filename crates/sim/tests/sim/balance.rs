//! The findings of `docs/balance.md`, on smaller runs.

use crate::*;

fn assert_pays(outcome: &Outcome, names: &[&str]) {
    for name in names {
        let found = feature(outcome, name);
        assert!(found.returned > found.spent, "{found:?}");
    }
}

#[test]
fn zodiac_pays_out_no_more_than_its_mining_and_sells_few_of_its_eggs() {
    let outcome = play(&scenario(Game::Zodiac, 500, 180), &[]);
    let nets = outcome.strategies.iter().map(|it| it.received - it.spent);
    let mined = fact(&outcome, "MST mined");
    assert!(mined <= 180.0 * 57_600.0 && nets.sum::<f64>() < mined);
    // A Gold dragon's ceiling at level 9.
    assert!(fact(&outcome, "Highest attack") <= 200.0 * 12.0 * 3.0 * 256.0);
    assert!(fact(&outcome, "Eggs sold") < fact(&outcome, "Eggs released") / 2.0);
    assert_pays(
        &outcome,
        &[
            "General incubator",
            "Super incubator",
            "Egg auction",
            "Upgrade",
            "Happy water",
            "Arranged fight",
        ],
    );
}

/// A Zodiac ring's net for each wallet against a whale's, over two seeds.
fn ring_edge(assumed: &[(&str, f64)]) -> f64 {
    let outcomes = [1, 2].map(|seed| {
        let assume = assumed.iter().map(|&(name, value)| (name.into(), value)).collect();
        play(&Scenario { seed, assume, ..scenario(Game::Zodiac, 1_000, 180) }, &[])
    });
    let net = |name| outcomes.iter().map(|it| strategy(it, name).mean_net()).sum::<f64>();
    net("Ring") / net("Whale")
}

#[test]
fn a_zodiac_ring_that_chooses_its_opponents_earns_many_times_what_a_whale_does() {
    let no_rules = [("least_open", 0.0), ("house_cards", 0.0)];
    let edge = ring_edge(&[no_rules, [("ring_in_bands", 0.0), ("ring_partners", 4.0)]].concat());
    assert!(edge > 4.0, "{edge}");
}

#[test]
fn the_least_open_cards_and_the_house_keep_a_zodiac_ring_near_a_whale() {
    let edge = ring_edge(&[]);
    assert!((0.5..=1.5).contains(&edge), "{edge}");
}

#[test]
fn stargrid_stays_under_its_emission_and_a_ring_gains_a_bounded_edge() {
    let outcome = play(&scenario(Game::Stargrid, 200, 150), &[]);
    assert!(fact(&outcome, "WATER minted") < 150.0 * 98_717.0);
    assert!(fact(&outcome, "EARTH minted") < 150.0 * 189_432_348.0);
    let net = |name| strategy(&outcome, name).mean_net();
    let edge = net("Ring") / net("Producer");
    assert!((1.0..2.5).contains(&edge), "{edge}");
    assert_pays(&outcome, &["Prepaying", "Later planets", "Marks", "Approvals", "Attacks"]);
}

#[test]
fn modragon_growth_is_the_sink_for_stones_and_would_not_be_if_it_were_slower_and_dearer() {
    let run = scenario(Game::Modragon, 1_000, 240);
    let usual = play(&run, &[]);
    assert!(fact(&usual, "Stones mined") <= 240.0 * (4.0 * 12_000.0 + 8_000.0));
    assert!(fact(&usual, "Stones burned") > 10.0, "{:?}", usual.facts);
    for feature in &usual.features {
        assert!(feature.paid_back * 4 > feature.uses, "{feature:?}");
    }

    let slow = play(&run, &["levels_per_ratio = 25", "star_cost_stones = 100"]);
    assert!(fact(&slow, "Stones burned") < 4.0, "{:?}", slow.facts);
    for name in ["Stars, Common", "Stars, Uncommon", "Genesis egg, Legendary"] {
        let found = feature(&slow, name);
        assert!(found.returned <= found.spent, "{found:?}");
    }
}
