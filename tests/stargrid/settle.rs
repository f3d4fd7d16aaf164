use stargrid::{EarningsWithdrawn, PeriodsSettled};

use crate::scenes::*;

fn planet_size(world: &World, hex: Hex) -> u64 {
    world.cell(hex).unwrap().planet.unwrap().size
}

#[test]
fn a_new_player_makes_0_894_en_of_the_first_days_maximum() {
    let world = World::default();
    let players = [(WATER, 0, 98_717.0), (EARTH, 1, 189_432_348.0)]
        .map(|(element, q, first_day)| (settler(&world, element, at(q, 0)), element, first_day));
    world.chain.advance_to(world.start_of(2) - 1);
    players[0].0.withdraw(WATER).refused(Refusal::NothingToWithdraw);

    // The first withdraws as the period ends, and the second a second later.
    for (pilot, element, first_day) in players {
        world.chain.advance(1);
        let token = world.token(element);
        let before = (token.balance(pilot.key()), token.supply(), world.books().minted[element]);
        let amount = pilot.withdraw(element).ok().event::<EarningsWithdrawn>().amount;
        assert_close(amount, 0.8945 * first_day / 100_000.0 * 1e6);
        let after = (token.balance(pilot.key()), token.supply(), world.books().minted[element]);
        assert_eq!(after, (before.0 + amount, before.1 + amount, before.2 + amount));
        pilot.withdraw(element).refused(Refusal::NothingToWithdraw);
        pilot.withdraw(element.other()).refused(Refusal::NothingToWithdraw);
    }
}

#[test]
fn a_full_period_grows_driver_counter_and_planet() {
    let world = World::default();
    let alice = settler(&world, WATER, at(0, 0));
    world.begin(4);
    world.settle(alice.key()).ok();
    assert_eq!(
        (alice.state().driver_size, world.counter(alice.counter_mint()).state.size),
        (11_500_000, 11_500_000)
    );
    assert_eq!(planet_size(&world, at(0, 0)), 10_300_000);
    assert_close(alice.state().holdings.land.water, (10.3 - 20.6f64.powf(0.455)) * 1e6);
    assert_eq!(world.books().land.water, alice.state().holdings.land.water);
    let outputs = [(1, 10.0), (2, 10.5), (3, 11.0)]
        .map(|(period, size)| full_output(WATER, period, size, 0.0));
    assert_close(alice.state().earned.water, outputs.iter().sum());
}

#[test]
fn the_scarcer_token_sets_the_en_and_the_total_burn_sets_its_price() {
    let world = World::default();
    let (alice, whale) = (settler(&world, EARTH, at(0, 0)), settler(&world, EARTH, at(1, 0)));
    let plan = |bridged, native| Prepayment { fuel: Fuel { bridged, native }, periods: 1 };
    // Alice burns half of the bDARK, and 0.02 of 400 WATER: 5 of the 100,000 EN.
    alice.prepay(plan(50_000_000, 20_000), NO_LIMIT).ok();
    whale.prepay(plan(50_000_000, 399_980_000), NO_LIMIT).ok();
    world.begin(2);
    alice.settle().ok();
    assert_close(alice.state().earned.earth, full_output(EARTH, 1, 10.0, 0.0) / 2.0);
    assert_eq!(
        (alice.state().driver_size, planet_size(&world, at(0, 0))),
        (10_250_000, 10_050_000)
    );
}

#[test]
fn settling_daily_and_settling_after_a_year_come_to_the_same() {
    let world = World::default();
    let (daily, away) = (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(1, 0)));
    world.begin(1);
    daily.prepay_en(100, 7).ok();
    away.prepay_en(100, 7).ok();
    for period in 2..=10 {
        world.begin(period);
        daily.settle().ok();
    }
    // Others play on, so that the ledger holds a row for every day of the year.
    produce_until(&world, &[&settler(&world, WATER, at(2, 0))], 366);
    assert!(world.ledger().len() > 360);

    let sent = away.settle().then(away.withdraw(WATER)).ok();
    let settled: PeriodsSettled = sent.event();
    assert_eq!((settled.from_period, settled.to_period, settled.prepaid_periods), (1, 366, 8));
    assert_eq!(sent.event::<EarningsWithdrawn>().amount, daily.state().earned.water);
    assert_eq!((away.state().driver_size, daily.state().driver_size), (14_000_000, 14_000_000));
    assert_eq!(planet_size(&world, at(1, 0)), planet_size(&world, at(0, 0)));
}

#[test]
fn play_resumes_after_years_in_which_nobody_prepaid() {
    let world = World::default();
    let alice = settler(&world, WATER, at(0, 0));
    world.begin(2_000);
    alice.prepay_en(100, 1).ok();
    let before = alice.state().earned.water;
    world.begin(2_002);
    alice.settle().ok();
    assert_close(alice.state().earned.water - before, full_output(WATER, 2_001, 13.5, 0.0));
    assert_eq!(world.ledger().len(), 8);
}

#[test]
fn land_limits_a_veteran_until_they_found_another_planet() {
    let pace = Pace { driver_growth: 5_000_000, counter_growth: 5_000_000, ..Pace::default() };
    let world = World::new(Blueprint { pace, ..Blueprint::default() });
    let alice = settler(&world, WATER, at(0, 0));
    produce_until(&world, &[&alice], 7);
    alice.prepay_en(100, 7).ok();
    alice.walk(&[at(1, 0)]).then(alice.found_planet(at(1, 0), NO_LIMIT)).ok();
    let capacity = |size: f64| size - (2.0 * size).powf(0.455);
    for (period, land) in [(7, capacity(10.6)), (8, capacity(10.7) + capacity(10.0))] {
        world.begin(period + 1);
        assert_close(
            alice.settle().ok().event::<PeriodsSettled>().output,
            land * epe(WATER, period),
        );
    }
}

#[test]
fn the_chosen_planet_grows_and_the_other_keeps_what_it_gained() {
    let world = World::default();
    let (alice, _bob) = (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(5, 5)));
    alice.wait().walk(&[at(1, 0)]).then(alice.found_planet(at(1, 0), NO_LIMIT)).ok();
    world.begin(3);
    alice.choose_planet(at(5, 5)).refused(Refusal::NotYourPlanet);
    alice.choose_planet(at(0, 0)).ok();
    world.begin(4);
    alice
        .choose_planet(at(1, 0))
        .swap(address::cell(at(0, 0)), stargrid::ID)
        .refused(Refusal::WrongCell);
    alice.choose_planet(at(1, 0)).ok();
    world.begin(5);
    alice.log_out().ok();
    assert_eq!([at(0, 0), at(1, 0)].map(|hex| planet_size(&world, hex)), [10_300_000, 10_200_000]);

    world.begin(6);
    let login = alice.login(alice.new_counter(EARTH), at(2, 0));
    alice.log_in(Login { growing: Some(at(0, 0)), ..login }).refused(Refusal::WrongElement);
}

#[test]
fn a_settler_cannot_leave_out_or_swap_the_counter_planet_or_ledger() {
    let world = World::default();
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(1, 0)));
    world.begin(3);
    let (settle, counter) = (|| world.settle(alice.key()), address::counter(alice.counter_mint()));
    settle().swap(counter, address::counter(bob.counter_mint())).refused(Refusal::WrongCounter);
    settle().swap(counter, stargrid::ID).refused(Refusal::WrongCounter);
    settle().swap(address::cell(at(0, 0)), address::cell(at(1, 0))).refused(Refusal::WrongCell);
    settle().swap(address::cell(at(0, 0)), stargrid::ID).refused(Refusal::WrongCell);
    settle()
        .swap(address::ledger(), world.chain.lookalike(address::ledger()))
        .refused(Shared::WrongAddress);
    settle().swap(address::ledger(), bob.account()).refused(Shared::WrongAddress);
    let withdraw =
        alice.withdraw(WATER).swap(world.token(WATER).address, world.token(EARTH).address);
    withdraw.refused(Refusal::WrongMint);
}
