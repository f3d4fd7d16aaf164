//! The keeper's and the oracles' part in a draw.

use trine_beacon::{Binding, Draw, drand};
use trine_harness::{Oracle, Pubkey};
use trine_rules::draw::MOVE_AFTER_SECS;

use crate::dice::Dice;
use crate::stage::Stage;
use crate::subject::{Call, Move, Subject, send};

/// A draw that `fits`, and whose provider has not fallen silent.
fn served<G: Subject>(
    game: &G,
    dice: &mut Dice,
    fits: impl Fn(&Draw) -> bool,
) -> Option<(Pubkey, Draw)> {
    let (office, outages) = (&game.stage().office, game.stage().setting.outages);
    let wanted = office.proposals.values().next().map_or(office.provider, |next| next.provider);
    let draws = game.draws().into_iter();
    dice.choose(draws.filter(|(_, draw)| (!outages || draw.provider == wanted) && fits(draw)))
}

pub fn post_round<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let stage = game.stage();
    let (_, draw) = served(game, dice, |draw| {
        let published =
            matches!(draw.binding, Binding::Round { .. }) && draw.ready_at <= stage.now();
        published && stage.round_of(draw).is_none()
    })?;
    let provider = stage.provider_of(draw.provider);
    let (Oracle::Drand(beacon), Binding::Round { round }) = (&provider.oracle, draw.binding) else {
        panic!("a draw waits for a round of a provider that has none");
    };
    let (keeper, signature, hints) = (&provider.keeper, beacon.sign(round), drand::hints(round));
    send(Call::new(
        keeper,
        provider.post_round(keeper.key(), draw.provider, round, signature, hints),
    ))
}

pub fn close_round<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (_, &(provider, round)) = dice.pick(&game.stage().office.rounds, |_| true)?;
    let provider = game.stage().provider_of(provider);
    send(Call::new(&provider.keeper, provider.close_round(provider.keeper.key(), round)))
}

pub fn bind_draw<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (stage, any) = (game.stage(), dice.careless());
    let due = |draw: &Draw| draw.binding == Binding::Unbound && draw.due_at <= stage.now();
    let (holder, draw) = served(game, dice, |draw| any || due(draw))?;
    let provider = stage.provider_of(draw.provider);
    let Oracle::Switchboard(switchboard) = &provider.oracle else { return None };
    let (operator, account) = (&switchboard.operator, switchboard.commit());
    let bind = provider.bind_draw(operator.key(), holder, account.address);
    stage.randomness.borrow_mut().insert(account.address, account);
    send(Call::new(operator, bind))
}

pub fn fulfil_draw<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (holder, draw) = served(game, dice, |draw| matches!(draw.binding, Binding::Bound { .. }))?;
    let Binding::Bound { account, .. } = draw.binding else { return None };
    send(reveal(game.stage(), holder, &draw, account, dice.bytes()))
}

/// Reveals `value`, unless the account has one already, and returns the call that fulfils.
pub fn reveal(
    stage: &Stage,
    holder: Pubkey,
    draw: &Draw,
    account: Pubkey,
    value: [u8; 32],
) -> Call {
    if let Some(mut unrevealed) = stage.randomness.borrow_mut().remove(&account) {
        unrevealed.reveal(value);
    }
    let provider = stage.provider_of(draw.provider);
    Call::new(&provider.keeper, provider.fulfil_draw(holder, account))
}

pub fn move_draw<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (stage, any) = (game.stage(), dice.careless());
    let stranded = game.draws().into_iter().filter(|(_, draw)| {
        let waited = stage.now() >= draw.ready_at + MOVE_AFTER_SECS - 1;
        any || (waited && draw.provider != stage.office.provider)
    });
    let (holder, draw) = dice.choose(stranded)?;
    let moving = stage.provider_of(draw.provider).move_draw(holder, stage.office.provider);
    send(Call::new(stage.anyone(dice), moving))
}
