//! The accounts that all three games have.

use anchor_lang::AnchorSerialize;
use trine_beacon::{Binding, Draw};
use trine_common::{SharedSettings, seeds};
use trine_harness::{Game, Pubkey, Randomness, days, nft};

const NEW_BASE_URI: &str = "https://moved.example/";
const REASON: &str = "Back at noon";

/// Leaves the note of a pause that is over.
pub fn explain_a_pause(game: &Game) {
    let studio = game.chain.studio();
    studio.send(&[game.pause_with_reason(studio.key(), REASON)]).ok();
    game.pause(false);
}

/// Reads that note, if the release had them, and writes another.
pub fn pause_again(game: &Game) {
    let (studio, address) = (game.chain.studio(), seeds::pause_note(&game.id));
    let reason = || game.chain.get::<zodiac::PauseNote>(address).reason;
    assert!(!game.chain.exists(address) || reason() == REASON);
    studio.send(&[game.pause_with_reason(studio.key(), "Upkeep")]).ok();
    assert_eq!(reason(), "Upkeep");
}

/// Leaves a proposal that names a Switchboard provider and a new base URI.
pub fn announce(game: &Game, settings: &impl AnchorSerialize) {
    let (studio, new) =
        (game.chain.studio(), Game::new(&game.chain, game.id, Randomness::Switchboard));
    let shared = SharedSettings { base_uri: NEW_BASE_URI.into(), ..new.shared_settings() };
    studio.send(&[game.announce_settings(studio.key(), settings, &shared)]).ok();
}

/// Applies that proposal, and moves an NFT to its base URI.
pub fn apply(game: &Game, mint: Pubkey) {
    game.chain.advance(days(1));
    let apply = game.apply_settings(game.chain.studio().key());
    game.keeper.send(&[apply, game.refresh_uri(mint)]).ok();
    assert_eq!(nft::metadata(&game.chain, mint).uri, format!("{NEW_BASE_URI}{mint}.json"));
}

/// The account of a draw's round, which the first half has posted.
pub fn posted_round(game: &Game, draw: &Draw) -> Option<Pubkey> {
    Some(game.round(round_number(draw)))
}

/// Closes that round for its rent, and has the provider verify it again.
pub fn repost_round(game: &Game, draw: &Draw) {
    let (keeper, round) = (&game.keeper, round_number(draw));
    let owed = keeper.lamports() + game.chain.lamports(game.round(round));
    let fee = keeper.send(&[game.close_round(keeper.key(), round)]).ok().fee;
    assert_eq!(keeper.lamports() + fee, owed);
    game.post(round);
}

fn round_number(draw: &Draw) -> u64 {
    let Binding::Round { round } = draw.binding else { panic!("{draw:?} has no round") };
    round
}
