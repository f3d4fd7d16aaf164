//! Who must sign, and what a pause stops.

use market_tests::Call;

use crate::prelude::*;

/// One call of each of a player's instructions, all of which would succeed.
struct Calls {
    commitments: [Call; 6],
    ways_out: [Call; 4],
}

fn calls(alice: &Player, bob: &Player) -> Calls {
    let [open, bought, sold, delisted] = [(); 4].map(|()| listed(alice, Kind::Dragon).1);
    bob.buy(sold).ok();
    let [kept, wanted, won] = [(); 3].map(|()| own(alice, Kind::Dragon));
    let filled = bob.offer_for(won, PRICE);
    alice.accept(filled, won, 0).ok();
    let card = own(alice, Kind::Card);
    alice.list_card(card, PRICE).ok();
    let tomorrow = alice.market.chain.now() + days(1);
    Calls {
        commitments: [
            alice.list(kept, PRICE),
            alice.reprice(open, 5),
            bob.buy(bought),
            bob.make_offer(99, None, PRICE, tomorrow, any(Kind::Egg)),
            alice.accept(bob.offer_for(wanted, PRICE), wanted, 0),
            alice.accept_for_card(bob.offer_for(card, PRICE), card),
        ],
        ways_out: [
            alice.delist(delisted),
            alice.claim_proceeds(sold),
            bob.cancel(bob.offer(any(Kind::Counter), PRICE)),
            bob.claim_nft(filled, won),
        ],
    }
}

#[test]
fn a_pause_blocks_no_delisting_cancellation_or_claim() {
    let world = World::default();
    let [alice, bob] = world.players();
    let Calls { commitments, ways_out } = calls(&alice, &bob);
    let games = [&world.zodiac.game, &world.stargrid.game, &world.modragon.game];
    world.set_paused(true).ok();
    for call in &commitments {
        call.refused(Shared::Paused);
    }
    games.iter().for_each(|game| game.pause(true));
    for call in ways_out {
        call.ok();
    }
    world.withdraw_fees(DRAGONS, alice.key(), 1).ok();

    games.iter().for_each(|game| game.pause(false));
    world.set_paused(false).ok();
    for call in commitments {
        call.ok();
    }
    GAMES.into_iter().for_each(|game| world.assert_solvent(game));
}

#[test]
fn nobody_acts_for_another_wallet() {
    let world = World::default();
    let [alice, bob, thief] = world.players();
    let Calls { commitments, ways_out } = calls(&alice, &bob);
    for call in commitments.iter().chain(&ways_out) {
        let mut instruction = call.instruction.clone();
        instruction.accounts.iter_mut().for_each(|meta| meta.is_signer = false);
        thief.wallet.send(&[instruction]).refused(Anchor::AccountNotSigner);
        assert!(call.signed_by(&thief.wallet).send().result.is_err());
    }

    let [(_, open), (_, sold)] = [(); 2].map(|()| listed(&alice, Kind::Dragon));
    bob.buy(sold).ok();
    thief.reprice(open, 1).refused(Refusal::NotSeller);
    thief.delist(open).refused(Refusal::NotSeller);
    thief.claim_proceeds(sold).refused(Refusal::NotSeller);
    let (offer, mint) = (bob.offer(any(Kind::Dragon), PRICE), own(&alice, Kind::Dragon));
    thief.cancel(offer).refused(Refusal::NotBuyer);
    alice.accept(offer, mint, 0).ok();
    thief.claim_nft(offer, mint).refused(Refusal::NotBuyer);
}

/// So a key that may only claim, as a pass's session, cannot send the assets elsewhere.
#[test]
fn every_way_out_pays_only_the_signers_own_token_account() {
    let world = World::default();
    let [alice, bob, thief] = world.players();
    for call in calls(&alice, &bob).ways_out {
        let signer = call.wallet.key();
        let tokens = call.instruction.accounts.iter().find_map(|meta| {
            let account = world.chain.account(meta.pubkey).filter(|it| it.data.len() == 165)?;
            let mint = Pubkey::try_from(&account.data[..32]).unwrap();
            (account.data[32..64] == *signer.as_ref()).then_some((meta.pubkey, mint))
        });
        let (own, mint) = tokens.expect("the signer's token account");
        call.swap(own, world.chain.mint(mint).open(thief.key())).refused(Shared::WrongAddress);
    }
}
