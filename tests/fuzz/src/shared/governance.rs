use trine_common::SharedSettings;
use trine_harness::branding;
use trine_rules::time::{DAY, HOUR, MINUTE};

use crate::dice::Dice;
use crate::stage::Stage;
use crate::subject::{Call, Move, Subject, send};

pub fn pausing(stage: &Stage, paused: bool) -> Call {
    let authority = stage.authority();
    Call::new(&authority, stage.game().set_paused(authority.key(), paused))
}

/// Pauses are rare and short, so that most of a world is play.
pub fn set_paused<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let paused = game.stage().office.paused;
    (paused || dice.one_in(30)).then(|| Move::Send(pausing(game.stage(), !paused)))
}

pub fn announce_settings<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (stage, authority) = (game.stage(), game.stage().authority());
    dice.provided(stage.office.proposals.is_empty())?;
    let either = stage.games[dice.between(0..=1)].provider;
    let shared = SharedSettings {
        provider: if dice.one_in(2) { either } else { stage.office.provider },
        lead_secs: dice.between(10..=600),
        delay_secs: dice.among(&[MINUTE, HOUR, DAY]),
        ..stage.game().shared_settings()
    };
    let announce = stage.game().announce_settings(authority.key(), &game.settings(dice), &shared);
    send(Call::new(&authority, announce))
}

pub fn pause_with_reason<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (stage, authority) = (game.stage(), game.stage().authority());
    let reason = "x".repeat(dice.between(0..=210));
    send(Call::new(&authority, stage.game().pause_with_reason(authority.key(), &reason)))
}

pub fn announce_branding<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (stage, authority) = (game.stage(), game.stage().authority());
    dice.provided(!stage.office.proposals.is_empty())?;
    let (name, symbol) = (dice.among(&["", "Wyrms"]), dice.among(&["", "TENLETTERS"]));
    let bps = dice.among(&[0, 250, 1_000, 1_001]);
    let branding = branding(name, symbol, bps, stage.anyone(dice).key());
    send(Call::new(&authority, stage.game().announce_branding(authority.key(), &branding)))
}

pub fn refresh_nft<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let stage = game.stage();
    let (mint, _) = dice.pick(&stage.owners, |_| true)?;
    send(Call::new(stage.anyone(dice), stage.game().refresh_nft(mint)))
}

pub fn cancel_settings<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (stage, authority) = (game.stage(), game.stage().authority());
    let (_, proposal) = dice.pick(&stage.office.proposals, |_| true)?;
    send(Call::new(&authority, stage.game().cancel_settings(authority.key(), proposal.rent_payer)))
}

pub fn apply_settings<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let stage = game.stage();
    let (_, proposal) = dice.pick(&stage.office.proposals, |it| it.applies_at <= stage.now())?;
    send(Call::new(stage.anyone(dice), stage.game().apply_settings(proposal.rent_payer)))
}

/// The nominee is a player, who then has both roles.
pub fn nominate_authority<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let (stage, authority) = (game.stage(), game.stage().authority());
    let nominee = stage.anyone(dice).key();
    send(Call::new(&authority, stage.game().nominate_authority(authority.key(), nominee)))
}

pub fn accept_authority<G: Subject>(game: &G, dice: &mut Dice) -> Option<Move> {
    let stage = game.stage();
    dice.provided(stage.wallets.contains_key(&stage.office.nominee))?;
    let nominee = stage.mostly(stage.office.nominee, dice);
    send(Call::new(nominee, stage.game().accept_authority(nominee.key())))
}
