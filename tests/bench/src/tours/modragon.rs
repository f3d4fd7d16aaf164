use modragon::{BreedingBegun, EggBought, EggLaid, seeds};
use modragon_tests::{ANY_PRICE, Breeder, EGG_PRICE, World};
use trine_common::Branding;
use trine_harness::{Options, Pubkey, Randomness, days, nft};
use trine_rules::modragon::Element::{Dark, Fire, Wood};
use trine_rules::modragon::{Constants, Habitat, Quality, Settings};

use super::shared;
use crate::{Meter, Sample};

pub fn tour(options: Options) -> Vec<Sample> {
    shared::with_and_without_branding("modragon.lay", |branding| play(options, branding))
}

fn play(options: Options, branding: &Branding) -> Vec<Sample> {
    let mut meter = Meter::new("modragon");
    let world = World::deployed(options, Randomness::Drand);
    let (game, keeper, studio) = (&world.game, &world.game.keeper, &world.chain.studio());
    shared::post_real_round(&mut meter, "modragon.post_round", game, options.seed);
    set_up(&mut meter, &world, branding);

    let visitor = &world.chain.wallet();
    meter.send((visitor, world.open_player(visitor.key())));
    meter.send((visitor, world.close_player(visitor.key())));

    let alice = &world.breeder();
    let (me, wallet) = (alice.key(), &alice.wallet);
    let purchase = world.buy_egg(me, World::standing_sale(Quality::Rare), u64::MAX, ANY_PRICE);
    let mint = meter.send((wallet, purchase)).event::<EggBought>().mint;
    meter.send((keeper, world.hatch(mint, world.fulfil_hatch(mint))));
    meter.send((keeper, world.refresh_creature(mint)));
    meter.send((wallet, world.station(me, mint)));
    mine(&mut meter, &world, alice, mint);

    let pairing = world.breed(me, mint, alice.miner(&[Fire, Wood, Dark]), ANY_PRICE);
    let breeding = meter.send((wallet, pairing)).event::<BreedingBegun>().breeding;
    let lay = world.lay(keeper.key(), breeding, world.fulfil_lay(breeding));
    let egg = meter.send((keeper, lay)).event::<EggLaid>();
    meter.send((wallet, world.recall(me, mint)));
    meter.send((studio, world.withdraw_treasury(studio.key(), world.currency.account(me), 1)));
    meter.send((studio, world.close_sale(studio.key(), World::standing_sale(Quality::Rare))));

    expire(&mut meter, &world);
    let burned = alice.egg(Quality::Common);
    nft::burn(wallet, burned).ok();
    meter.send((keeper, world.close_burned_egg(burned)));

    let pending = (seeds::creature(&egg.mint), egg.draw);
    shared::govern(&mut meter, game, &Settings::default(), pending, mint);
    meter.samples
}

fn set_up(meter: &mut Meter, world: &World, branding: &Branding) {
    let (keeper, studio) = (&world.game.keeper, &world.chain.studio());
    meter.send((studio, world.initialize(studio.key(), Constants::default(), Settings::default())));
    shared::create_collection(meter, &world.game, branding);
    meter.send((keeper, world.label_stone(keeper.key(), Habitat::Fire)));
    world.offer(Quality::Common, EGG_PRICE, 10).ok();
    world.offer(Quality::Uncommon, EGG_PRICE, 10).ok();
    meter.send((studio, world.open_sale(studio.key(), Quality::Rare, EGG_PRICE, 10)));
}

/// Gives up a breeding, and then its egg.
fn expire(meter: &mut Meter, world: &World) {
    let bob = &world.breeder();
    let breeding = bob.pair(bob.miner(&[Fire]), bob.miner(&[Wood]));
    world.chain.advance(days(33));
    meter.send((&bob.wallet, world.expire_breeding(bob.key(), breeding)));
    meter.send((&bob.wallet, world.expire_hatch(bob.key(), seeds::bred_mint(&breeding))));
}

/// Spends a week's stones on a stationed dragon.
fn mine(meter: &mut Meter, world: &World, alice: &Breeder, mint: Pubkey) {
    let (me, wallet) = (alice.key(), &alice.wallet);
    world.chain.advance(days(7));
    meter.send((wallet, world.claim(me, world.dragon(mint).habitat())));
    meter.send((wallet, world.level_up(me, mint, 5, ANY_PRICE)));
    meter.send((wallet, world.star_up(me, mint, ANY_PRICE)));
    meter.send((&world.game.keeper, world.sync_habitats()));
}
