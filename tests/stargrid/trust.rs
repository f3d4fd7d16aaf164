use stargrid::PeriodsSettled;

use crate::scenes::*;

/// Ends the period in progress and returns what it paid.
fn finish_period(pilot: &Pilot) -> u64 {
    pilot.settle().ok();
    pilot.world.begin(pilot.world.period() + 1);
    pilot.settle().ok().event::<PeriodsSettled>().output
}

#[test]
fn an_approval_and_its_end_count_for_both_wallets_from_the_next_period() {
    let world = World::default();
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(1, 0)));
    world.begin(1);
    alice.set_trust(bob.key(), true).ok();
    assert_close(finish_period(&alice), full_output(WATER, 1, 10.0, 0.0));
    assert_close(finish_period(&alice), full_output(WATER, 2, 10.5, 0.005));
    alice.set_trust(bob.key(), false).ok();
    assert_close(finish_period(&alice), full_output(WATER, 3, 11.0, 0.005));
    assert_close(finish_period(&alice), full_output(WATER, 4, 11.5, 0.0));
    bob.settle().ok();
    assert_eq!(bob.state().earned, alice.state().earned);
}

#[test]
fn each_wallet_counts_once_and_the_bonus_stops_at_five_points() {
    let world = World::default();
    let (alice, friend) = (settler(&world, WATER, at(0, 0)), world.pilot());
    alice.set_trust(friend.key(), true).ok();
    friend.set_trust(alice.key(), true).ok();
    world.begin(1);
    for _ in 0..11 {
        let fan = world.newcomer();
        fan.create_driver().ok();
        fan.set_trust(alice.key(), true).ok();
    }
    assert_close(finish_period(&alice), full_output(WATER, 1, 10.0, 0.005));
    assert_close(finish_period(&alice), full_output(WATER, 2, 10.5, 0.05));
}

#[test]
fn allies_can_neither_attack_nor_unmark_each_other_from_the_next_period() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 25));
    let fight = || {
        alice.wait().attack(&bob).ok();
        world.reveal_attack(alice.key()).ok();
    };
    alice.set_trust(bob.key(), true).ok();
    world.begin(7);
    bob.set_trust(alice.key(), true).ok();
    fight();

    world.begin(8);
    alice.set_trust(bob.key(), false).ok();
    bob.walk(&[at(0, 1)]).ok();
    let record = address::trust(alice.key(), bob.key());
    let blank = address::trust(alice.key(), world.chain.studio().key());
    for call in [alice.attack(&bob), bob.attack(&alice), alice.walk_and_mark(at(1, 0))] {
        call.refused(Refusal::Allied);
        call.swap(record, blank).refused(Refusal::WrongTrust);
    }
    alice.walk_and_mark(at(1, 0)).swap(record, stargrid::ID).refused(Refusal::WrongTrust);

    world.begin(9);
    alice.walk_and_mark(at(1, 0)).ok();
    fight();
}

#[test]
fn a_needless_or_misdirected_change_is_refused() {
    let world = World::default();
    let [alice, bob, carol] = [(); 3].map(|()| world.pilot());
    alice.set_trust(alice.key(), true).refused(Refusal::SelfTrust);
    alice.set_trust(world.newcomer().key(), true).refused(Anchor::AccountNotInitialized);
    alice.set_trust(bob.key(), false).refused(Refusal::NotApproved);
    alice.set_trust(bob.key(), true).ok();
    alice.set_trust(bob.key(), true).refused(Refusal::AlreadyApproved);
    bob.set_trust(alice.key(), false).refused(Refusal::NotApproved);
    let records = (address::trust(carol.key(), bob.key()), address::trust(alice.key(), bob.key()));
    carol.set_trust(bob.key(), true).swap(records.0, records.1).refused(Refusal::WrongTrust);
}

#[test]
fn a_record_closes_to_its_payer_once_nothing_in_it_counts() {
    let world = World::default();
    let (alice, bob) = (world.pilot(), world.pilot());
    alice.set_trust(bob.key(), true).ok();
    let close = || world.close_trust(alice.key(), bob.key());
    close().refused(Refusal::TrustInUse);
    world.begin(1);
    alice.set_trust(bob.key(), false).ok();
    world.chain.advance_to(world.start_of(2) - 1);
    close().refused(Refusal::TrustInUse);
    world.chain.advance(1);
    close().swap(alice.key(), bob.key()).refused(Shared::WrongRentPayer);

    let owed =
        alice.wallet.lamports() + world.chain.lamports(address::trust(alice.key(), bob.key()));
    close().ok();
    assert_eq!(alice.wallet.lamports(), owed);
    bob.set_trust(alice.key(), true).ok();
    assert_eq!(alice.state().next_holdings.partners, 1);
}

#[test]
fn the_other_wallets_approval_cannot_hold_the_payers_rent() {
    let world = World::default();
    let [alice, bob, carol] = [(); 3].map(|()| world.pilot());
    alice.set_trust(bob.key(), true).ok();
    bob.set_trust(alice.key(), true).ok();
    world.begin(1);
    let decline = || alice.decline_trust(bob.key());
    decline().refused(Refusal::TrustInUse);
    alice.set_trust(bob.key(), false).ok();
    world.chain.advance_to(world.start_of(2) - 1);
    decline().refused(Refusal::TrustInUse);
    world.chain.advance(1);
    world.close_trust(alice.key(), bob.key()).refused(Refusal::TrustInUse);
    bob.decline_trust(alice.key()).refused(Shared::WrongRentPayer);
    decline().swap(bob.account(), carol.account()).refused(Refusal::WrongTrust);
    decline().unsigned_by(&carol.wallet).refused(Anchor::AccountNotSigner);

    let record = address::trust(alice.key(), bob.key());
    let owed = alice.wallet.lamports() + world.chain.lamports(record);
    let fee = decline().ok().fee;
    assert_eq!((alice.wallet.lamports(), world.chain.exists(record)), (owed - fee, false));
    let partners = |it: &Pilot| (it.state().holdings.partners, it.state().next_holdings.partners);
    assert_eq!([&alice, &bob].map(partners), [(1, 0); 2]);
    bob.set_trust(alice.key(), true).ok();
    assert_eq!([&alice, &bob].map(partners), [(1, 1); 2]);
}
