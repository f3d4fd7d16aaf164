//! Eggs and dragons as wallets and outside markets see them.

use modragon::BurnedEggClosed;
use trine_common::SharedSettings;
use trine_harness::{Instruction, branding};
use trine_rules::modragon::Settings;

use crate::prelude::*;

const BASE: &str = "https://studio.example/nft/";

fn label(world: &World, mint: Pubkey) -> [String; 2] {
    let metadata = nft::metadata(&world.chain, mint);
    [metadata.name, metadata.uri]
}

fn as_dragon(world: &World, base: &str, mint: Pubkey) -> [String; 2] {
    let dragon = world.dragon(mint);
    [format!("{:?} {:?} dragon", dragon.quality, dragon.form.main), format!("{base}{mint}_.json")]
}

fn hatch_showing(world: &World, egg: Pubkey, shown: Pubkey) -> Instruction {
    World::showing_dragon(world.hatch(egg, world.fulfil_hatch(egg)), shown)
}

#[test]
fn an_egg_and_its_dragon_differ_in_name_and_uri() {
    let world = World::default();
    let alice = world.breeder();
    for quality in Quality::ALL {
        let egg = alice.egg(quality);
        let before = label(&world, egg);
        alice.send(hatch_showing(&world, egg, egg)).ok();
        assert_eq!(label(&world, egg), as_dragon(&world, BASE, egg));
        assert_eq!(before, [format!("{quality:?} egg"), format!("{BASE}{egg}.json")]);
    }
    let egg = alice.egg(Common);
    world.chain.advance(days(32));
    alice.send(World::showing_dragon(world.expire_hatch(alice.key(), egg), egg)).ok();
    assert_eq!(label(&world, egg), as_dragon(&world, BASE, egg));
}

#[test]
fn every_element_has_its_name_and_each_refresh_keeps_the_stage_at_the_longest_base() {
    let world = World::default();
    let (alice, game) = (world.breeder(), &world.game);
    let dragons = [Fire, Water, Wood, Earth, Light, Dark].map(|main| alice.dragon(&[main]));
    for mint in dragons {
        alice.send(world.refresh_creature(mint)).ok();
        assert_eq!(label(&world, mint), as_dragon(&world, BASE, mint));
    }

    let (egg, base) = (alice.egg(Rare), format!("https://{}/", "a".repeat(141)));
    let shared = SharedSettings { base_uri: base.clone(), ..game.shared_settings() };
    game.change_settings(&Settings::default(), &shared);
    let [a, b, c, ..] = dragons;
    for (mint, call) in
        [(a, game.refresh_uri(a)), (b, game.refresh_nft(b)), (c, world.refresh_creature(c))]
    {
        alice.send(call).ok();
        assert_eq!(label(&world, mint), as_dragon(&world, &base, mint));
    }
    alice.send(world.refresh_creature(egg)).ok();
    assert_eq!(label(&world, egg), ["Rare egg".into(), format!("{base}{egg}.json")]);
}

#[test]
fn one_creature_cannot_rename_another() {
    let world = World::default();
    let alice = world.breeder();
    let (dragon, egg, other) = (alice.dragon(&[Fire]), alice.egg(Common), alice.egg(Common));
    let (own, others) = (nft::metadata_address(dragon), nft::metadata_address(other));
    alice
        .send(swap_account(world.refresh_creature(dragon), own, others))
        .refused(Error::WrongAddress);
    alice.send(hatch_showing(&world, egg, other)).refused(Error::WrongAddress);
}

#[test]
fn new_eggs_carry_the_royalty_and_earlier_ones_get_it_by_a_refresh() {
    let world = World::default();
    let (alice, artist) = (world.breeder(), world.chain.wallet().key());
    let earlier = alice.miner(&[Fire]);
    world.game.change_branding(&Settings::default(), &branding("Wyrms", "WYRM", 300, artist));
    let later = alice.egg(Common);
    assert_eq!(nft::metadata(&world.chain, earlier).seller_fee_basis_points, 0);
    alice.send(world.refresh_creature(earlier)).ok();
    for mint in [earlier, later] {
        let metadata = nft::metadata(&world.chain, mint);
        assert_eq!((&*metadata.symbol, metadata.seller_fee_basis_points), ("WYRM", 300));
        assert_eq!(metadata.creators.unwrap()[0].address, artist);
        assert!(metadata.collection.unwrap().verified);
    }
}

#[test]
fn a_burn_just_before_does_not_stop_a_hatch() {
    let world = World::default();
    let alice = world.breeder();
    let egg = alice.egg(Common);
    let hatch = hatch_showing(&world, egg, egg);
    nft::burn(&alice.wallet, egg).ok();
    alice.send(hatch).ok();
}

#[test]
fn anyone_closes_the_draw_of_a_burned_egg_and_of_no_other() {
    let world = World::default();
    let (alice, keeper) = (world.breeder(), &world.game.keeper);
    let (burned, kept, dragon) = (alice.egg(Common), alice.egg(Common), alice.dragon(&[Fire]));
    let close = |mint| keeper.send(&[world.close_burned_egg(mint)]);
    let round = world.fulfil_hatch(burned);
    for mint in [burned, dragon] {
        nft::burn(&alice.wallet, mint).ok();
    }
    world.game.pause(true);
    assert_eq!(close(burned).event::<BurnedEggClosed>().mint, burned);
    assert!(world.creature(burned).draw.is_none() && world.creature(burned).dragon.is_none());
    close(burned).refused(Error::EggBurned);
    keeper.send(&[world.hatch(burned, round)]).refused(Error::EggBurned);

    close(dragon).refused(Error::AlreadyHatched);
    close(kept).refused(Error::EggNotBurned);
    let with_burned_mint = swap_account(world.close_burned_egg(kept), kept, burned);
    keeper.send(&[with_burned_mint]).refused(Error::WrongAddress);
}
