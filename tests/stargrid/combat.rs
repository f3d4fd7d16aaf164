use anchor_lang::solana_program::system_instruction::transfer;
use stargrid::AttackSettled;
use trine_harness::{Oracle, SOL};

use crate::scenes::*;

fn fight(attacker: &Pilot, target: &Pilot) -> AttackSettled {
    attacker.wait().attack(target).ok();
    attacker.world.reveal_attack(attacker.key()).ok().event()
}

fn health(pilot: &Pilot) -> u32 {
    pilot.world.counter(pilot.counter_mint()).state.health_milli(pilot.world.period())
}

#[test]
fn a_blow_takes_25_or_50_of_100_health_which_returns_with_the_period() {
    for randomness in Randomness::BOTH {
        let (world, alice, bob) = duel(raiding(randomness, 25));
        let mut damages = Vec::new();
        for period in 7..=13 {
            for (attacker, target) in [(&alice, &bob), (&bob, &alice)] {
                assert_eq!(health(target), 100_000);
                let AttackSettled { strike, blow, receipt, spoils, .. } = fight(attacker, target);
                assert_eq!(blow, strike.roll(&mut receipt.dice(&stargrid::ID, b"attack")));
                assert_eq!((health(target), spoils), (100_000 - blow.damage_milli, None));
                damages.push(blow.damage_milli);
            }
            world.chain.advance_to(world.start_of(period) - 1);
            assert!(health(&bob) < 100_000);
            world.chain.advance(1);
        }
        damages.sort_unstable();
        damages.dedup();
        assert_eq!(damages, [25_000, 50_000]);
    }
}

#[test]
fn attack_defence_and_luck_are_read_when_the_attack_starts() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 25));
    produce_until(&world, &[&alice, &bob], 16);
    for attribute in [Attribute::Attack, Attribute::Attack, Attribute::Luck] {
        alice.improve(alice.counter_mint(), attribute).ok();
    }
    bob.improve(bob.counter_mint(), Attribute::Defence).ok();
    alice.attack(&bob).ok();
    bob.improve(bob.counter_mint(), Attribute::Defence).ok();
    let AttackSettled { strike, blow, .. } = world.reveal_attack(alice.key()).ok().event();
    assert_eq!(strike.critical_odds(), (2, 6));
    assert_eq!(blow.damage_milli, if blow.critical { 75_000 } else { 37_500 });
}

#[test]
fn only_a_raider_attacks_and_only_a_neighbour_on_the_map() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 25));
    let (blank, far) = (settler(&world, EARTH, at(0, 1)), settler(&world, EARTH, at(1, 1)));
    blank.wait().attack(&alice).refused(Refusal::NotRaider);
    alice.attack(&far).refused(Refusal::NotNeighbour);
    alice.attack(&alice).refused(Anchor::ConstraintDuplicateMutableAccount);
    let [weak, strong] = [&blank, &bob].map(|pilot| address::counter(pilot.counter_mint()));
    alice.attack(&bob).swap(strong, weak).refused(Refusal::WrongCounter);
    blank.attack(&alice).swap(weak, strong).refused(Refusal::WrongCounter);
    let signed = alice.attack(&bob);
    bob.log_out().ok();
    signed.refused(Refusal::NotLoggedIn);
    fight(&alice, &blank);
}

#[test]
fn no_attack_starts_in_a_periods_last_ten_minutes() {
    let (world, alice, bob) = duel(raiding(Randomness::Switchboard, 25));
    world.chain.advance_to(world.start_of(7) - minutes(10) - 1);
    fight(&alice, &bob);
    for wait in [1, 1, minutes(10) - 2] {
        world.chain.advance(wait);
        bob.attack(&alice).refused(Refusal::Truce);
    }
    world.chain.advance(1);
    bob.attack(&alice).ok();
}

#[test]
fn until_an_attack_settles_neither_side_can_do_anything_that_changes_it() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 25));
    let carol = settler(&world, WATER, at(0, 1));
    produce_until(&world, &[&alice, &bob, &carol], 12);
    world.reveal_role(carol.counter_mint()).ok();
    carol.walk(&[at(1, 1)]).ok();
    alice.walk(&[at(0, 1)]).then(alice.attack(&bob)).ok();
    let settle = world.reveal_attack(alice.key());

    for wait in [hours(2), days(30)] {
        world.chain.advance(wait);
        for (pilot, other, home) in [(&alice, &bob, at(0, 0)), (&bob, &alice, at(1, 0))] {
            let step = pilot.hex().neighbours().find(|&hex| world.cell(hex).is_none()).unwrap();
            let calls = [
                pilot.walk(&[step]),
                pilot.jump(home),
                pilot.mark(pilot.hex()),
                pilot.found_planet(pilot.hex(), NO_LIMIT),
                pilot.attack(other),
                pilot.prepay_en(10, 1),
                pilot.choose_planet(home),
                pilot.withdraw(WATER),
                pilot.log_out(),
                world.settle(pilot.key()),
                world.evict(pilot.key()),
                carol.attack(pilot),
            ];
            calls.iter().for_each(|call| call.refused(Refusal::InCombat));
        }
    }
    carol.set_trust(bob.key(), true).refused(Refusal::InCombat);
    settle.ok();
    carol.set_trust(bob.key(), true).ok();
    alice.withdraw(WATER).ok();
}

#[test]
fn a_failed_settle_changes_nothing_and_an_attack_settles_once() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 25));
    let before = alice.wallet.lamports();
    let fee = alice.attack(&bob).ok().fee;
    world.settle_attack(alice.key(), None).refused(Shared::DrawNotFulfilled);
    world.settle_attack(alice.key(), Some(world.game.post(1))).refused(Shared::WrongRound);

    let settle = world.reveal_attack(alice.key());
    let mut doomed = settle.clone();
    doomed.instructions.push(transfer(&world.game.keeper.key(), &bob.key(), 1_000_000 * SOL));
    let failed = doomed.send();
    failed.failed_with("insufficient lamports");
    settle.clone().then(settle.clone()).refused(Anchor::AccountNotInitialized);
    settle.clone().swap(alice.account(), world.pilot().account()).refused(Refusal::WrongPlayer);
    settle.clone().swap(bob.account(), world.pilot().account()).refused(Refusal::WrongPlayer);
    settle.clone().swap(alice.key(), world.pilot().key()).refused(Refusal::WrongPlayer);

    let event =
        |logs: &[String]| logs.iter().find(|log| log.starts_with("Program data")).unwrap().clone();
    assert_eq!(event(&settle.ok().logs), event(&failed.logs));
    assert_eq!(alice.wallet.lamports(), before - fee);
}

#[test]
fn an_attack_whose_provider_died_moves_to_the_new_one() {
    let (mut world, alice, bob) = duel(raiding(Randomness::Switchboard, 25));
    alice.attack(&bob).ok();
    let (old, oracle) = (world.game.clone(), Oracle::new(&world.chain, Randomness::Drand));
    old.keeper.send(&[old.register_provider(old.keeper.key(), &oracle.source())]).ok();
    world.game.provider = trine_common::seeds::provider(&stargrid::ID, &oracle.source());
    world.game.oracle = oracle;
    world.change_settings(|_| {});

    let relocate = old.move_draw(address::attack(alice.key()), world.game.provider);
    old.keeper.send(std::slice::from_ref(&relocate)).refused(Shared::DrawCannotMove);
    world.chain.advance(days(6));
    old.keeper.send(&[relocate]).ok();
    assert_eq!(world.reveal_attack(alice.key()).ok().event::<AttackSettled>().strike.period, 6);
}
