//! The instructions that all three programs have.

use anchor_lang::AnchorSerialize;
use shared_tests::RoundsFile;
use trine_beacon::{Draw, drand};
use trine_common::{Branding, seeds};
use trine_harness::{Game, Oracle, Pubkey, Randomness, branding, days};

use crate::{Meter, Sample};

const EVMNET: &[u8] = include_bytes!("../../../shared/data/evmnet.json");

/// Registers drand's real beacon, and posts the round that `seed` picks from those it published.
pub fn post_real_round(meter: &mut Meter, name: &str, game: &Game, seed: u64) {
    let RoundsFile { source, mut rounds } = RoundsFile::parse(EVMNET).unwrap();
    let entry = rounds.swap_remove(seed as usize % rounds.len());
    let game = Game { provider: seeds::provider(&game.id, &source), ..game.clone() };
    let (keeper, round, signature) = (&game.keeper, entry.round, entry.signature.unwrap());

    meter.send((keeper, game.register_provider(keeper.key(), &source)));
    let post = game.post_round(keeper.key(), game.provider, round, signature, drand::hints(round));
    meter.send_as(name, (keeper, post));
    meter.send((keeper, game.close_round(keeper.key(), round)));
}

/// A royalty and the longest symbol, with which a mint costs the most.
fn costliest_branding() -> Branding {
    branding("A studio's own collection", "TENLETTERS", 500, Pubkey::new_from_array([7; 32]))
}

/// Plays a tour with the costliest branding, where its `mint` is named `MINT_branded`. That figure
/// alone is then taken again with no branding, at the same addresses.
pub fn with_and_without_branding(
    mint: &str,
    play: impl Fn(&Branding) -> Vec<Sample>,
) -> Vec<Sample> {
    let mut samples = play(&costliest_branding());
    samples.iter_mut().filter(|it| it.name == mint).for_each(|it| it.name += "_branded");
    samples.extend(play(&Branding::default()).into_iter().filter(|it| it.name == mint));
    samples
}

/// Brands the collection and creates it.
pub fn create_collection(meter: &mut Meter, game: &Game, branding: &Branding) {
    let (studio, keeper) = (&game.chain.studio(), &game.keeper);
    meter.send((studio, game.initialize_branding(studio.key(), branding)));
    meter.send((keeper, game.create_collection(keeper.key())));
}

/// Changes to Switchboard, rescues the drand draw that `holder` has pending, and hands the game
/// over. Nothing can be played afterwards.
pub fn govern(
    meter: &mut Meter,
    game: &Game,
    settings: &impl AnchorSerialize,
    (holder, draw): (Pubkey, Draw),
    nft: Pubkey,
) {
    let (chain, keeper) = (&game.chain, &game.keeper);
    let (studio, new) = (&chain.studio(), Game::new(chain, game.id, Randomness::Switchboard));
    let announce = game.announce_settings(studio.key(), settings, &new.shared_settings());
    meter.send((studio, announce.clone()));
    meter.send((studio, game.cancel_settings(studio.key(), studio.key())));
    studio.send(&[announce]).ok();
    meter.send((studio, game.announce_branding(studio.key(), &costliest_branding())));
    chain.advance_to(chain.now().max(draw.ready_at) + days(7));
    meter.send((keeper, game.apply_settings(studio.key())));
    meter.send((keeper, game.refresh_uri(nft)));
    meter.send((keeper, game.refresh_nft(nft)));

    meter.send((keeper, game.move_draw(holder, new.provider)));
    let Oracle::Switchboard(switchboard) = &new.oracle else { unreachable!() };
    let (operator, mut account) = (&switchboard.operator, switchboard.commit());
    meter.send((operator, new.bind_draw(operator.key(), holder, account.address)));
    account.reveal(chain.random_bytes());
    meter.send((keeper, new.fulfil_draw(holder, account.address)));

    let heir = &chain.wallet();
    meter.send((studio, game.set_paused(studio.key(), true)));
    meter.send((studio, game.pause_with_reason(studio.key(), "Back within the hour.")));
    meter.send((studio, game.nominate_authority(studio.key(), heir.key())));
    meter.send((heir, game.accept_authority(heir.key())));
}
