use modragon::Grown;

use crate::prelude::*;

/// A breeder with a stationed Fire Common and about 2,000 Fire stones for each of `mining_days`.
fn rich_in_fire(world: &World, mining_days: i64) -> (Breeder, Pubkey) {
    let alice = world.breeder();
    let miner = alice.miner(&[Fire]);
    world.chain.advance(days(mining_days));
    alice.collect(Habitat::Fire);
    (alice, miner)
}

#[test]
fn every_quality_climbs_its_level_caps_to_fifteen_stars_at_the_listed_costs() {
    let low = [5, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60, 65, 70, 75];
    let rare = [5, 20, 30, 40, 50, 60, 70, 80, 90, 100, 110, 120, 130, 140, 150];
    let high = [5, 25, 45, 65, 85, 105, 125, 145, 160, 175, 190, 205, 220, 235, 250];
    // The last column is potential × (1 + ratio × (cap − 1) / 10) × 1.7, with the least potential.
    let rows =
        [(1, low, 67), (2, low, 319), (3, rare, 2_534), (4, high, 14_225), (5, high, 35_224)];

    let world = World::default();
    let (alice, _) = rich_in_fire(&world, 1_000);
    for (rank, caps, top_ability) in rows {
        let dragon = alice.dragon(&Element::ALL[..rank as usize]);
        let (before, mut spent, mut level) = (alice.stones(Habitat::Fire), 0, 1);
        for (star, cap) in (1..).zip(caps) {
            alice.level_up(dragon, cap + 1).refused(Error::LevelAboveCap);
            let levels: u64 = (level..cap).map(|level| 2 * u64::from(level) * rank).sum();
            assert_eq!(alice.level_up(dragon, cap).event::<Grown>().stones_burned, levels * STONE);
            (spent, level) = (spent + levels, cap);
            if star < 15 {
                assert_eq!(
                    alice.star_up(dragon).event::<Grown>().stones_burned,
                    5 * star * rank * STONE
                );
                spent += 5 * star * rank;
            }
        }
        alice.star_up(dragon).refused(Error::TopStar);
        let grown = world.dragon(dragon);
        assert_eq!((grown.star, grown.level, grown.ability), (15, caps[14], top_ability));
        assert_eq!(alice.stones(Habitat::Fire), before - spent * STONE);
    }
    assert_eq!(
        world.stone(Habitat::Fire).supply(),
        alice.stones(Habitat::Fire),
        "the rest was burned"
    );
}

#[test]
fn a_star_needs_the_level_cap_and_a_level_must_be_higher() {
    let world = World::default();
    let (alice, dragon) = rich_in_fire(&world, 1);
    alice.level_up(dragon, 1).refused(Error::LevelNotHigher);
    alice.level_up(dragon, 4).ok();
    alice.level_up(dragon, 3).refused(Error::LevelNotHigher);
    alice.star_up(dragon).refused(Error::BelowLevelCap);
    alice.level_up(dragon, 5).ok();
    alice.star_up(dragon).ok();
    alice.star_up(dragon).refused(Error::BelowLevelCap);
}

#[test]
fn a_stationed_dragon_mines_more_from_the_moment_that_it_grows() {
    let world = World::default();
    let (alice, bob) = (world.breeder(), world.breeder());
    let [dragon, _] = [&alice, &bob].map(|breeder| breeder.miner(&[Fire, Water, Wood, Earth]));
    world.chain.advance(days(1));
    alice.collect(Habitat::Fire);
    world.chain.advance(days(1));

    // 400 × (1 + 0.8 × 4 / 10) = 528, and 5% more is 554.4.
    assert_eq!(alice.level_up(dragon, 5).event::<Grown>().ability, 528);
    assert_eq!(alice.star_up(dragon).event::<Grown>().ability, 554);
    assert_eq!(
        (alice.powers(), world.mines().total_power(Habitat::Fire)),
        ([554, 0, 0, 0, 0], 954)
    );
    world.chain.advance(days(954));
    assert_mined(bob.collect(Habitat::Fire), 2_000 + 400 * 2_000);

    alice.recall(dragon).ok();
    assert_eq!(world.mines().total_power(Habitat::Fire), 400);
}

#[test]
fn growth_stays_with_a_dragon_that_is_sold_and_its_seller_cannot_add_to_it() {
    let world = World::default();
    let ((alice, _), bob) = (rich_in_fire(&world, 1), world.breeder());
    let dragon = alice.dragon(&[Fire, Dark, Light]);
    alice.level_up(dragon, 4).ok();
    assert_eq!(alice.powers()[0], 10, "it is not stationed");
    nft::transfer(&alice.wallet, dragon, bob.key()).ok();
    alice.level_up(dragon, 5).refused(Error::NotNftHolder);
    bob.station(dragon).ok();
    alice.level_up(dragon, 5).refused(Error::NotStationedByYou);
    // 150 × (1 + 0.6 × 3 / 10) = 177
    assert_eq!(bob.powers()[0], 177);
}

#[test]
fn growth_takes_the_habitats_own_stones() {
    let world = World::default();
    let (alice, _) = rich_in_fire(&world, 1);
    let dragon = alice.dragon(&[Water, Fire]);
    alice.level_up(dragon, 2).refused(Error::NotEnoughStones);
    let (water, fire) = (world.stone(Habitat::Water), world.stone(Habitat::Fire));
    let call = swap_account(
        world.level_up(alice.key(), dragon, 2, ANY_PRICE),
        water.address,
        fire.address,
    );
    alice
        .send(swap_account(call, water.account(alice.key()), fire.account(alice.key())))
        .refused(Error::WrongStone);
}

#[test]
fn a_cost_that_rises_after_signing_is_refused() {
    let world = World::default();
    let (alice, dragon) = rich_in_fire(&world, 1);
    let levels = world.level_up(alice.key(), dragon, 5, 20 * STONE);
    let star = world.star_up(alice.key(), dragon, 5 * STONE);
    world.retune(|settings| (settings.level_cost_stones, settings.star_cost_stones) = (3, 6));
    alice.send(levels).refused(Error::PriceAboveLimit);
    alice.send(world.level_up(alice.key(), dragon, 5, 30 * STONE)).ok();
    alice.send(star).refused(Error::PriceAboveLimit);
    alice.send(world.star_up(alice.key(), dragon, 6 * STONE)).ok();
}

#[test]
fn a_stationed_dragon_cannot_grow_behind_its_habitats_back() {
    let world = World::default();
    let (alice, dragon) = rich_in_fire(&world, 1);
    for account in [seeds::habitats(), seeds::player(&alice.key())] {
        // The program's own id stands for an optional account that is left out.
        let call =
            swap_account(world.level_up(alice.key(), dragon, 5, ANY_PRICE), account, modragon::ID);
        alice.send(call).refused(Error::RanchMissing);
    }
}
