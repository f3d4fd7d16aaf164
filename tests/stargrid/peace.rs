//! No player can hold another in combat.

use stargrid::{AttackSettled, Provider};
use trine_beacon::Source;
use trine_common::SharedSettings;

use crate::scenes::*;

#[test]
fn a_raider_cannot_hold_a_target_from_one_attack_to_the_next() {
    let mut quick_actions = raiding(Randomness::Drand, 10);
    quick_actions.settings.action_secs = 60;
    for blueprint in [fast_raiding(120, 10), fast_raiding(360, 10), quick_actions] {
        let (world, alice, bob) = duel(blueprint);
        world.begin(7);
        alice.attack(&bob).ok();
        let settle = world.reveal_attack(alice.key()).by(&alice.wallet);
        settle.clone().then(alice.wait().attack(&bob)).refused(Refusal::AtPeace);
        settle.ok();

        world.chain.advance(59);
        alice.attack(&bob).refused(Refusal::AtPeace);
        bob.prepay_en(100, 7).ok();
        bob.withdraw(WATER).ok();
        bob.log_out().ok();
    }
}

#[test]
fn the_peace_holds_against_every_raider_for_a_real_minute() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 10));
    let carol = settler(&world, WATER, at(1, 1));
    produce_until(&world, &[&alice, &bob, &carol], 12);
    world.reveal_role(carol.counter_mint()).ok();
    alice.attack(&bob).ok();
    world.reveal_attack(alice.key()).ok();
    world.chain.advance(59);
    carol.attack(&bob).refused(Refusal::AtPeace);
    world.chain.advance(1);
    carol.attack(&bob).ok();
}

#[test]
fn a_counter_that_attacks_gives_its_peace_up() {
    let (world, alice, bob) = duel(fast_raiding(120, 10));
    alice.attack(&bob).ok();
    world.reveal_attack(alice.key()).ok();
    let peace_until = bob.state().peace_until();
    bob.attack(&alice).ok();
    world.reveal_attack(bob.key()).ok();
    assert!(world.chain.now() < peace_until);
    alice.attack(&bob).ok();
}

#[test]
fn an_attack_that_outlasts_the_prepayment_leaves_the_target_time_to_prepay() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 10));
    alice.attack(&bob).ok();
    world.begin(20);
    let settle = world.reveal_attack(alice.key());
    settle.clone().then(world.evict(bob.key())).refused(Refusal::NotIdle);
    settle.ok();
    world.chain.advance(59);
    world.evict(bob.key()).refused(Refusal::NotIdle);
    world.chain.advance(1);
    world.evict(bob.key()).ok();
}

#[test]
fn the_truce_covers_the_lead_so_a_periods_last_attack_settles_in_it() {
    for lead_secs in [30, 600] {
        let (world, alice, bob) = duel(fast_raiding(60, 10));
        let shared = SharedSettings { lead_secs, ..world.game.shared_settings() };
        world.game.change_settings(&world.grid().settings, &shared);
        let truce = |period| world.start_of(period + 1) - i64::from(lead_secs) - 10;
        let period = world.period() + 1;
        world.chain.advance_to(truce(period - 1).max(world.chain.now()));
        alice.attack(&bob).refused(Refusal::Truce);

        world.chain.advance_to(truce(period) - 1);
        alice.attack(&bob).ok();
        let AttackSettled { strike, .. } = world.reveal_attack(alice.key()).ok().event();
        assert_eq!((strike.period, world.period()), (period, period));
    }
}

#[test]
fn no_attack_starts_whose_slow_beacon_answers_in_a_later_period() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 10));
    world.chain.edit(world.game.provider, |provider: &mut Provider| {
        let Source::Drand { schedule, .. } = &mut provider.source else { unreachable!() };
        (schedule.genesis_at, schedule.period_secs) = (world.start_of(6), days(1) as u32);
        provider.newest_round = 1;
    });
    alice.attack(&bob).refused(Refusal::Truce);
}
