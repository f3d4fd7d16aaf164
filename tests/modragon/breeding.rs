use modragon::BreedingBegun;

use crate::prelude::*;

/// Two stationed dragons with this many elements each, and as few in common as can be.
fn unlike(breeder: &Breeder, first: usize, second: usize) -> (Pubkey, Pubkey) {
    (breeder.miner(&Element::ALL[..first]), breeder.miner(&Element::ALL[6 - second..]))
}

#[test]
fn each_pair_of_qualities_has_its_odds_and_price_either_way_round() {
    // Elements of each parent; odds in hundredths of a percent; price in millionths of a token.
    let rows = [
        (1, 1, [7_000, 3_000, 0, 0], 10_000_000),
        (1, 2, [6_650, 3_250, 100, 0], 10_875_000),
        (2, 2, [6_220, 3_500, 200, 80], 12_950_000),
        (2, 3, [5_760, 3_750, 350, 140], 15_006_250),
        (3, 3, [5_300, 4_000, 500, 200], 17_062_500),
        (3, 4, [4_630, 4_250, 800, 320], 20_862_500),
        (4, 4, [3_820, 4_500, 1_200, 480], 25_825_000),
        (1, 3, [6_220, 3_500, 200, 80], 12_950_000),
        (2, 4, [5_300, 4_000, 500, 200], 17_062_500),
    ];
    let world = World::default();
    let alice = world.breeder();
    for (a, b, odds_bps, price) in rows {
        for (first, second) in [unlike(&alice, a, b), unlike(&alice, b, a)] {
            let before = (world.currency.balance(alice.key()), world.treasury());
            let begun: BreedingBegun = alice.breed(first, second).event();
            assert_eq!(
                (world.breeding(begun.breeding).clutch.odds_bps, begun.price),
                (odds_bps, price)
            );
            assert_eq!(
                (world.currency.balance(alice.key()), world.treasury()),
                (before.0 - price, before.1 + price)
            );
        }
        world.chain.advance(days(1));
    }
}

#[test]
fn the_odds_drop_to_what_the_parents_elements_can_make() {
    let world = World::default();
    let alice = world.breeder();
    let rows: [(&[_], &[_], &[_], _); 3] = [
        (&[Fire], &[Fire], &[Fire], [10_000, 0, 0, 0]),
        (&[Dark, Fire], &[Fire], &[Fire, Dark], [6_650, 3_350, 0, 0]),
        (&[Dark, Wood, Fire], &[Wood, Fire, Dark], &[Fire, Wood, Dark], [5_300, 4_000, 700, 0]),
    ];
    for (a, b, pool, odds_bps) in rows {
        let clutch = world.breeding(alice.pair(alice.miner(a), alice.miner(b))).clutch;
        assert_eq!((&Vec::from_iter(clutch.pool.iter())[..], clutch.odds_bps), (pool, odds_bps));
    }
}

#[test]
fn the_price_rises_with_each_breeding_and_the_eighth_is_refused_even_after_a_sale() {
    let world = World::default();
    let (alice, bob) = (world.breeder(), world.breeder());
    let (a, b) = unlike(&alice, 1, 1);
    for (count, tokens) in (1..).zip([10, 15, 20, 30, 40, 60, 80]) {
        assert_eq!(alice.breed(a, b).event::<BreedingBegun>().price, world.currency.units(tokens));
        assert_eq!([a, b].map(|parent| world.dragon(parent).breedings), [count; 2]);
        world.chain.advance(days(1));
    }
    alice.breed(a, b).refused(Error::BreedingsUsedUp);
    alice.sell(a, &bob);
    let fresh = bob.miner(&[Wood]);
    bob.breed(a, fresh).refused(Error::BreedingsUsedUp);
    bob.breed(fresh, a).refused(Error::BreedingsUsedUp);
}

#[test]
fn the_price_uses_the_mean_of_both_multipliers() {
    let world = World::default();
    let alice = world.breeder();
    let veteran = alice.miner(&[Fire]);
    for price in [10_000_000, 12_500_000, 15_000_000, 20_000_000] {
        assert_eq!(
            alice.breed(alice.miner(&[Water]), veteran).event::<BreedingBegun>().price,
            price
        );
        world.chain.advance(days(1));
    }
}

#[test]
fn a_sixth_pair_waits_until_the_first_ends() {
    let world = World::default();
    let (alice, bob, start) = (world.breeder(), world.breeder(), world.chain.now());
    for _ in 0..5 {
        let (a, b) = unlike(&alice, 1, 1);
        alice.pair(a, b);
        world.chain.advance(1);
    }
    let waiting = [(); 3].map(|()| unlike(&alice, 1, 1));
    let breed = |place: usize| alice.breed(waiting[place].0, waiting[place].1);
    breed(0).refused(Error::TooManyPairs);
    bob.pair(bob.miner(&[Fire]), bob.miner(&[Fire]));

    world.chain.advance_to(start + hours(24) - 1);
    breed(0).refused(Error::TooManyPairs);
    world.chain.advance(1);
    breed(0).ok();
    breed(1).refused(Error::TooManyPairs);
    world.chain.advance(1);
    breed(1).ok();
    breed(2).refused(Error::TooManyPairs);
}

#[test]
fn parents_are_locked_for_24_hours_and_go_on_mining() {
    let world = World::default();
    let (alice, start) = (world.breeder(), world.chain.now());
    let [a, b, c, d, spare] =
        [Fire, Fire, Water, Water, Wood].map(|element| alice.miner(&[element]));
    alice.pair(a, b);
    alice.pair(c, d);

    world.chain.advance_to(start + hours(24) - 1);
    for parent in [a, b] {
        alice.recall(parent).refused(Error::DragonIsBreeding);
        alice.breed(parent, spare).refused(Error::DragonIsBreeding);
        alice.breed(spare, parent).refused(Error::DragonIsBreeding);
    }
    world.chain.advance(1);
    assert_mined(alice.collect(Habitat::Fire), 2_000);
    alice.recall(a).ok();
    alice.breed(b, spare).ok();
    alice.level_up(b, 2).ok();
    alice.recall(b).refused(Error::DragonIsBreeding);
    world.chain.advance(1);
    alice.recall(c).ok();
    alice.breed(d, alice.miner(&[Dark])).ok();
}

#[test]
fn legendaries_wide_gaps_and_a_dragon_with_itself_are_refused() {
    let world = World::default();
    let alice = world.breeder();
    let [common, rare, epic, legend, other_legend] =
        [1, 3, 4, 5, 5].map(|count| alice.miner(&Element::ALL[..count]));
    alice.breed(common, common).refused(Error::SameDragon);
    for (a, b, error) in [
        (common, epic, Error::QualityGapTooWide),
        (epic, legend, Error::LegendaryCannotBreed),
        (rare, legend, Error::LegendaryCannotBreed),
        (legend, other_legend, Error::LegendaryCannotBreed),
    ] {
        alice.breed(a, b).refused(error);
        alice.breed(b, a).refused(error);
    }
}

#[test]
fn both_parents_must_be_stationed_by_the_signer() {
    let world = World::default();
    let (alice, bob) = (world.breeder(), world.breeder());
    let own = alice.miner(&[Fire]);
    for other in [alice.dragon(&[Water]), bob.miner(&[Water])] {
        alice.breed(own, other).refused(Error::NotStationedByYou);
        alice.breed(other, own).refused(Error::NotStationedByYou);
    }
}

#[test]
fn a_price_that_rises_after_signing_is_refused() {
    let world = World::default();
    let alice = world.breeder();
    let (a, b) = unlike(&alice, 1, 1);
    let signed = world.breed(alice.key(), a, b, 10_000_000);
    world.retune(|settings| settings.breeding_unit_nanos += 1);
    alice.send(signed).refused(Error::PriceAboveLimit);
    alice.send(world.breed(alice.key(), a, b, 10_000_010)).ok();

    world.chain.advance(days(1));
    world.currency.burn(&alice.wallet, world.currency.balance(alice.key())).ok();
    alice.breed(a, b).refused(Error::NotEnoughCurrency);
}
