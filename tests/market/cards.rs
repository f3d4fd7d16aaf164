//! Offers on Zodiac's cards, which the market fills on Zodiac's own.

use trine_rules::zodiac::Refusal as Zodiac;
use trine_rules::zodiac::card::Grade;
use trine_rules::zodiac::money::Currency;

use crate::prelude::*;

const CARDS: Game = Game::Zodiac;

#[test]
fn a_card_offer_pays_five_percent_of_which_the_recycling_fund_gets_a_fifth() {
    let world = World::default();
    let [alice, bob] = world.players();
    let mint = own(&alice, Kind::Card);
    let card = CardWants { sign: Some(12), grade: Some(Grade::Gold), ..Default::default() };
    let offer = bob.offer(Wants::Card { card }, PRICE);
    world.chain.advance(30);
    let (before, lamports) = (world.zodiac.books().mst, alice.wallet.lamports());
    let sent = alice.sell_card(offer, mint);

    let (sold, after) = (sent.event::<Sold>(), world.zodiac.books().mst);
    assert_eq!(sold.sale, Sale { price: PRICE, fee: 50_000, royalty: 0, proceeds: 950_000 });
    assert_eq!((sold.seller, sold.buyer, sold.kind), (alice.key(), bob.key(), Kind::Card));
    assert_eq!(after.recycling - before.recycling, 10_000);
    assert_eq!(after.treasury - before.treasury, 40_000);
    assert_eq!(alice.actor.purse().credit_mst, 950_000);
    assert!(alice.actor.purse().mining_owed > 0, "the seller keeps what the card had mined");
    assert_eq!(alice.wallet.lamports(), lamports - sent.fee, "no rent");
    assert_eq!(world.books(CARDS), Books::default());
    world.assert_solvent(CARDS);
    world.zodiac.assert_solvent();

    alice.actor.claim_credit(Currency::Mst).ok();
    bob.claim_nft(offer, mint).ok();
    bob.actor.fund_mining(PRICE * 1_000_000).ok();
    world.chain.advance(30);
    bob.actor.claim_mining(mint).ok();
    world.zodiac.assert_solvent();
}

#[test]
fn only_its_seller_sells_a_card_and_only_at_the_offers_price() {
    let world = World::default();
    let [alice, bob, carol] = world.players();
    let mint = own(&alice, Kind::Card);
    let offer = bob.offer_for(mint, PRICE);
    alice.list(mint, PRICE).refused(Refusal::CardsListInZodiac);
    alice.accept(offer, mint, 0).refused(Refusal::CardsListInZodiac);
    alice.accept_for_card(offer, mint).refused(Refusal::CardNotAtOfferPrice);
    for price in [PRICE - 1, PRICE + 1] {
        alice.list_card(mint, price).ok();
        alice.accept_for_card(offer, mint).refused(Refusal::CardNotAtOfferPrice);
        alice.actor.delist(mint).ok();
    }
    alice.list_card(mint, PRICE).ok();
    carol.accept_for_card(offer, mint).refused(Zodiac::WrongPlayer);
    alice.accept_for_card(alice.offer_for(mint, PRICE), mint).refused(Refusal::OwnOrder);
    let for_a_dragon = bob.offer(any(Kind::Dragon), PRICE);
    alice.accept_for_card(for_a_dragon, mint).refused(Refusal::OtherKind);

    world.zodiac.game.pause(true);
    alice.accept_for_card(offer, mint).refused(Shared::Paused);
    world.zodiac.game.pause(false);
    alice.accept_for_card(offer, mint).ok();
}

#[test]
fn a_card_that_has_weakened_or_is_another_is_refused() {
    let world = World::default();
    let [alice, bob] = world.players();
    let [mint, twin] = [(); 2].map(|()| own(&alice, Kind::Card));
    let offer = bob.offer_for(mint, PRICE);
    alice.sell_card(offer, twin).refused(Refusal::OtherNft);
    world.zodiac.set_stats(mint, zodiac_tests::stats(12, Grade::Gold, 1_999));
    alice.sell_card(offer, mint).refused(Refusal::NotAsWanted);
}

#[test]
fn the_markets_signature_goes_only_to_zodiac_and_only_with_its_own_vault() {
    let world = World::default();
    let [alice, bob] = world.players();
    let [mint, other] = [(); 2].map(|()| own(&alice, Kind::Card));
    let offer = bob.offer(any(Kind::Card), PRICE);
    alice.list_card(mint, PRICE).ok();
    let (call, card) = (alice.accept_for_card(offer, mint), zodiac::seeds::card(&mint));
    let (vault, mst) = (seeds::vault(CARDS), world.currency(CARDS));
    call.swap(zodiac::ID, modragon::ID).refused(Refusal::WrongGameAccount);
    call.swap(vault, seeds::vault(DRAGONS)).refused(Refusal::WrongCurrency);
    call.swap(seeds::stall(CARDS), seeds::stall(DRAGONS)).refused(Refusal::WrongStall);
    call.swap(card, world.chain.lookalike(card)).refused(Refusal::NotGenuine);
    call.swap(card, zodiac::seeds::card(&other)).refused(Refusal::NotGenuine);
    call.swap(zodiac::seeds::mst_vault(), mst.account(alice.key())).refused(Zodiac::WrongVault);
    call.ok();
}
