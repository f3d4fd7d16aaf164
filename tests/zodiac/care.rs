use crate::prelude::*;

#[test]
fn an_upgrade_costs_level_times_rank_times_200_and_only_raises_the_ceiling() {
    let world = World::default();
    let alice = world.actor();
    let dragon = alice.dragon(2_000);
    for cost in [2_400, 4_800, 7_200, 9_600, 12_000, 14_400, 16_800, 19_200] {
        let before = alice.mst();
        alice.upgrade(dragon, cost * MST - 1).refused(Error::PriceAboveLimit);
        alice.upgrade(dragon, cost * MST).ok();
        assert_eq!(before - alice.mst(), cost * MST);
    }
    alice.upgrade(dragon, u64::MAX).refused(Error::TopLevel);
    assert_eq!(world.card(dragon).stats, Stats { level: 9, ..stats(12, Grade::Gold, 2_000) });
    world.assert_solvent();
}

#[test]
fn the_first_upgrade_of_each_sign() {
    let world = World::default();
    let alice = world.actor();
    let mint = alice.hatch_card();
    for (sign, cost) in
        (1..).zip([200, 400, 600, 800, 1_000, 1_200, 1_400, 1_600, 1_800, 2_000, 2_200, 2_400])
    {
        world.set_stats(mint, stats(sign, Grade::Bronze, 100));
        assert_eq!(
            alice.upgrade(mint, u64::MAX).ok().event::<events::CardUpgraded>().cost,
            cost * MST
        );
    }
}

#[test]
fn happy_water_adds_one_percent_once_in_24_hours_whoever_holds_the_card() {
    let world = World::default();
    let [alice, bob] = world.actors();
    let mint = alice.dragon(2_000);
    alice.drink(mint).refused(Error::MissingProp);
    alice.with(Prop::HappyWater).drink(mint).ok();
    assert_eq!(world.attack(mint), 2_020_000);

    nft::transfer(&alice.wallet, mint, bob.key()).ok();
    bob.buy_props(Prop::HappyWater, 2).ok();
    for (late, attack) in [(0, 2_040_200), (1, 2_060_602)] {
        world.chain.advance(hours(24) - 1);
        bob.drink(mint).refused(Error::DrinkTooSoon);
        world.chain.advance(1 + late);
        bob.drink(mint).ok();
        assert_eq!(world.attack(mint), attack);
    }
    world.assert_solvent();
}

#[test]
fn a_drink_stops_at_the_ceiling_until_an_upgrade_doubles_it() {
    let world = World::default();
    let alice = world.actor();
    let mint = alice.hatch_card();
    let ceilings =
        [(Grade::Bronze, 400), (Grade::Silver, 600), (Grade::Platinum, 800), (Grade::Gold, 1_200)];
    for (grade, ceiling) in ceilings {
        world.set_stats(mint, stats(2, grade, ceiling - 1));
        alice.with(Prop::HappyWater).drink(mint).ok();
        assert_eq!(world.attack(mint), ceiling * 1_000);
        world.chain.advance(days(1));
        alice.with(Prop::HappyWater).drink(mint).refused(Error::AtCeiling);
    }
    alice.upgrade(mint, u64::MAX).ok();
    assert_eq!(world.card(mint).stats.ceiling_milli(&world.terms().formula), 2_400_000);
    alice.drink(mint).ok();
    assert_eq!(world.attack(mint), 1_212_000);
}
