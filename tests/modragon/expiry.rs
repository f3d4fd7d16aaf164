//! Giving up a draw whose randomness never came.

use modragon::{BreedingExpired, HatchExpired, Hatched};

use crate::prelude::*;

#[test]
fn an_expired_egg_hatches_with_the_least_potential_of_its_quality() {
    let world = World::default();
    let (alice, start) = (world.breeder(), world.chain.now());
    let eggs = Quality::ALL.map(|quality| alice.egg(quality));
    let expected = [(48, 10), (96, 40), (192, 150), (288, 400), (600, 800)];
    for ((mint, quality), (hatch_hours, potential)) in
        eggs.into_iter().zip(Quality::ALL).zip(expected)
    {
        let draw = world.creature(mint).draw.unwrap();
        world.chain.advance_to(start + hours(hatch_hours) + days(30) - 1);
        alice.expire_hatch(mint).refused(Error::DrawNotExpired);
        world.chain.advance(1);
        let event = alice.expire_hatch(mint).event::<HatchExpired>();

        let dragon = world.dragon(mint);
        assert_eq!((event.mint, event.dragon, event.draw), (mint, dragon, draw));
        assert_eq!((dragon.quality, dragon.potential), (quality, potential));
        alice.expire_hatch(mint).refused(Error::AlreadyHatched);
        alice.send(world.hatch(mint, None)).refused(Error::AlreadyHatched);
        alice.station(mint).ok();
    }
}

#[test]
fn an_expired_breeding_lays_a_common_egg_and_returns_the_rest_of_its_deposit() {
    let world = World::default();
    let (alice, ends_at) = (world.breeder(), world.chain.now() + hours(24));
    let parents =
        [[Dark, Light, Wood, Earth], [Light, Dark, Earth, Wood]].map(|it| alice.miner(&it));
    let breeding = alice.pair(parents[0], parents[1]);
    world.chain.advance_to(ends_at + days(30) - 1);
    alice.expire_breeding(breeding).refused(Error::DrawNotExpired);

    world.chain.advance(1);
    let before = alice.wallet.lamports() + world.chain.lamports(breeding);
    let sent = alice.expire_breeding(breeding);
    let BreedingExpired { mint, egg, hatch_draw, .. } = sent.event();
    let creature = world.creature(mint);
    assert_eq!((egg.quality, creature.egg, creature.parents), (Common, egg, parents));
    assert_eq!((hatch_draw.due_at, creature.draw), (ends_at + hours(48), Some(hatch_draw)));
    assert!(alice.holds(mint) && !world.chain.exists(breeding));
    let created = [
        mint,
        seeds::creature(&mint),
        nft::token_address(mint, alice.key()),
        nft::metadata_address(mint),
        nft::edition_address(mint),
    ];
    let locked: u64 = created.map(|address| world.chain.lamports(address)).iter().sum();
    assert_eq!(alice.wallet.lamports(), before - locked - sent.fee);

    alice.expire_hatch(mint).refused(Error::DrawNotExpired);
    world.chain.advance(hours(48));
    let dragon = alice.expire_hatch(mint).event::<HatchExpired>().dragon;
    assert_eq!((dragon.form.main, dragon.potential), (Wood, 10));
}

#[test]
fn nobody_but_its_owner_can_give_a_draw_up() {
    let world = World::default();
    let (alice, bob, studio) = (world.breeder(), world.breeder(), world.chain.studio());
    let egg = alice.egg(Common);
    let breeding = alice.pair(alice.miner(&[Fire]), alice.miner(&[Water]));
    world.chain.advance(days(365));

    for other in [&studio, &world.game.keeper, &bob.wallet] {
        other.send(&[world.expire_breeding(other.key(), breeding)]).refused(Error::NotDrawOwner);
        let with_her_token =
            swap_account(world.expire_hatch(alice.key(), egg), alice.key(), other.key());
        other.send(&[with_her_token]).refused(Error::NotDrawOwner);
        world.chain.mint(egg).open(other.key());
        other.send(&[world.expire_hatch(other.key(), egg)]).refused(Error::NotNftHolder);
    }
    let own = nft::token_address(bob.egg(Common), bob.key());
    bob.send(swap_account(
        world.expire_hatch(bob.key(), egg),
        nft::token_address(egg, bob.key()),
        own,
    ))
    .refused(Error::NotNftHolder);

    nft::transfer(&alice.wallet, egg, bob.key()).ok();
    alice.expire_hatch(egg).refused(Error::NotNftHolder);
    bob.expire_hatch(egg).ok();
}

#[test]
fn an_expired_draw_still_settles_with_its_own_randomness() {
    for randomness in Randomness::BOTH {
        let world = World::under(randomness);
        let egg = world.breeder().egg(Legendary);
        world.chain.advance(days(365));
        let Hatched { dragon, receipt, egg, formula, .. } = world.hatch_when_due(egg).event();
        assert_eq!(egg.hatch(&formula, &mut receipt.dice(&modragon::ID, b"hatch")), Ok(dragon));
    }
}

#[test]
fn the_time_scale_does_not_shorten_the_thirty_days() {
    let time_scale = trine_rules::time::TimeScale { factor: 1_440 };
    let constants = Constants { time_scale, ..Constants::default() };
    let world = World::start(Options::default(), Randomness::Drand, constants);
    let alice = world.breeder();
    let egg = alice.egg(Common);
    world.chain.advance(120 + days(30) - 1);
    alice.expire_hatch(egg).refused(Error::DrawNotExpired);
    world.chain.advance(1);
    alice.expire_hatch(egg).ok();
}
