use stargrid::PlanetFounded;

use crate::scenes::*;

fn on_planet(pilot: &Pilot, mint: Pubkey, hex: Hex) -> Login {
    Login { landing: Landing::Planet, ..pilot.login(mint, hex) }
}

/// Logs out, and waits out the rest.
fn take_a_day_off(pilot: &Pilot) -> Pubkey {
    let mint = pilot.counter_mint();
    pilot.wait().log_out().ok();
    pilot.world.chain.advance(days(1));
    mint
}

#[test]
fn logging_in_on_empty_space_founds_and_marks_a_planet_for_120_en() {
    let world = World::default();
    let burns = [
        (WATER, at(-40, 7), &world.blight, world.token(EARTH)),
        (EARTH, at(3, 3), &world.bdark, world.token(WATER)),
    ];
    for (element, hex, bridged, native) in burns {
        let alice = world.pilot();
        let (mint, supplies) = (alice.new_counter(element), (bridged.supply(), native.supply()));
        let founded: PlanetFounded = alice.log_in(alice.login(mint, hex)).ok().event();

        let cost = world.fuel(element, 120 + 7 * 100);
        assert_eq!(founded.fee, world.fuel(element, 120));
        assert_eq!(
            (supplies.0 - bridged.supply(), supplies.1 - native.supply()),
            (cost.bridged, cost.native)
        );
        assert_eq!(world.books().burned.fuel(element), cost);

        let cell = world.cell(hex).unwrap();
        assert_eq!([cell.owner, cell.marker, cell.occupant], [alice.key(); 3]);
        assert_eq!((cell.planet.unwrap().element, cell.region), (element, hex.region()));
        assert_close(alice.state().next_holdings.land[element], 6_092_000.0);
        assert_eq!(world.books().land[element], alice.state().next_holdings.land[element]);
        assert_eq!(world.chain.tokens_in(address::escrow(mint)), 1);
    }
}

#[test]
fn each_planet_costs_120_en_more_up_to_1200() {
    let world = World::default();
    let alice = settler(&world, EARTH, at(0, 0));
    for (q, en) in (1..).zip([240, 360, 480, 600, 720, 840, 960, 1_080, 1_200, 1_200]) {
        let (before, fee) = (alice.fuel_balance(EARTH), world.fuel(EARTH, en));
        alice.wait().walk(&[at(q, 0)]).then(alice.found_planet(at(q, 0), fee)).ok();
        assert_eq!(before.minus(alice.fuel_balance(EARTH)), Ok(fee));
    }
    assert_eq!(world.books().planets.earth, 11);
    alice.wait().found_planet(at(10, 0), NO_LIMIT).refused(Refusal::PlanetExists);
}

#[test]
fn the_planet_fee_follows_the_last_periods_prices_up_to_the_signed_limit() {
    let world = World::default();
    let (whale, alice) = (settler(&world, WATER, at(0, 0)), world.pilot());
    let fuel = Fuel { bridged: world.blight.units(360), native: world.fuel(WATER, 100).native };
    whale.prepay(Prepayment { fuel, periods: 1 }, NO_LIMIT).ok();
    let login = Login {
        max_cost: world.fuel(WATER, 820),
        ..alice.login(alice.new_counter(WATER), at(1, 0))
    };

    world.begin(2);
    alice.log_in(login).refused(Shared::PriceAboveLimit);
    let founded: PlanetFounded = alice.log_in(Login { max_cost: NO_LIMIT, ..login }).ok().event();
    assert_eq!(founded.fee, Fuel { bridged: 120 * 3_600_000, native: 120 * 2_083_000 });
    assert_eq!((world.burned(WATER, 1), world.burned(WATER, 2)), (fuel, Fuel::NONE));

    let short = Fuel { bridged: 240 * 3_600_000 - 1, ..NO_LIMIT };
    alice
        .wait()
        .walk(&[at(2, 0)])
        .then(alice.found_planet(at(2, 0), short))
        .refused(Shared::PriceAboveLimit);
}

#[test]
fn a_planet_admits_its_owner_its_marker_and_whoever_the_marker_approved() {
    let world = World::default();
    let (alice, bob, carol) =
        (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(1, 0)), world.pilot());
    let (alices, carols) = (take_a_day_off(&alice), carol.new_counter(EARTH));
    bob.walk_and_mark(at(0, 0)).ok();
    let bobs = take_a_day_off(&bob);

    alice.set_trust(carol.key(), true).ok();
    carol.set_trust(bob.key(), true).ok();
    world.chain.advance(days(1));
    carol.log_in(on_planet(&carol, carols, at(0, 0))).refused(Refusal::NoAccess);
    bob.set_trust(carol.key(), true).ok();
    world.chain.advance_to(world.start_of(world.period() + 1) - 1);
    carol.log_in(on_planet(&carol, carols, at(0, 0))).refused(Refusal::NoAccess);
    world.chain.advance(1);

    for (pilot, mint) in [(&carol, carols), (&alice, alices), (&bob, bobs)] {
        let before = pilot.state().planets_founded;
        pilot.log_in(on_planet(pilot, mint, at(0, 0))).ok();
        assert_eq!(world.cell(at(0, 0)).unwrap().marker, bob.key());
        assert_eq!(pilot.state().planets_founded, before);
        pilot.wait().log_out().ok();
    }
}

#[test]
fn an_owner_whose_planet_is_occupied_logs_in_beside_it() {
    let world = World::default();
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(1, 0)));
    let mint = take_a_day_off(&alice);
    let beside = |hex, planet| Login {
        landing: Landing::Beside { planet },
        growing: Some(at(0, 0)),
        ..alice.login(mint, hex)
    };
    alice.log_in(beside(at(0, 1), at(0, 0))).refused(Refusal::PlanetNotBlocked);
    alice.log_in(beside(at(2, 0), at(1, 0))).refused(Refusal::NotYourPlanet);

    bob.walk(&[at(0, 0)]).ok();
    alice.log_in(on_planet(&alice, mint, at(0, 0))).refused(Refusal::CellOccupied);
    alice.log_in(beside(at(1, 1), at(0, 0))).refused(Refusal::NotNeighbour);
    let elsewhere = alice.log_in(beside(at(9, 8), at(9, 9)));
    elsewhere.swap(address::cell(at(9, 9)), address::cell(at(0, 0))).refused(Refusal::WrongCell);
    alice.log_in(beside(at(0, 1), at(0, 0))).ok();
    assert!(
        world
            .cell(at(0, 1))
            .is_some_and(|cell| cell.planet.is_none() && cell.occupant == alice.key())
    );
}

#[test]
fn a_login_that_cannot_stand_is_refused_by_name() {
    let world = World::default();
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), world.pilot());
    alice.log_in(alice.login(alice.new_counter(WATER), at(5, 5))).refused(Refusal::AlreadyLoggedIn);
    let mint = bob.new_counter(WATER);
    bob.log_in(bob.login(mint, at(0, 0))).refused(Refusal::PlanetExists);
    alice.wait().walk(&[at(1, 0)]).ok();
    bob.log_in(bob.login(mint, at(1, 0))).refused(Refusal::CellOccupied);
    bob.log_in(on_planet(&bob, mint, at(2, 2))).refused(Refusal::NoPlanet);
    bob.log_in(on_planet(&bob, mint, at(0, 0))).refused(Refusal::NoAccess);
    bob.log_in(bob.login(mint, at(65_536, 0))).refused(Refusal::OffTheMap);
    bob.log_in(Login { growing: Some(at(0, 0)), ..bob.login(mint, at(2, 2)) })
        .refused(Refusal::NotYourPlanet);

    let taken = bob.log_in(bob.login(mint, at(0, 0)));
    taken.swap(address::cell(at(0, 0)), address::cell(at(2, 2))).refused(Refusal::WrongCell);
    let copy = nft::copy(&world.chain, mint, bob.key());
    let login = bob.log_in(bob.login(mint, at(2, 2))).swap(mint, copy);
    login
        .swap(nft::token_address(mint, bob.key()), nft::token_address(copy, bob.key()))
        .refused(Refusal::WrongCounter);
    bob.log_in(bob.login(mint, at(-65_535, 65_535))).ok();
}
