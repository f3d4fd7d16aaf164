//! Moving a draw from a dead provider.

use trine_beacon::Binding;
use trine_harness::{Game, Randomness, Sent, days};
use trine_rules::Refusal;
use zodiac::DrawChanged;
use zodiac::events::CardHatched;

use super::nursery::{Egg, Nursery};
use super::switchboard::Scene;

/// The studio changes to a new provider.
fn switch(nursery: &Nursery, randomness: Randomness) -> Game {
    let new = Game::new(&nursery.chain, nursery.game.id, randomness);
    nursery.change_shared(new.shared_settings());
    new
}

fn move_draw(egg: &Egg, old: &Game, new: &Game) -> Sent {
    egg.owner.send(&[old.move_draw(egg.address, new.provider)])
}

#[test]
fn a_draw_moves_from_seven_days_after_it_was_due_between_any_two_providers() {
    for (from, to) in
        Randomness::BOTH.into_iter().flat_map(|from| Randomness::BOTH.map(|to| (from, to)))
    {
        let nursery = Nursery::start(from);
        let (old, egg, later) = (&nursery.game, nursery.incubate(), nursery.incubate());
        let (due_at, new) = (egg.draw().due_at, switch(&nursery, to));

        nursery.chain.advance_to(due_at + days(7) - 1);
        move_draw(&egg, old, &new).refused(Refusal::DrawCannotMove);
        nursery.chain.advance(1);
        let draw = move_draw(&egg, old, &new).event::<DrawChanged>().draw;
        assert_eq!((draw, draw.provider, draw.due_at), (egg.draw(), new.provider, due_at));
        let lead = if to == Randomness::Drand { 30 } else { 0 };
        assert_eq!(draw.ready_at, nursery.chain.now() + lead);
        nursery.chain.advance(1);
        move_draw(&later, old, &new).ok();

        move_draw(&egg, old, &new).refused(Refusal::WrongProvider);
        let round = new.fulfil(egg.address, &draw);
        assert_eq!(egg.settle(round).event::<CardHatched>().receipt.provider, new.provider);
    }
}

#[test]
fn a_draw_moves_only_to_a_new_provider_that_the_settings_name() {
    let nursery = Nursery::start(Randomness::Drand);
    let (game, egg) = (&nursery.game, nursery.incubate());
    nursery.chain.advance(days(30));
    move_draw(&egg, game, game).refused(Refusal::DrawCannotMove);
    let own = Game::new(&nursery.chain, game.id, Randomness::Drand);
    move_draw(&egg, game, &own).refused(Refusal::WrongProvider);
}

#[test]
fn a_draw_stays_if_its_beacon_ever_posted_that_round_or_a_later_one() {
    for (ahead, may_move) in [(-1, true), (0, false), (1, false)] {
        let nursery = Nursery::start(Randomness::Drand);
        let (old, egg) = (&nursery.game, nursery.incubate());
        let posted = egg.round().strict_add_signed(ahead);
        old.post(posted);
        old.keeper.send(&[old.close_round(old.keeper.key(), posted)]).ok();
        let new = switch(&nursery, Randomness::Drand);
        nursery.chain.advance(days(30));

        if may_move {
            move_draw(&egg, old, &new).ok();
        } else {
            move_draw(&egg, old, &new).refused(Refusal::DrawCannotMove);
            let silent = Game::new(&nursery.chain, old.id, Randomness::Drand);
            move_draw(&egg, &silent, &new).refused(Refusal::WrongProvider);
            egg.settle(egg.fulfil()).ok();
        }
    }
}

#[test]
fn the_old_beacon_no_longer_settles_a_moved_draw() {
    let nursery = Nursery::start(Randomness::Drand);
    let (old, egg) = (&nursery.game, nursery.incubate());
    let (first_round, new) = (egg.round(), switch(&nursery, Randomness::Drand));
    nursery.chain.advance(days(30));
    move_draw(&egg, old, &new).ok();
    for round in [old.post(first_round), old.post(egg.round()), new.post(first_round)] {
        egg.settle(Some(round)).refused(Refusal::WrongRound);
    }
}

#[test]
fn a_second_move_waits_its_own_seven_days() {
    let nursery = Nursery::start(Randomness::Drand);
    let (egg, second) = (nursery.incubate(), switch(&nursery, Randomness::Drand));
    nursery.chain.advance(days(30));
    move_draw(&egg, &nursery.game, &second).ok();

    let third = switch(&nursery, Randomness::Drand);
    nursery.chain.advance_to(egg.draw().ready_at + days(7) - 1);
    move_draw(&egg, &second, &third).refused(Refusal::DrawCannotMove);
    nursery.chain.advance(1);
    move_draw(&egg, &second, &third).ok();
}

#[test]
fn a_withheld_reveal_lets_a_draw_move() {
    let scene = Scene::due();
    let mut account = scene.bind_fresh();
    let new = switch(&scene.nursery, Randomness::Drand);
    scene.nursery.chain.advance(days(6));
    move_draw(&scene.egg, &scene.nursery.game, &new).ok();
    assert!(matches!(scene.egg.draw().binding, Binding::Round { .. }));
    account.reveal([7; 32]);
    scene.fulfil(account.address).refused(Refusal::WrongProvider);
}

#[test]
fn a_fulfilled_draw_never_moves() {
    let scene = Scene::due();
    scene.egg.fulfil();
    let new = switch(&scene.nursery, Randomness::Drand);
    scene.nursery.chain.advance(days(365));
    move_draw(&scene.egg, &scene.nursery.game, &new).refused(Refusal::DrawCannotMove);
    scene.egg.settle(None).ok();
}

#[test]
fn a_late_binding_cannot_be_moved_by_someone_who_dislikes_its_reveal() {
    let scene = Scene::due();
    let new = switch(&scene.nursery, Randomness::Drand);
    scene.nursery.chain.advance(days(30));
    let mut account = scene.bind_fresh();
    account.reveal([7; 32]);
    move_draw(&scene.egg, &scene.nursery.game, &new).refused(Refusal::DrawCannotMove);
    scene.fulfil(account.address).ok();
}
