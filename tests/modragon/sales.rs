use anchor_spl::metadata::MasterEditionAccount;
use modragon::{EggBought, Sale, SaleEnded, SaleOpened};

use crate::prelude::*;

#[test]
fn an_egg_is_a_verified_collection_nft_and_its_price_goes_to_the_treasury() {
    let world = World::default();
    let alice = world.breeder();
    let before = world.currency.balance(alice.key());
    let EggBought { mint, price, .. } = alice.buy(World::standing_sale(Rare), EGG_PRICE).event();

    assert_eq!((price, world.treasury()), (EGG_PRICE, EGG_PRICE));
    assert_eq!(world.currency.balance(alice.key()), before - EGG_PRICE);
    assert!(alice.holds(mint));
    assert_eq!(world.chain.mint(mint).supply(), 1);
    let metadata = nft::metadata(&world.chain, mint);
    assert_eq!((&*metadata.name, &*metadata.symbol), ("Rare egg", "MODRAGON"));
    assert_eq!(metadata.uri, format!("https://studio.example/nft/{mint}.json"));
    assert_eq!(metadata.update_authority, world.game.config);
    let collection = metadata.collection.unwrap();
    assert_eq!((collection.verified, collection.key), (true, world.game.collection));
    assert_eq!(
        world.chain.get::<MasterEditionAccount>(nft::edition_address(mint)).max_supply,
        Some(0)
    );

    let creature = world.creature(mint);
    assert_eq!((creature.egg.quality, creature.dragon, creature.generation), (Rare, None, 0));
    assert!(creature.egg.pool.iter().eq([Fire, Water, Wood, Earth, Light, Dark]));
}

#[test]
fn a_buyer_never_pays_above_their_limit_or_their_balance() {
    let world = World::default();
    let (alice, sale) = (world.breeder(), World::standing_sale(Common));
    alice.buy(sale, EGG_PRICE - 1).refused(Error::PriceAboveLimit);
    world.currency.burn(&alice.wallet, world.currency.balance(alice.key()) - EGG_PRICE + 1).ok();
    alice.buy(sale, ANY_PRICE).refused(Error::NotEnoughCurrency);
}

#[test]
fn a_sale_sells_exactly_its_supply() {
    let world = World::default();
    let SaleOpened { sale, number, .. } = world.offer(Legendary, 9, 2).event();
    assert_eq!((sale, number), (seeds::sale(5), 5));
    let (alice, bob) = (world.breeder(), world.breeder());
    alice.buy(sale, 9).ok();
    bob.buy(sale, 9).ok();
    alice.buy(sale, 9).refused(Error::SoldOut);
    assert_eq!((world.chain.get::<Sale>(sale).offer.sold, world.treasury()), (2, 18));
}

#[test]
fn sales_cannot_pass_the_cap_and_closing_one_returns_only_its_unsold_eggs() {
    let constants = Constants { genesis_caps: [4; 5], ..Constants::default() };
    let world = World::start(Options::default(), Randomness::Drand, constants);
    let (alice, studio, sale) =
        (world.breeder(), world.chain.studio(), World::standing_sale(Legendary));
    world.offer(Legendary, 1, 3).refused(Error::GenesisCapExceeded);
    alice.egg(Legendary);

    let close = || studio.send(&[world.close_sale(studio.key(), sale)]);
    assert_eq!(close().event::<SaleEnded>().unsold, 1);
    close().refused(Error::SaleClosed);
    alice.buy(sale, ANY_PRICE).refused(Error::SaleClosed);
    world.offer(Legendary, 1, 4).refused(Error::GenesisCapExceeded);
    world.offer(Legendary, 1, 3).ok();
    world.offer(Legendary, 1, 1).refused(Error::GenesisCapExceeded);
}

#[test]
fn bred_eggs_do_not_count_toward_the_cap() {
    let constants = Constants { genesis_caps: [4; 5], ..Constants::default() };
    let world = World::start(Options::default(), Randomness::Drand, constants);
    let alice = world.breeder();
    world.offer(Common, 1, 2).ok();
    let child = alice.raise(alice.miner(&[Fire]), alice.miner(&[Fire]));
    assert_eq!((world.dragon(child).quality, world.genesis().supply.offered[0]), (Common, 4));
}

#[test]
fn only_the_authority_opens_and_closes_sales_and_none_is_empty() {
    let world = World::default();
    let alice = world.breeder();
    alice.send(world.open_sale(alice.key(), Common, 1, 1)).refused(Error::NotAuthority);
    alice
        .send(world.close_sale(alice.key(), World::standing_sale(Common)))
        .refused(Error::NotAuthority);
    world.offer(Common, 0, 1).refused(Error::EmptySale);
    world.offer(Common, 1, 0).refused(Error::EmptySale);
}

#[test]
fn a_nonce_buys_one_egg_even_after_that_egg_is_burned() {
    let world = World::default();
    let alice = world.breeder();
    nft::burn(&alice.wallet, alice.egg(Common)).ok();
    alice
        .send(world.buy_egg(alice.key(), World::standing_sale(Epic), 0, ANY_PRICE))
        .failed_with("already in use");
}
