use trine_harness::{Engine, Options, Randomness};

use crate::prelude::*;

#[test]
fn an_accepted_offer_pays_the_seller_at_once_and_holds_the_nft_for_the_buyer() {
    let world = World::default();
    let [alice, bob] = world.players();
    for kind in LISTABLE {
        let (game, mint) = (kind.game(), own(&alice, kind));
        let before = (alice.balance(game), bob.balance(game));
        let lamports = (alice.wallet.lamports(), bob.wallet.lamports());
        let offer = bob.offer_for(mint, PRICE);
        assert_eq!((bob.balance(game), world.books(game).offers), (before.1 - PRICE, PRICE));

        let accepted = alice.accept(offer, mint, 950_000).ok();
        let sold = accepted.event::<Sold>();
        assert_eq!(sold.sale, Sale { price: PRICE, fee: 50_000, royalty: 0, proceeds: 950_000 });
        assert_eq!((sold.seller, sold.buyer, sold.offer), (alice.key(), bob.key(), Some(offer)));
        assert_eq!((alice.balance(game), world.books(game).offers), (before.0 + 950_000, 0));
        assert_eq!(alice.wallet.lamports(), lamports.0 - accepted.fee, "no rent");
        assert!(!alice.holds(mint) && !bob.holds(mint));

        bob.claim_nft(offer, mint).ok();
        assert!(bob.holds(mint) && !world.chain.exists(offer));
        assert_eq!(bob.wallet.lamports(), lamports.1 - 2 * accepted.fee, "all the rent");
        world.assert_solvent(game);
    }
}

#[test]
fn an_offer_on_traits_takes_one_nft_that_has_them() {
    let world = World::default();
    let [alice, bob] = world.players();
    let dragon =
        DragonWants { quality: Some(Quality::Rare), main: Some(Fire), ..Default::default() };
    let offer = bob.offer(Wants::Dragon { dragon }, PRICE);
    for elements in [&[Fire, Wood][..], &[Wood, Fire, Dark]] {
        alice.accept(offer, alice.breeder.dragon(elements), 0).refused(Refusal::NotAsWanted);
    }
    for kind in [Kind::Egg, Kind::Counter] {
        alice.accept(offer, own(&alice, kind), 0).refused(Refusal::OtherKind);
    }
    bob.accept(offer, bob.breeder.dragon(&[Fire, Water, Dark]), 0).refused(Refusal::OwnOrder);

    let [first, second] = [(); 2].map(|()| alice.breeder.dragon(&[Fire, Water, Dark]));
    bob.claim_nft(offer, first).refused(Refusal::NotFilled);
    alice.accept(offer, first, 0).ok();
    alice.accept(offer, second, 0).refused(Refusal::AlreadyFilled);
    bob.cancel(offer).refused(Refusal::AlreadyFilled);
    world.chain.advance(days(400));
    bob.claim_nft(offer, first).ok();
}

#[test]
fn an_offer_on_one_nft_takes_no_twin_and_follows_it_to_a_new_owner() {
    let world = World::default();
    let [alice, bob, carol] = world.players();
    let [mint, twin] = [(); 2].map(|()| own(&alice, Kind::Dragon));
    let offer = bob.offer_for(mint, PRICE);
    alice.accept(offer, twin, 0).refused(Refusal::OtherNft);
    nft::transfer(&alice.wallet, mint, carol.key()).ok();
    alice.accept(offer, mint, 0).refused(Shared::NotNftHolder);
    carol.accept(offer, mint, 0).ok();
}

#[test]
fn a_listed_nft_is_delisted_and_sold_to_an_offer_in_one_transaction() {
    let world = World::default();
    let [alice, bob] = world.players();
    let (mint, listing) = listed(&alice, Kind::Egg);
    let offer = bob.offer_for(mint, PRICE / 2);
    let calls = [alice.delist(listing), alice.accept(offer, mint, 0)];
    alice.wallet.send(&calls.map(|call| call.instruction)).ok();
    bob.claim_nft(offer, mint).ok();
    assert!(bob.holds(mint) && !world.chain.exists(listing));
}

#[test]
fn an_offer_is_funded_and_lasts_up_to_90_days() {
    let world = World::default();
    let [alice, bob] = world.players();
    let (now, mint) = (world.chain.now(), own(&alice, Kind::Dragon));
    let (balance, lamports) = (bob.balance(DRAGONS), bob.wallet.lamports());
    let make = |price, expires_at| bob.make_offer(7, None, price, expires_at, any(Kind::Dragon));
    make(0, now + 1).refused(Refusal::ZeroAmount);
    make(balance + 1, now + 1).refused(Refusal::NotEnoughTokens);
    make(PRICE, now).refused(Refusal::BadExpiry);
    make(PRICE, now + days(90) + 1).refused(Refusal::BadExpiry);
    let fee = make(balance, now + days(90)).ok().fee;

    let offer = seeds::offer(&bob.key(), 7);
    world.chain.advance_to(now + days(90));
    alice.accept(offer, mint, 0).refused(Refusal::OfferExpired);
    bob.cancel(offer).ok();
    assert_eq!((bob.balance(DRAGONS), bob.wallet.lamports()), (balance, lamports - 6 * fee));

    make(PRICE, world.chain.now() + 2).ok();
    make(PRICE, world.chain.now() + 2).send().failed_with("already in use");
    world.chain.advance(1);
    alice.accept(offer, mint, 0).ok();
    world.assert_solvent(DRAGONS);
}

#[test]
fn a_seller_is_not_caught_by_a_lower_offer_at_the_same_address() {
    let world = World::default();
    let [alice, bob] = world.players();
    let mint = own(&alice, Kind::Counter);
    let offer = bob.offer_for(mint, PRICE);
    let acceptance = alice.accept(offer, mint, 950_000);
    bob.cancel(offer).ok();
    assert_eq!(bob.offer_for(mint, PRICE - 1), offer);
    acceptance.refused(Refusal::ProceedsBelowLimit);
}

#[test]
fn a_change_of_rent_blocks_no_acceptance_and_no_claim() {
    for (before, after) in [(696, 6_960), (6_960, 696)] {
        let world = World::start(Options { engine: Engine::Lite, seed: 0 }, Randomness::Drand);
        let [alice, bob] = world.players();
        let mint = own(&alice, Kind::Dragon);
        world.chain.set_rent(before);
        let (offer, (bought, listing)) = (bob.offer_for(mint, PRICE), listed(&alice, Kind::Dragon));
        world.chain.set_rent(after);
        alice.accept(offer, mint, 0).ok();
        bob.claim_nft(offer, mint).ok();
        bob.buy(listing).ok();
        alice.claim_proceeds(listing).ok();
        assert!(bob.holds(mint) && bob.holds(bought));
    }
}
