use stargrid::CounterMoved;

use crate::scenes::*;

/// A world in which a Counter gains ten levels a period, and a planet one.
fn fast_world() -> World {
    let pace = Pace {
        counter_growth: 5_000_000,
        planet_growth: 500_000,
        level_step: 500_000,
        ..Pace::default()
    };
    World::new(Blueprint { pace, ..Blueprint::default() })
}

fn raise_move(pilot: &Pilot, to: u32) {
    let mint = pilot.counter_mint();
    for _ in pilot.world.counter(mint).state.move_points..to {
        pilot.improve(mint, Attribute::Move).ok();
    }
}

fn east(steps: i32) -> Vec<Hex> {
    (1..=steps).map(|q| at(q, 0)).collect()
}

#[test]
fn a_new_counter_takes_one_step_to_any_of_six_neighbours() {
    let world = World::default();
    let alice = settler(&world, WATER, at(0, 0));
    alice.wait().walk(&east(2)).refused(Refusal::PathTooCostly);
    alice.walk(&[]).refused(Refusal::BadPathLength);
    for far in [at(1, 1), at(-1, -1), at(2, 0)] {
        alice.walk(&[far]).refused(Refusal::NotNeighbour);
    }
    for (q, s) in [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)] {
        let before = alice.wallet.lamports();
        let out = alice.wait().walk(&[at(q, s)]).ok().fee;
        assert_eq!((alice.hex(), world.cell(at(q, s)).unwrap().occupant), (at(q, s), alice.key()));
        assert_eq!(world.cell(at(0, 0)).unwrap().occupant, Pubkey::default());
        let back = alice.wait().walk(&[at(0, 0)]).ok().fee;
        assert!(!world.chain.exists(address::cell(at(q, s))));
        assert_eq!(alice.wallet.lamports(), before - out - back);
    }
}

#[test]
fn there_is_one_action_an_hour_to_the_second() {
    let world = World::default();
    let alice = settler(&world, WATER, at(0, 0));
    world.chain.advance(hours(1) - 1);
    alice.walk(&[at(1, 0)]).refused(Refusal::ActionNotReady);
    world.chain.advance(1);
    alice.walk(&[at(1, 0)]).then(alice.walk(&[at(1, 0)])).refused(Refusal::WrongCell);
    alice.walk(&[at(1, 0)]).ok();
    alice.walk(&[at(2, 0)]).refused(Refusal::ActionNotReady);
    alice.jump(at(0, 0)).refused(Refusal::ActionNotReady);
    world.chain.advance(1);
    alice.found_planet(at(1, 0), NO_LIMIT).refused(Refusal::ActionNotReady);
    world.chain.advance(hours(1));
    alice.found_planet(at(1, 0), NO_LIMIT).ok();
    alice.walk(&[at(2, 0)]).refused(Refusal::ActionNotReady);
}

#[test]
fn a_path_ends_in_one_deed_and_a_jump_in_none() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 25));
    let found = || alice.walk(&[at(0, 1)]).then(alice.found_planet(at(0, 1), NO_LIMIT));
    found().then(alice.attack(&bob)).refused(Refusal::ActionNotReady);
    found().ok();
    alice.wait().jump(at(0, 0)).then(alice.attack(&bob)).refused(Refusal::ActionNotReady);
    alice.walk(&[at(1, 1)]).then(alice.attack(&bob)).ok();
    assert_eq!(world.attack(alice.key()).target, bob.key());
}

#[test]
fn a_path_has_at_most_twelve_steps_and_fits_with_its_deed() {
    let world = fast_world();
    let alice = settler(&world, EARTH, at(0, 0));
    produce_until(&world, &[&alice], 3);
    raise_move(&alice, 13);
    alice.walk(&east(13)).refused(Refusal::BadPathLength);
    let sent = alice.walk(&east(12)).then(alice.found_planet(at(12, 0), NO_LIMIT)).ok();
    assert_eq!(sent.event::<CounterMoved>().cost, 12);
}

#[test]
fn the_other_elements_planet_costs_two_plus_its_level_until_you_mark_it() {
    let world = fast_world();
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), settler(&world, EARTH, at(1, 0)));
    bob.wait().walk(&[at(1, 1)]).ok();
    produce_until(&world, &[&alice, &bob], 4);
    raise_move(&alice, 4);
    alice.walk(&[at(1, 0)]).refused(Refusal::PathTooCostly);
    raise_move(&alice, 5);
    assert_eq!(alice.walk_and_mark(at(1, 0)).ok().event::<CounterMoved>().cost, 2 + 3);
    alice.wait().walk(&[at(2, 0)]).ok();
    assert_eq!(alice.wait().walk(&[at(1, 0), at(0, 0)]).ok().event::<CounterMoved>().cost, 2);
}

#[test]
fn no_cell_of_a_path_can_be_skipped_swapped_or_forged() {
    let world = fast_world();
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), settler(&world, EARTH, at(1, 0)));
    produce_until(&world, &[&alice], 2);
    raise_move(&alice, 3);
    let (walk, planet) = (|| alice.walk(&east(3)), address::cell(at(1, 0)));
    walk().refused(Refusal::CellOccupied);
    alice.walk(&east(1)).refused(Refusal::CellOccupied);
    bob.walk(&[at(1, 1)]).ok();
    walk().refused(Refusal::PathTooCostly);

    alice.walk(&[at(2, 0), at(3, 0)]).refused(Refusal::NotNeighbour);
    let (mut skipped, mut reordered) = (walk(), walk());
    skipped.instructions[0].accounts.retain(|meta| meta.pubkey != planet);
    skipped.refused(Refusal::WrongCell);
    reordered.instructions[0].accounts.swap(7, 8);
    reordered.refused(Refusal::WrongCell);
    let empty = address::cell(at(0, 1));
    for forged in [empty, address::cell(at(1, 1)), world.chain.lookalike(planet), bob.account()] {
        walk().swap(planet, forged).refused(Refusal::WrongCell);
    }
    let step = || alice.walk(&[at(-1, 0)]);
    step().swap(address::cell(at(-1, 0)), empty).refused(Refusal::WrongCell);
    step().swap(address::cell(at(0, 0)), address::cell(at(1, 1))).refused(Refusal::WrongCell);
    let counters = [&alice, &bob].map(|pilot| address::counter(pilot.counter_mint()));
    step().swap(counters[0], counters[1]).refused(Refusal::WrongCounter);
}

#[test]
fn the_map_has_an_edge() {
    let world = World::default();
    let alice = settler(&world, WATER, at(65_535, 0));
    alice.wait().walk(&[at(65_536, 0)]).refused(Refusal::OffTheMap);
}

#[test]
fn a_jump_reaches_any_free_planet_where_you_could_log_in() {
    let world = World::default();
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), settler(&world, EARTH, at(900, -900)));
    alice.wait().jump(at(900, -900)).refused(Refusal::NoAccess);
    alice.jump(at(4, 4)).refused(Refusal::NoPlanet);
    bob.set_trust(alice.key(), true).ok();
    world.begin(1);
    alice.jump(at(900, -900)).refused(Refusal::CellOccupied);
    bob.walk(&[at(901, -900)]).ok();
    alice.jump(at(900, -900)).ok();
    bob.wait().jump(at(0, 0)).refused(Refusal::NoAccess);
    alice.jump(at(0, 0)).ok();
    bob.jump(at(900, -900)).ok();
    assert!(!world.chain.exists(address::cell(at(901, -900))));
}
