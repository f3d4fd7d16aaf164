use trine_rules::draw::MOVE_AFTER_SECS;
use trine_rules::time::{DAY, HOUR};

use crate::dice::Dice;
use crate::subject::{Move, Subject};

/// From a second to months of game time.
pub fn wait<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let span = match dice.between(0..=99) {
        0..75 => 1..=2 * HOUR,
        75..95 => HOUR..=DAY,
        95..99 => DAY..=9 * DAY,
        _ => 30 * DAY..=200 * DAY,
    };
    let stage = game.stage();
    Some(Move::WaitUntil(stage.setting.scale.after(stage.now(), dice.between(span))))
}

/// To one of the next deadlines, or to a second either side of it.
pub fn wait_for_deadline<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (stage, mut times) = (game.stage(), game.deadlines());
    times.extend(stage.office.proposals.values().map(|proposal| proposal.applies_at));
    for (_, draw) in game.draws() {
        let abandoned = draw.provider != stage.office.provider;
        times.push(draw.ready_at + if abandoned { MOVE_AFTER_SECS } else { 0 });
    }
    times.retain(|&time| time > stage.now());
    times.sort_unstable();
    let deadline = times.get(dice.among(&[0, 0, 0, 1, 2])).or(times.first())?;
    Some(Move::WaitUntil(deadline + dice.among(&[-1, 0, 0, 1])))
}

/// To when a draw expires, or to a second before. It is rare, because every other timer runs out.
pub fn wait_for_expiry<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (draws, now) = (game.draws().into_iter(), game.stage().now());
    let (_, draw) = dice.choose(draws.filter(|(_, draw)| draw.expires_at() > now))?;
    Some(Move::WaitUntil(draw.expires_at() - i64::from(dice.one_in(4))))
}
