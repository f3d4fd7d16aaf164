//! A draw between two players takes no randomness that the loser could see and then call off.

use trine_harness::{Game, Oracle, Pubkey, Randomness, days};
use trine_rules::Refusal;
use trine_rules::zodiac::arena::FieldKind;
use zodiac::seeds;
use zodiac_tests::{Plan, World};

/// Two challenges that are due now.
fn challenges(randomness: Randomness) -> (World, [Pubkey; 2], i64) {
    let world = World::new(Plan { randomness, ..Plan::default() });
    let seated = world.actors().map(|actor| {
        let card = actor.dragon(100);
        actor.join(card, FieldKind::Willful).ok();
        (actor, card)
    });
    let challenges = seated.map(|(actor, card)| {
        actor.challenge(card).ok();
        seeds::challenge(&card)
    });
    let due_at = world.chain.now();
    (world, challenges, due_at)
}

#[test]
fn a_challenge_moves_only_while_seven_days_would_be_left_to_settle_it() {
    let (world, [first, second], due_at) = challenges(Randomness::Drand);
    let (old, new) = (&world.game, Game::new(&world.chain, zodiac::ID, Randomness::Drand));
    old.change_settings(&world.settings(world.plan.tuning), &new.shared_settings());
    let moving = |challenge| old.keeper.send(&[old.move_draw(challenge, new.provider)]);

    // The new round is at most the lead and a period away.
    world.chain.advance_to(due_at + days(23) - 33);
    moving(first).ok();
    for time in [due_at + days(23) - 29, due_at + days(365)] {
        world.chain.advance_to(time);
        moving(second).refused(Refusal::RandomnessTooLate);
    }
}

#[test]
fn a_challenge_is_bound_only_while_seven_days_are_left_to_settle_it() {
    let (world, [first, second], due_at) = challenges(Randomness::Switchboard);
    let Oracle::Switchboard(switchboard) = &world.game.oracle else { unreachable!() };
    let bind = |challenge| {
        let (operator, account) = (&switchboard.operator, switchboard.commit());
        operator.send(&[world.game.bind_draw(operator.key(), challenge, account.address)])
    };
    world.chain.advance_to(due_at + days(23));
    bind(first).ok();
    world.chain.advance(1);
    bind(second).refused(Refusal::RandomnessTooLate);
}
