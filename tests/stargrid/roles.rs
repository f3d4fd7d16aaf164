use stargrid::{RoleDrawOpened, RoleDrawn};

use crate::scenes::*;

#[test]
fn level_one_opens_a_role_draw_that_anyone_can_check() {
    for randomness in Randomness::BOTH {
        let world = World::new(Blueprint { randomness, ..Blueprint::default() });
        let pilots: Vec<_> = (0..8).map(|q| settler(&world, EARTH, at(q, 0))).collect();
        world.chain.advance_to(world.start_of(6) - 1);
        assert!(pilots[0].settle().ok().events::<RoleDrawOpened>().is_empty());
        world.chain.advance(1);

        let draw = |pilot: &Pilot| {
            let mint = pilot.counter_mint();
            world.settle_role(mint, None).refused(Shared::NoDraw);
            assert_eq!(pilot.settle().ok().event::<RoleDrawOpened>().odds.raider_bps, 5_000);
            world.settle_role(mint, None).refused(Shared::DrawNotFulfilled);
            let settle = world.reveal_role(mint);
            let RoleDrawn { odds, role, receipt, .. } = settle.ok().event();
            assert_eq!(role, odds.roll(&mut receipt.dice(&stargrid::ID, b"role")));

            settle.refused(Shared::NoDraw);
            assert!(pilot.settle().ok().events::<RoleDrawOpened>().is_empty());
            let counter = world.counter(mint).state;
            assert_eq!((counter.role, counter.attack), (role, u32::from(role == Role::Raider)));
            role
        };
        let roles: Vec<_> = pilots.iter().map(draw).collect();
        assert!(roles.contains(&Role::Raider) && roles.contains(&Role::Producer));
    }
}

#[test]
fn a_role_draw_keeps_its_odds_through_an_exit_a_sale_and_new_settings() {
    let world = World::new(raiding(Randomness::Drand, 25));
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), world.pilot());
    let mint = alice.counter_mint();
    world.begin(5);
    assert_eq!(alice.log_out().ok().event::<RoleDrawOpened>().mint, mint);
    nft::transfer(&alice.wallet, mint, bob.key()).ok();
    world.change_settings(|settings| (settings.raider_bps, settings.raider_attack) = (0, 9));
    world.reveal_role(mint).ok();
    let counter = world.counter(mint).state;
    assert_eq!((counter.role, counter.attack), (Role::Raider, 1));

    alice.improve(mint, Attribute::Attack).refused(Shared::NotNftHolder);
    bob.improve(mint, Attribute::Attack).ok();
    assert_eq!(world.counter(mint).state.attack, 2);
}

#[test]
fn each_level_gives_one_point_and_only_a_raider_can_raise_attack() {
    let settings = Settings { raider_bps: 0, ..Settings::default() };
    let world = World::new(Blueprint { settings, ..Blueprint::default() });
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), world.pilot());
    let mint = alice.counter_mint();
    alice.improve(mint, Attribute::Move).refused(Refusal::NoPoints);
    produce_until(&world, &[&alice], 16);
    alice.improve(mint, Attribute::Attack).refused(Refusal::NotRaider);
    world.reveal_role(mint).ok();
    alice.improve(mint, Attribute::Attack).refused(Refusal::NotRaider);
    bob.improve(mint, Attribute::Move).refused(Shared::NotNftHolder);

    for attribute in [Attribute::Move, Attribute::Defence, Attribute::Luck] {
        alice.improve(mint, attribute).ok();
    }
    alice.improve(mint, Attribute::Luck).refused(Refusal::NoPoints);
    let counter = world.counter(mint).state;
    assert_eq!((counter.move_points, counter.defence, counter.luck, counter.attack), (2, 2, 2, 0));
}
