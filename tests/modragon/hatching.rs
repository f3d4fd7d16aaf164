use std::collections::BTreeSet;

use modragon::Hatched;
use trine_beacon::Binding;
use trine_harness::{Game, Oracle};

use crate::prelude::*;

#[test]
fn each_quality_hatches_on_time_with_its_elements_and_potential() {
    let rows = [
        (Common, 48, 1, 10..=30),
        (Uncommon, 96, 2, 40..=80),
        (Rare, 192, 3, 150..=250),
        (Epic, 288, 4, 400..=600),
        (Legendary, 600, 5, 800..=1_200),
    ];
    for randomness in Randomness::BOTH {
        let world = World::under(randomness);
        let (alice, start) = (world.breeder(), world.chain.now());
        let eggs = rows.clone().map(|(quality, ..)| [(); 4].map(|()| alice.egg(quality)));
        for ((quality, hatch_hours, elements, potential), eggs) in
            rows.clone().into_iter().zip(eggs)
        {
            world.chain.advance_to(start + hours(hatch_hours) - 1);
            alice.send(world.hatch(eggs[0], None)).refused(Error::DrawNotDue);
            for (place, mint) in eggs.into_iter().enumerate() {
                // Two hatch at the deadline, and two a second after it.
                world.chain.advance_to(start + hours(hatch_hours) + place as i64 / 2);
                let now = world.chain.now();
                world.hatch_when_due(mint).ok();
                assert_eq!(world.chain.now(), now);

                let dragon = world.dragon(mint);
                assert_eq!(
                    (dragon.quality, dragon.star, dragon.level, dragon.breedings),
                    (quality, 1, 1, 0)
                );
                assert_eq!(dragon.form.elements().count(), elements);
                assert_eq!(BTreeSet::from_iter(dragon.form.elements()).len(), elements);
                assert!(potential.contains(&dragon.potential), "{dragon:?}");
                assert_eq!(dragon.ability, u32::from(dragon.potential));
                assert!(alice.holds(mint));
            }
        }
    }
}

/// The test plays the oracle, and looks for values that land on each end of the range.
#[test]
fn both_limits_of_each_potential_can_be_drawn() {
    let world = World::under(Randomness::Switchboard);
    let Oracle::Switchboard(switchboard) = &world.game.oracle else { unreachable!() };
    let (alice, operator, formula) =
        (world.breeder(), &switchboard.operator, Constants::default().ability);
    for (quality, limits) in [
        (Common, [10, 30]),
        (Uncommon, [40, 80]),
        (Rare, [150, 250]),
        (Epic, [400, 600]),
        (Legendary, [800, 1_200]),
    ] {
        for limit in limits {
            let mint = alice.egg(quality);
            let (holder, creature) = (seeds::creature(&mint), world.creature(mint));
            let draw = creature.draw.unwrap();
            world.chain.advance_to(draw.due_at);
            let mut account = switchboard.commit();
            operator.send(&[world.game.bind_draw(operator.key(), holder, account.address)]).ok();

            let lands = |&value: &[u8; 32]| {
                let evidence =
                    trine_beacon::Evidence::Switchboard { account: account.address, value };
                let receipt = trine_beacon::Receipt {
                    holder,
                    provider: draw.provider,
                    due_at: draw.due_at,
                    evidence,
                };
                creature
                    .egg
                    .hatch(&formula, &mut receipt.dice(&modragon::ID, b"hatch"))
                    .unwrap()
                    .potential
                    == limit
            };
            account.reveal(
                (0..10_000).map(|_| world.chain.random_bytes()).find(lands).expect("a value"),
            );
            alice
                .wallet
                .send(&[world.game.fulfil_draw(holder, account.address), world.hatch(mint, None)])
                .ok();
            assert_eq!(world.dragon(mint).potential, limit);
        }
    }
}

#[test]
fn an_early_round_does_not_hatch_an_egg_before_its_time() {
    let world = World::default();
    let alice = world.breeder();
    let mint = alice.egg(Common);
    let draw = world.creature(mint).draw.unwrap();
    let Binding::Round { round } = draw.binding else { unreachable!() };
    let (previous, own) = (world.game.post(round - 1), world.game.post(round));

    world.chain.advance_to(draw.due_at - 1);
    alice.send(world.hatch(mint, Some(own))).refused(Error::DrawNotDue);
    world.chain.advance(1);
    alice.send(world.hatch(mint, None)).refused(Error::DrawNotFulfilled);
    alice.send(world.hatch(mint, Some(previous))).refused(Error::WrongRound);
    alice.send(world.hatch(mint, Some(own))).ok();
    alice.send(world.hatch(mint, Some(own))).refused(Error::AlreadyHatched);
}

#[test]
fn anyone_can_recompute_a_dragon_from_its_event() {
    for randomness in Randomness::BOTH {
        let world = World::under(randomness);
        let mint = world.breeder().egg(Legendary);
        let Hatched { egg, formula, dragon, receipt, .. } = world.hatch_when_due(mint).event();
        assert_eq!(egg.hatch(&formula, &mut receipt.dice(&modragon::ID, b"hatch")), Ok(dragon));
        assert_eq!(world.dragon(mint), dragon);
    }
}

#[test]
fn the_dragon_does_not_depend_on_settler_order_time_holder_or_a_rollback() {
    let [plain, twisted] = [false, true].map(|twist| {
        let world = World::default();
        let (alice, bob) = (world.breeder(), world.breeder());
        let eggs = [alice.egg(Legendary), alice.egg(Legendary)];
        let round = world.fulfil_hatch(eggs[0]);
        if twist {
            nft::transfer(&alice.wallet, eggs[0], bob.key()).ok();
            world.retune(|settings| settings.level_cost_stones = 9);
            let hatch = world.hatch(eggs[1], round);
            alice.wallet.send(&[hatch.clone(), hatch]).refused(Error::AlreadyHatched);
            bob.wallet.send(&[world.hatch(eggs[1], round), world.hatch(eggs[0], round)]).ok();
            assert!(bob.holds(eggs[0]));
        } else {
            alice.wallet.send(&eggs.map(|egg| world.hatch(egg, round))).ok();
        }
        assert_eq!(world.treasury(), 2 * EGG_PRICE);
        eggs.map(|egg| world.dragon(egg))
    });
    assert_eq!(plain, twisted);
    assert_ne!(plain[0], plain[1], "two eggs on one round roll their own dice");
}

#[test]
fn an_egg_neither_mines_nor_breeds_nor_grows() {
    let world = World::default();
    let alice = world.breeder();
    let (egg, dragon) = (alice.egg(Common), alice.miner(&[Fire]));
    alice.station(egg).refused(Error::StillAnEgg);
    alice.breed(dragon, egg).refused(Error::StillAnEgg);
    alice.breed(egg, dragon).refused(Error::StillAnEgg);
    alice.level_up(egg, 2).refused(Error::StillAnEgg);
    alice.star_up(egg).refused(Error::StillAnEgg);
}

#[test]
fn a_burned_egg_leaves_no_draw_stuck_and_no_dragon_to_use() {
    let world = World::default();
    let alice = world.breeder();
    let egg = alice.egg(Common);
    nft::burn(&alice.wallet, egg).ok();
    world.hatch_when_due(egg).ok();
    world.chain.mint(egg).open(alice.key());
    alice.station(egg).refused(Error::NotNftHolder);
    alice.level_up(egg, 2).refused(Error::NotNftHolder);
}

#[test]
fn switchboard_accounts_that_could_be_known_or_swapped_are_refused() {
    let world = World::under(Randomness::Switchboard);
    let Oracle::Switchboard(switchboard) = &world.game.oracle else { unreachable!() };
    let (alice, operator, game) = (world.breeder(), &switchboard.operator, &world.game);
    let (egg, breeding) =
        (alice.egg(Common), alice.pair(alice.miner(&[Fire]), alice.miner(&[Water])));
    for (holder, due_at) in [(breeding, hours(24)), (seeds::creature(&egg), hours(48))]
        .map(|(holder, span)| (holder, world.chain.now() + span))
    {
        let bind = |account| operator.send(&[game.bind_draw(operator.key(), holder, account)]);
        let fulfil = |account| alice.send(game.fulfil_draw(holder, account));
        world.chain.advance_to(due_at - 1);
        bind(switchboard.commit().address).refused(Error::DrawNotDue);
        world.chain.advance(1);

        let mut revealed = switchboard.commit();
        revealed.data.reveal_slot = world.chain.slot();
        revealed.data.value = [1; 32];
        revealed.write();
        bind(revealed.address).refused(Error::RandomnessAlreadyRevealed);
        let mut account = switchboard.commit();
        bind(world.chain.lookalike(account.address)).refused(Error::NotSwitchboardAccount);
        alice
            .send(game.bind_draw(alice.key(), holder, account.address))
            .refused(Error::NotOracleOperator);
        bind(account.address).ok();
        bind(switchboard.commit().address).refused(Error::DrawAlreadyBound);

        fulfil(account.address).refused(Error::RandomnessNotRevealed);
        fulfil(revealed.address).refused(Error::WrongRandomnessAccount);
        world.chain.advance(0);
        account.recommit();
        account.reveal([2; 32]);
        fulfil(account.address).refused(Error::RandomnessRecommitted);
    }
}

#[test]
fn draws_move_to_a_new_provider_only_after_seven_silent_days() {
    let old = World::default();
    let alice = old.breeder();
    let breeding = alice.pair(alice.miner(&[Fire]), alice.miner(&[Water]));
    let egg = alice.egg(Common);
    let new =
        World { game: Game::new(&old.chain, modragon::ID, Randomness::Switchboard), ..old.clone() };
    old.game.change_settings(&old.config().settings, &new.game.shared_settings());
    alice.buy(World::standing_sale(Common), ANY_PRICE).refused(Error::WrongProvider);

    for (holder, draw) in [
        (breeding, old.breeding(breeding).draw),
        (seeds::creature(&egg), old.creature(egg).draw.unwrap()),
    ] {
        let relocate = || alice.send(old.game.move_draw(holder, new.game.provider));
        old.chain.advance_to(draw.ready_at + days(7) - 1);
        relocate().refused(Error::DrawCannotMove);
        old.chain.advance(1);
        relocate().ok();
    }
    new.lay_when_due(breeding).ok();
    new.hatch_when_due(egg).ok();
    new.hatch_when_due(seeds::bred_mint(&breeding)).ok();
}
