use modragon::{HabitatsSynced, PlayerOpened, Stationed};
use trine_rules::modragon::Dragon;

use crate::prelude::*;

/// Stations a Common whose ability no growth could give, to set a habitat's total power.
fn giant(world: &World, breeder: &Breeder, element: Element, ability: u32) -> Pubkey {
    let (mint, form) = (breeder.egg(Common), Form::new(&[element], 0).unwrap());
    let dragon = Dragon::newborn(form, 10, &Constants::default().ability).unwrap();
    world.hatch_as(mint, Dragon { ability, ..dragon });
    breeder.station(mint).ok();
    mint
}

#[test]
fn the_main_element_decides_the_habitat_and_each_yields_its_own_stone() {
    let world = World::default();
    let alice = world.breeder();
    for (elements, habitat) in [
        ([Fire, Water], Habitat::Fire),
        ([Water, Fire], Habitat::Water),
        ([Wood, Dark], Habitat::Wood),
        ([Earth, Light], Habitat::Earth),
        ([Light, Earth], Habitat::LightDark),
        ([Dark, Wood], Habitat::LightDark),
    ] {
        let dragon = alice.dragon(&elements);
        assert_eq!(alice.station(dragon).event::<Stationed>().habitat, habitat);
        world.chain.advance(days(1));
        alice.recall(dragon).ok();
        let before = Habitat::ALL.map(|habitat| alice.stones(habitat));
        assert_mined(alice.collect(habitat), 2_000);
        assert_mined(alice.stones(habitat) - before[habitat.index()], 2_000);
        for other in Habitat::ALL {
            alice.claim(other).refused(Error::NothingToClaim);
        }
    }
}

#[test]
fn the_yield_steps_up_one_point_above_each_tier() {
    let limits = [200_000, 400_000, 800_000, 1_200_000, 1_800_000, 2_700_000];
    let elemental = [2_000, 4_000, 6_000, 8_000, 10_000, 11_000, 12_000];
    let fifth = [2_000, 3_000, 4_000, 5_000, 6_000, 7_000, 8_000];
    let world = World::default();
    let alice = world.breeder();
    for (tier, limit) in limits.into_iter().enumerate() {
        for (power, tier) in [(limit, tier), (limit + 1, tier + 1)] {
            let giants = [Fire, Water, Wood, Earth, Dark]
                .map(|element| giant(&world, &alice, element, power));
            world.chain.advance(days(1));
            for (habitat, giant) in Habitat::ALL.into_iter().zip(giants) {
                alice.recall(giant).ok();
                let expected = if habitat == Habitat::LightDark { fifth } else { elemental }[tier];
                // A fraction left from the last claim can add one base unit.
                assert!(
                    alice.collect(habitat).abs_diff(expected * STONE) <= 1,
                    "{habitat:?} at {power}"
                );
            }
        }
    }
}

#[test]
fn stones_are_shared_by_power_and_nothing_accrues_in_an_empty_habitat() {
    let world = World::default();
    let (alice, bob) = (world.breeder(), world.breeder());
    world.chain.advance(days(30));
    let small = alice.miner(&[Wood]);
    world.chain.advance(days(1));
    let large = bob.miner(&[Wood, Fire]);
    world.chain.advance(days(1));
    alice.recall(small).ok();
    bob.recall(large).ok();
    world.chain.advance(days(30));

    assert_mined(alice.collect(Habitat::Wood), 2_000 + 400);
    assert_mined(bob.collect(Habitat::Wood), 1_600);
    let mines = world.mines();
    assert_eq!(mines.pools[2].emitted, 4_000 * STONE);
    assert_eq!(mines.claimed[2], world.stone(Habitat::Wood).supply());
}

#[test]
fn a_tiny_yield_over_a_huge_power_survives_an_update_every_second() {
    let world = World::default();
    world.retune(|settings| settings.elemental_yields = [1; 7]);
    let (whale, minnow) = (world.breeder(), world.breeder());
    giant(&world, &whale, Fire, u32::MAX);
    minnow.miner(&[Fire]);
    for _ in 0..108 {
        world.chain.advance(1);
        whale.claim(Habitat::Fire).ok();
    }
    // 108 seconds of one stone a day, less the minnow's fraction of a base unit.
    assert_eq!((world.mines().pools[0].emitted, whale.stones(Habitat::Fire)), (1_250, 1_249));
    world.chain.advance(days(1_000));
    assert_eq!(minnow.collect(Habitat::Fire), 2);
    assert_eq!(
        whale.stones(Habitat::Fire) + whale.collect(Habitat::Fire) + 2 + 1,
        world.mines().pools[0].emitted
    );
}

#[test]
fn new_yields_apply_from_the_sync_and_never_reach_back() {
    let world = World::default();
    let alice = world.breeder();
    alice.miner(&[Earth]);
    world.retune(|settings| settings.elemental_yields = [500; 7]);
    assert!(world.mines().is_stale(&world.config().settings));
    let synced = world.game.keeper.send(&[world.sync_habitats()]).event::<HabitatsSynced>();
    assert_eq!(synced.stones_a_day, [500, 500, 500, 500, 2_000]);
    assert!(!world.mines().is_stale(&world.config().settings));
    world.chain.advance(days(1));
    assert_mined(alice.collect(Habitat::Earth), 2_500);
}

#[test]
fn a_stationed_dragon_is_in_escrow_and_comes_back_with_the_escrows_rent() {
    let world = World::default();
    let (alice, bob) = (world.breeder(), world.breeder());
    let dragon = alice.dragon(&[Fire]);
    let before = alice.wallet.lamports();
    let fee = alice.station(dragon).ok().fee;
    assert!(!alice.holds(dragon));
    assert_eq!(
        (world.chain.tokens_in(World::escrow(dragon)), world.creature(dragon).stationed_by),
        (1, alice.key())
    );
    alice.station(dragon).refused(Error::AlreadyStationed);

    alice.recall(dragon).ok();
    assert!(alice.holds(dragon) && !world.chain.exists(World::escrow(dragon)));
    assert_eq!(alice.wallet.lamports(), before - 3 * fee, "only three transactions' fees are gone");
    alice.recall(dragon).refused(Error::NotStationedByYou);
    nft::transfer(&alice.wallet, dragon, bob.key()).ok();
    alice.station(dragon).refused(Error::NotNftHolder);
}

#[test]
fn a_stationed_dragon_cannot_be_burned_or_moved() {
    let world = World::default();
    let (alice, bob) = (world.breeder(), world.breeder());
    let dragon = alice.miner(&[Fire]);
    assert!(nft::burn(&alice.wallet, dragon).result.is_err());
    nft::transfer(&alice.wallet, dragon, bob.key()).failed_with("custom program error: 0x1");
    assert_eq!(world.chain.tokens_in(World::escrow(dragon)), 1);
}

#[test]
fn a_sold_dragon_earns_for_each_owner_only_while_they_station_it() {
    let world = World::default();
    let (alice, bob) = (world.breeder(), world.breeder());
    let dragon = alice.miner(&[Light]);
    world.chain.advance(days(1));
    alice.sell(dragon, &bob);
    world.chain.advance(days(2));
    bob.recall(dragon).ok();
    nft::burn(&bob.wallet, dragon).ok();
    world.chain.advance(days(4));
    assert_mined(alice.collect(Habitat::LightDark), 2_000);
    assert_mined(bob.collect(Habitat::LightDark), 4_000);
}

#[test]
fn closed_token_accounts_lose_neither_a_dragon_nor_its_stones() {
    let world = World::default();
    let alice = world.breeder();
    let dragon = alice.miner(&[Fire]);
    let (token, stone) = (world.chain.mint(dragon), world.stone(Habitat::Fire));
    token.close(&alice.wallet);
    stone.close(&alice.wallet);
    world.chain.advance(days(1));
    alice.recall(dragon).refused(ErrorCode::AccountNotInitialized);

    let me = alice.key();
    alice.wallet.send(&[token.open_instruction(me, me), world.recall(me, dragon)]).ok();
    alice.wallet.send(&[stone.open_instruction(me, me), world.claim(me, Habitat::Fire)]).ok();
    assert!(alice.holds(dragon));
    assert_mined(alice.stones(Habitat::Fire), 2_000);
}

#[test]
fn opening_a_player_again_changes_nothing() {
    let world = World::default();
    let alice = world.breeder();
    alice.miner(&[Fire]);
    let accounts = || {
        [seeds::player(&alice.key()), seeds::handbook(&alice.key())]
            .map(|key| world.chain.account(key))
    };
    let before = accounts();
    assert!(alice.send(world.open_player(alice.key())).events::<PlayerOpened>().is_empty());
    assert_eq!(accounts(), before);
}

#[test]
fn a_player_closes_only_when_empty_and_reopening_revives_no_claim() {
    let world = World::default();
    let alice = world.breeder();
    let (me, dragon) = (alice.key(), alice.miner(&[Fire]));
    alice.close_player().refused(Error::RanchNotEmpty);
    world.chain.advance(days(1));
    alice.recall(dragon).ok();
    alice.close_player().refused(Error::RanchNotEmpty);

    let claim = world.claim(me, Habitat::Fire);
    let revive = [
        claim.clone(),
        world.close_player(me),
        world.open_player(me),
        world.station(me, dragon),
        claim,
    ];
    alice.wallet.send(&revive).refused(Error::NothingToClaim);

    alice.claim(Habitat::Fire).ok();
    let rent =
        world.chain.lamports(seeds::player(&me)) + world.chain.lamports(seeds::handbook(&me));
    let before = alice.wallet.lamports();
    let fee = alice.close_player().ok().fee;
    assert_eq!(alice.wallet.lamports(), before + rent - fee);
}
