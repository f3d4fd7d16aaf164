use stargrid::FuelPaid;

use crate::scenes::*;

fn totals(world: &World, periods: std::ops::RangeInclusive<u32>) -> Vec<u64> {
    periods.map(|period| world.burned(EARTH, period).native / 1_000).collect()
}

#[test]
fn a_prepayment_starts_with_the_next_period_and_replaces_only_those_not_begun() {
    let world = World::default();
    let (alice, _bob) = (settler(&world, EARTH, at(0, 0)), settler(&world, EARTH, at(1, 0)));
    assert_eq!(totals(&world, 0..=8), [0, 200, 200, 200, 200, 200, 200, 200, 0]);

    world.chain.advance_to(world.start_of(3) - 1);
    alice.prepay_en(150, 7).ok();
    world.chain.advance(1);
    alice.prepay_en(160, 7).ok();
    world.chain.advance(1);
    let paid: FuelPaid = alice.prepay_en(170, 7).ok().event();
    assert_eq!(totals(&world, 1..=11), [200, 200, 250, 270, 270, 270, 270, 170, 170, 170, 0]);
    assert_eq!(paid.payment.from_wallet, world.fuel(EARTH, 70));
}

#[test]
fn a_smaller_plan_puts_the_rest_on_hold_and_that_pays_first() {
    let world = World::default();
    let alice = settler(&world, EARTH, at(0, 0));
    let wallet = alice.fuel_balance(EARTH);
    alice.prepay_en(50, 2).ok();
    assert_eq!(alice.state().on_hold.fuel(EARTH), world.fuel(EARTH, 600));
    assert_eq!((alice.fuel_balance(EARTH), totals(&world, 1..=3)), (wallet, vec![50, 50, 0]));

    alice.wait().walk(&[at(1, 0)]).then(alice.found_planet(at(1, 0), NO_LIMIT)).ok();
    let paid: FuelPaid = alice.prepay_en(100, 5).ok().event();
    assert_eq!(
        paid.payment,
        Payment { from_hold: world.fuel(EARTH, 360), from_wallet: world.fuel(EARTH, 40) }
    );
    assert_eq!(wallet.minus(alice.fuel_balance(EARTH)), Ok(world.fuel(EARTH, 40)));
}

#[test]
fn what_is_on_hold_pays_without_a_token_account() {
    let world = World::default();
    let alice = settler(&world, EARTH, at(0, 0));
    alice.prepay_en(10, 1).ok();
    world.bdark.close(&alice.wallet);
    alice.prepay_en(100, 7).ok();
    alice.prepay_en(101, 7).refused(Refusal::ShortOfBridged);
}

#[test]
fn a_prepayment_is_for_one_to_seven_periods_of_at_least_ten_en() {
    let world = World::default();
    for (element, q) in [(WATER, 0), (EARTH, 1)] {
        let (alice, least) = (settler(&world, element, at(q, 0)), world.fuel(element, 10));
        let prepay = |fuel, periods| alice.prepay(Prepayment { fuel, periods }, NO_LIMIT);
        prepay(least, 0).refused(Refusal::BadPeriodCount);
        prepay(least, 8).refused(Refusal::BadPeriodCount);
        prepay(Fuel { bridged: least.bridged - 1, ..least }, 1)
            .refused(Refusal::PrepaymentTooSmall);
        prepay(Fuel { native: least.native - 1, ..least }, 1).refused(Refusal::PrepaymentTooSmall);
        prepay(Fuel { native: u64::MAX / 8, ..least }, 7).refused(Refusal::ShortOfNative);
        prepay(Fuel { native: u64::MAX, ..least }, 2).refused(Shared::Overflow);
        prepay(least, 1).ok();
    }
    world.pilot().prepay_en(10, 1).refused(Refusal::NotLoggedIn);
}

#[test]
fn a_period_that_begins_after_signing_cannot_raise_the_cost() {
    let world = World::default();
    let alice = settler(&world, EARTH, at(0, 0));
    world.begin(2);
    let signed = alice
        .prepay(Prepayment { fuel: world.fuel(EARTH, 100), periods: 7 }, world.fuel(EARTH, 200));
    world.begin(3);
    signed.refused(Shared::PriceAboveLimit);
}

#[test]
fn only_the_elements_own_two_tokens_from_the_signers_accounts_will_burn() {
    let world = World::default();
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), world.pilot());
    let (prepay, earth) = (|| alice.prepay_en(200, 7), world.token(EARTH));
    let worthless = world.chain.create_mint(9);
    worthless.give(alice.key(), u64::MAX);
    for real in [&world.blight, earth] {
        let own_account =
            || prepay().swap(real.account(alice.key()), worthless.account(alice.key()));
        own_account().swap(real.address, worthless.address).refused(Refusal::WrongMint);
        own_account().send().failed_with("Mint");
        prepay()
            .swap(real.account(alice.key()), real.account(bob.key()))
            .send()
            .failed_with("owner does not match");
    }
}

#[test]
fn a_prepaid_period_keeps_the_floor_that_it_was_opened_with() {
    let world = World::default();
    let alice = settler(&world, EARTH, at(0, 0));
    alice.prepay_en(20, 2).ok();
    world.change_settings(|settings| settings.floor_prices.water *= 100);
    alice.prepay_en(20, 2).refused(Refusal::PrepaymentTooSmall);
    world.begin(3);
    alice.settle().ok();
    assert_eq!(alice.state().driver_size, 11_000_000);
}
