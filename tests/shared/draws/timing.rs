//! Which drand round a draw binds to, and when it can settle.
//!
//! The test beacon publishes round 1,000,001 at `START_TIME`, and one more every 3 seconds.

use trine_common::SharedSettings;
use trine_harness::{Randomness, START_TIME, hours};
use trine_rules::Refusal;
use zodiac::events::CardHatched;

use super::nursery::Nursery;

const fn round_after(secs: i64) -> u64 {
    1_000_001 + secs as u64 / 3
}

#[test]
fn a_draw_binds_to_the_first_round_at_or_after_its_due_time() {
    let nursery = Nursery::start(Randomness::Drand);
    for (delay, wait) in [(0, 0), (1, 3), (2, 3), (3, 3), (4, 6)] {
        nursery.chain.advance_to(START_TIME + delay);
        let egg = nursery.incubate();
        assert_eq!(egg.draw().due_at, START_TIME + hours(48) + delay);
        assert_eq!(egg.draw().ready_at, START_TIME + hours(48) + wait);
        assert_eq!(egg.round(), round_after(hours(48) + wait));
    }
}

#[test]
fn the_time_scale_does_not_shorten_the_lead() {
    // A cradle's 300 seconds take 1, and the 48 hours take 120.
    let nursery = Nursery::at_scale(Randomness::Drand, 1_440);
    let egg = nursery.incubate();
    assert_eq!(egg.round(), round_after(120));
    egg.cradle().ok();
    assert!(egg.draw().due_at <= START_TIME + 1);
    assert_eq!(egg.round(), round_after(30));
}

#[test]
fn a_new_lead_applies_to_new_draws_only() {
    let nursery = Nursery::at_scale(Randomness::Drand, 1_440);
    let early = nursery.incubate();
    nursery.change_shared(SharedSettings { lead_secs: 600, ..nursery.game.shared_settings() });
    assert_eq!(early.round(), round_after(120));
    assert_eq!(nursery.incubate().round(), round_after(hours(24) + 600));
}

#[test]
fn a_posted_round_corrects_a_lagging_clock_even_after_it_is_closed() {
    let nursery = Nursery::start(Randomness::Drand);
    let (game, newest) = (&nursery.game, round_after(hours(50)));
    game.post(newest);
    game.keeper.send(&[game.close_round(game.keeper.key(), newest)]).ok();

    let egg = nursery.incubate();
    assert_eq!(egg.draw().due_at, START_TIME + hours(48));
    assert_eq!(egg.round(), newest + 10);
}

#[test]
fn a_cradle_cannot_choose_a_round_that_is_already_public() {
    let nursery = Nursery::start(Randomness::Drand);
    let egg = nursery.incubate();
    nursery.game.post(round_after(hours(1)));
    egg.cradle().ok();
    assert_eq!(egg.round(), round_after(hours(1) + 30));
}

#[test]
fn a_cradle_cannot_discard_a_round_that_may_be_public() {
    let nursery = Nursery::start(Randomness::Drand);
    let (egg, other) = (nursery.incubate(), nursery.incubate());
    nursery.game.post(egg.round() - 11);
    other.cradle().ok();
    // The chain's clock still shows 48 hours to go.
    nursery.game.post(egg.round() - 10);
    egg.cradle().refused(Refusal::DrawNotSooner);
    nursery.game.post(egg.round());
    egg.cradle().refused(Refusal::DrawNotSooner);
}

#[test]
fn a_draw_settles_from_its_due_time_even_if_its_round_comes_sooner() {
    let nursery = Nursery::start(Randomness::Drand);
    let (on_time, late) = (nursery.incubate(), nursery.incubate());
    let round = Some(nursery.game.post(on_time.round()));
    nursery.chain.advance(hours(48) - 1);
    on_time.settle(round).refused(Refusal::DrawNotDue);
    nursery.chain.advance(1);
    let first = on_time.settle(round).event::<CardHatched>().receipt;
    nursery.chain.advance(1);
    let second = late.settle(round).event::<CardHatched>().receipt;

    // One round serves both, and each has its own dice.
    assert_eq!(first.value(), second.value());
    let [a, b] = [first, second].map(|receipt| receipt.dice(&zodiac::ID, b"hatch").below(u64::MAX));
    assert_ne!(a, b);
}
