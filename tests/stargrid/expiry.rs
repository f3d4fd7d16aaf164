//! Draws that nobody answers.

use stargrid::{AttackExpired, AttackSettled, RoleExpired};

use crate::scenes::*;

#[test]
fn anyone_calls_an_attack_off_after_thirty_real_days_and_nobody_is_harmed() {
    for blueprint in [raiding(Randomness::Switchboard, 100), fast_raiding(60, 100)] {
        let (world, alice, bob) = duel(blueprint);
        let (due_at, lamports) = (world.chain.now(), alice.wallet.lamports());
        let fee = alice.attack(&bob).ok().fee;
        let expire = || world.expire_attack(alice.key());
        world.chain.advance_to(due_at + days(30) - 1);
        expire().refused(Shared::DrawNotExpired);
        world.chain.advance(1);
        let stranger = world.pilot();
        for named in [alice.account(), bob.account()] {
            expire().swap(named, stranger.account()).refused(Refusal::WrongPlayer);
        }
        expire().swap(alice.key(), stranger.key()).refused(Refusal::WrongPlayer);

        let (expire, settle) = (expire(), world.settle_attack(alice.key(), None));
        let AttackExpired { attacker, target, .. } = expire.ok().event();
        assert_eq!((attacker, target), (alice.key(), bob.key()));
        assert_eq!(alice.wallet.lamports(), lamports - fee);
        expire.refused(Anchor::AccountNotInitialized);
        settle.refused(Anchor::AccountNotInitialized);

        let all: f64 = (1..=13)
            .map(|period| full_output(WATER, period, 9.5 + 0.5 * f64::from(period), 0.0))
            .sum();
        for pilot in [&alice, &bob] {
            pilot.settle().ok();
            assert_close(pilot.state().earned.water, all);
            assert_eq!(pilot.state().on_hold, Tokens::default());
            assert_eq!(world.counter(pilot.counter_mint()).state.wounds_milli, 0);
        }
    }
}

#[test]
fn a_loser_who_has_seen_the_blow_cannot_call_it_off_and_it_can_still_land_late() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 100));
    alice.attack(&bob).ok();
    let settle = world.reveal_attack(alice.key()).by(&alice.wallet);
    for wait in [0, days(29)] {
        world.chain.advance(wait);
        world.expire_attack(alice.key()).by(&bob.wallet).refused(Shared::DrawNotExpired);
    }
    world.chain.advance(days(2));
    assert!(settle.ok().event::<AttackSettled>().spoils.is_some());
}

#[test]
fn after_an_expiry_neither_side_can_be_attacked_or_evicted_for_a_week() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 25));
    alice.attack(&bob).ok();
    world.chain.advance(days(30));
    let expire = world.expire_attack(alice.key()).by(&alice.wallet);
    expire.clone().then(alice.attack(&bob)).refused(Refusal::AtPeace);
    expire.ok();
    world.chain.advance(days(7) - 1);
    for (pilot, other) in [(&alice, &bob), (&bob, &alice)] {
        pilot.attack(other).refused(Refusal::AtPeace);
        world.evict(pilot.key()).refused(Refusal::NotIdle);
    }
    world.chain.advance(1);
    alice.attack(&bob).ok();
}

/// Alice's Counter is on the map, and its role draw has just opened.
fn drawing(raider_bps: u16) -> (World, Pilot, Pubkey) {
    let settings = Settings { raider_bps, ..Settings::default() };
    let world = World::new(Blueprint { settings, ..Blueprint::default() });
    let alice = settler(&world, WATER, at(0, 0));
    let mint = alice.counter_mint();
    alice.expire_role(mint).refused(Shared::NoDraw);
    produce_until(&world, &[&alice], 6);
    (world, alice, mint)
}

#[test]
fn an_expired_role_is_the_worst_that_had_any_odds() {
    for (raider_bps, worst, attack) in [(9_999, Role::Producer, 0), (10_000, Role::Raider, 1)] {
        let (world, alice, mint) = drawing(raider_bps);
        world.game.pause(true);
        world.chain.advance(days(30) - 1);
        alice.expire_role(mint).refused(Shared::DrawNotExpired);
        world.chain.advance(1);
        assert_eq!(alice.expire_role(mint).ok().event::<RoleExpired>().role, worst);

        assert!(alice.settle().ok().events::<stargrid::RoleDrawOpened>().is_empty());
        let counter = world.counter(mint);
        assert_eq!((counter.state.role, counter.state.attack, counter.draw), (worst, attack, None));
        alice.expire_role(mint).refused(Shared::NoDraw);
        world.settle_role(mint, None).refused(Shared::NoDraw);
    }
}

#[test]
fn only_the_counters_present_owner_can_give_its_role_up() {
    let (world, alice, mint) = drawing(5_000);
    let bob = world.pilot();
    world.chain.advance(days(30));
    bob.expire_role(mint).refused(Shared::NotDrawOwner);
    alice.log_out().ok();
    bob.expire_role(mint).refused(Shared::NotNftHolder);
    alice.expire_role(mint).by(&bob.wallet).refused(Shared::NotDrawOwner);
    nft::transfer(&alice.wallet, mint, bob.key()).ok();
    alice.expire_role(mint).refused(Shared::NotNftHolder);
    bob.expire_role(mint).ok();
}

#[test]
fn an_expired_role_can_still_be_drawn() {
    let (world, _, mint) = drawing(9_999);
    world.chain.advance(days(400));
    world.reveal_role(mint).ok();
    assert_eq!(world.counter(mint).state.role, Role::Raider);
}
