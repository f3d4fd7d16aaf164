//! The rate of rent rises after accounts were made.

use trine_harness::{Engine, Options};

use crate::prelude::*;

/// Lamports a byte.
const LOW: u64 = 696;
const HIGH: u64 = 6_960;

#[test]
fn a_joiner_pays_at_most_ten_seats_of_rent_to_grow_a_field() {
    let options = Options { engine: Engine::Lite, seed: 0 };
    let world = World::new(Plan { options, ..Plan::default() });
    world.chain.set_rent(LOW);
    let (alice, field, chain) = (world.actor(), seeds::field(Willful), &world.chain);
    let [first, second] = [alice.dragon(100), alice.dragon(100)];
    world.crowd(Willful, 1_000, stats(12, Grade::Gold, 100), |_| false);
    chain.set_rent(HIGH);
    alice.join(first, Willful).refused(Error::FieldRentShort);

    let shortfall = chain.rent(64 + 1_001 * 80) - chain.lamports(field);
    chain.airdrop(field, shortfall - 10 * 80 * HIGH - 1);
    alice.join(first, Willful).refused(Error::FieldRentShort);
    chain.airdrop(field, 1);
    for (mint, seats) in [(first, 10), (second, 1)] {
        let before = chain.lamports(field);
        alice.join(mint, Willful).ok();
        assert_eq!(chain.lamports(field) - before, seats * 80 * HIGH);
    }
}

/// The runtime refuses a payment that leaves an account short of rent.
#[test]
fn a_beaten_bid_can_be_claimed_after_a_rise_in_rent() {
    let world = World::default();
    let [alice, bob] = world.actors();
    world.open_lot(1).ok();
    alice.bid(1, 200 * MST).ok();
    bob.bid(1, 210 * MST).ok();
    let (player, deposit) = (seeds::player(&alice.key()), world.lot(1).deposit_lamports);
    // The bank's rate is fixed, so the account is made as short as a rise would leave it.
    let mut account = world.chain.account(player).unwrap();
    account.lamports -= 1_000;
    world.chain.set_account(player, account);

    let claimed: events::CreditClaimed = alice.claim_credit(Mst).ok().event();
    assert_eq!((alice.mst(), claimed.lamports), (100_000 * MST, deposit - 1_000));
    assert_eq!(world.chain.get::<zodiac::state::Player>(player).credit_lamports, 1_000);
}
