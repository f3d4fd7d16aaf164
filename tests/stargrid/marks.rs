use stargrid::{PeriodsSettled, PlanetMarked};

use crate::scenes::*;

fn next_land(pilot: &Pilot) -> u64 {
    pilot.state().next_holdings.land.water
}

/// Alice owns the planet at the centre and has stepped off it; Bob and Carol stand next to it.
fn neighbours() -> (World, Pilot, Pilot, Pilot) {
    let world = World::default();
    let [alice, bob, carol] = [at(0, 0), at(1, 0), at(0, 1)].map(|hex| settler(&world, WATER, hex));
    alice.wait().walk(&[at(-1, 0)]).ok();
    (world, alice, bob, carol)
}

#[test]
fn a_mark_moves_a_fifth_of_the_capacity_from_the_next_period() {
    let (world, alice, bob, _) = neighbours();
    let (whole, total) = (next_land(&alice), world.books().land);
    world.begin(1);
    let share = bob.walk_and_mark(at(0, 0)).ok().event::<PlanetMarked>().share;
    assert_close(share, 0.2 * 6_092_000.0);
    assert_eq!((next_land(&alice), next_land(&bob)), (whole - share, whole + share));
    assert_eq!(
        (alice.state().holdings.land.water, bob.state().holdings.land.water),
        (whole, whole)
    );
    let cell = world.cell(at(0, 0)).unwrap();
    assert_eq!((cell.owner, cell.marker, world.books().land), (alice.key(), bob.key(), total));
}

#[test]
fn a_mark_first_settles_the_owner_and_the_old_marker() {
    let (world, alice, bob, carol) = neighbours();
    bob.walk_and_mark(at(0, 0)).ok();
    bob.wait().walk(&[at(1, 0)]).ok();
    world.begin(6);
    let sent = carol.walk_and_mark(at(0, 0)).ok();
    assert_eq!(sent.events::<PeriodsSettled>().len(), 3);
    let capacity = (10.5 - 21f64.powf(0.455)) * 1e6;
    assert_close(sent.event::<PlanetMarked>().share, 0.2 * capacity);
    for (pilot, part) in [(&alice, 0.8), (&bob, 1.0), (&carol, 1.2)] {
        assert_close(next_land(pilot), part * capacity);
    }
}

#[test]
fn a_share_stays_as_of_its_marking_until_it_is_renewed_or_the_owner_takes_it_back() {
    let (world, alice, bob, _) = neighbours();
    let first = bob.walk_and_mark(at(0, 0)).ok().event::<PlanetMarked>().share;
    bob.wait().mark(at(0, 0)).refused(Refusal::AlreadyMarked);
    produce_until(&world, &[&alice, &bob], 6);
    assert_eq!(next_land(&bob) - next_land(&alice), 2 * first);

    let renewed = bob.mark(at(0, 0)).ok().event::<PlanetMarked>().share;
    assert!(renewed > first);
    assert_eq!(next_land(&bob) - next_land(&alice), 2 * renewed);

    bob.wait().walk(&[at(1, 0)]).ok();
    assert_eq!(alice.walk_and_mark(at(0, 0)).ok().event::<PlanetMarked>().share, 0);
    assert_eq!(next_land(&bob), next_land(&alice));
    alice.wait().mark(at(0, 0)).refused(Refusal::AlreadyMarked);
}

#[test]
fn a_guest_without_land_earns_nothing_until_a_mark_gives_them_some() {
    let (world, alice, ..) = neighbours();
    let guest = world.pilot();
    alice.set_trust(guest.key(), true).ok();
    world.begin(1);
    guest
        .log_in(Login {
            landing: Landing::Planet,
            ..guest.login(guest.new_counter(WATER), at(0, 0))
        })
        .ok();
    world.begin(2);
    guest.mark(at(0, 0)).ok();
    world.begin(3);
    assert_eq!(guest.settle().ok().event::<PeriodsSettled>().output, 0);
    world.begin(4);
    assert_close(
        guest.settle().ok().event::<PeriodsSettled>().output,
        full_output(WATER, 3, 10.5, 0.005),
    );
}

#[test]
fn a_marker_cannot_leave_out_or_swap_those_whom_the_mark_affects() {
    let (world, alice, bob, carol) = neighbours();
    bob.walk_and_mark(at(0, 0)).ok();
    bob.wait().walk(&[at(1, 0)]).ok();
    let (mark, outsider) = (|| carol.walk_and_mark(at(0, 0)), world.pilot());
    for affected in [&alice, &bob] {
        mark().swap(affected.account(), stargrid::ID).refused(Refusal::WrongPlayer);
        mark().swap(affected.account(), outsider.account()).refused(Refusal::WrongPlayer);
        mark()
            .swap(affected.account(), carol.account())
            .refused(Anchor::ConstraintDuplicateMutableAccount);
    }
    carol.mark(at(0, 0)).refused(Refusal::WrongCell);
    carol.walk_and_mark(at(0, 2)).refused(Refusal::NoPlanet);
}
