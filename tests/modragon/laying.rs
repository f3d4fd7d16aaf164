use anchor_lang::solana_program::system_instruction::transfer;
use modragon::EggLaid;

use crate::prelude::*;

fn breeding_of(breeder: &Breeder) -> Pubkey {
    breeder
        .pair(breeder.miner(&[Fire, Water, Wood, Earth]), breeder.miner(&[Dark, Fire, Water, Wood]))
}

#[test]
fn the_egg_is_laid_when_breeding_ends_and_starts_to_hatch() {
    for randomness in Randomness::BOTH {
        let world = World::under(randomness);
        let (alice, ends_at) = (world.breeder(), world.chain.now() + hours(24));
        let breedings = [breeding_of(&alice), breeding_of(&alice)];
        world.chain.advance_to(ends_at - 1);
        alice.send(world.lay(alice.key(), breedings[0], None)).refused(Error::DrawNotDue);

        for (late, breeding) in (0..).zip(breedings) {
            world.chain.advance_to(ends_at + late);
            alice.send(world.lay(alice.key(), breeding, None)).refused(Error::DrawNotFulfilled);
            let EggLaid { mint, clutch, egg, receipt, parents, .. } =
                world.lay_when_due(breeding).event();
            assert_eq!(world.chain.now(), ends_at + late);
            assert_eq!(clutch.lay(&mut receipt.dice(&modragon::ID, b"lay")), egg);
            assert!(alice.holds(mint) && !world.chain.exists(breeding));
            assert!(nft::metadata(&world.chain, mint).collection.unwrap().verified);

            let creature = world.creature(mint);
            assert_eq!((creature.egg, creature.parents, creature.generation), (egg, parents, 1));
            assert!(egg.pool.iter().eq([Fire, Water, Wood, Earth, Dark]));
            let hatch_hours = [48, 96, 192, 288][egg.quality.index()];
            assert_eq!(creature.draw.unwrap().due_at, ends_at + hours(hatch_hours));
        }
    }
}

#[test]
fn the_settler_is_repaid_and_the_rest_goes_back_even_to_an_empty_wallet() {
    let world = World::default();
    let (alice, keeper) = (world.breeder(), &world.game.keeper);
    let breeding = breeding_of(&alice);
    let round = world.fulfil_lay(breeding);
    world.currency.freeze(alice.key());
    keeper
        .send_with(
            &[transfer(&alice.key(), &keeper.key(), alice.wallet.lamports())],
            &[&alice.wallet],
        )
        .ok();

    let (deposit, before) = (world.chain.lamports(breeding), keeper.lamports());
    let fee = keeper.send(&[world.lay(keeper.key(), breeding, round)]).ok().fee;
    assert_eq!(keeper.lamports(), before - fee);
    let mint = seeds::bred_mint(&breeding);
    let created = [
        mint,
        seeds::creature(&mint),
        nft::token_address(mint, alice.key()),
        nft::metadata_address(mint),
        nft::edition_address(mint),
    ];
    let locked: u64 = created.map(|address| world.chain.lamports(address)).iter().sum();
    assert_eq!(alice.wallet.lamports(), deposit - locked);
}

#[test]
fn the_child_does_not_depend_on_settler_order_time_settings_parents_or_a_rollback() {
    let [plain, twisted] = [false, true].map(|twist| {
        let world = World::default();
        let (alice, bob) = (world.breeder(), world.breeder());
        let breedings = [(); 4].map(|()| breeding_of(&alice));
        let (round, paid) = (world.fulfil_lay(breedings[0]), world.treasury());
        if twist {
            let [sold, burned] = world.breeding(breedings[0]).parents;
            alice.sell(sold, &bob);
            alice.recall(burned).ok();
            nft::burn(&alice.wallet, burned).ok();
            world.retune(|settings| settings.breeding_secs = 3_600);
            let lay = world.lay(alice.key(), breedings[0], round);
            alice
                .wallet
                .send(&[lay, world.close_player(alice.key())])
                .refused(Error::RanchNotEmpty);
            for breeding in breedings.into_iter().rev() {
                bob.send(world.lay(bob.key(), breeding, round)).ok();
            }
        } else {
            for breeding in breedings {
                alice.send(world.lay(alice.key(), breeding, round)).ok();
            }
        }
        assert_eq!(world.treasury(), paid);
        breedings.map(|breeding| {
            let mint = seeds::bred_mint(&breeding);
            world.hatch_when_due(mint).ok();
            assert!(alice.holds(mint));
            world.dragon(mint)
        })
    });
    assert_eq!(plain, twisted);
}

#[test]
fn an_egg_laid_after_its_hatching_time_still_waits_for_unknown_randomness() {
    let world = World::default();
    let breeding = breeding_of(&world.breeder());
    world.chain.advance(days(30));
    let draw = world.lay_when_due(breeding).event::<EggLaid>().draw;
    assert!(draw.due_at < world.chain.now() && draw.ready_at >= world.chain.now() + 30);
}

#[test]
fn a_breeding_keeps_the_length_that_it_began_with() {
    let world = World::default();
    let alice = world.breeder();
    world.retune(|settings| settings.breeding_secs = 3 * 86_400);
    let (breeding, ends_at) = (breeding_of(&alice), world.chain.now() + days(3));
    world.retune(|settings| settings.breeding_secs = 3_600);
    alice.recall(world.breeding(breeding).parents[0]).refused(Error::DragonIsBreeding);
    assert_eq!(world.breeding(breeding).draw.due_at, ends_at);
}

#[test]
fn a_laid_breeding_cannot_be_revived_for_a_second_egg() {
    let world = World::default();
    let alice = world.breeder();
    let breeding = breeding_of(&alice);
    let [a, b] = world.breeding(breeding).parents;
    let lay = world.lay(alice.key(), breeding, world.fulfil_lay(breeding));
    let refund = transfer(&alice.key(), &breeding, world.chain.lamports(breeding));
    alice
        .wallet
        .send(&[lay.clone(), refund.clone(), lay.clone()])
        .refused(ErrorCode::AccountOwnedByWrongProgram);
    alice.wallet.send(&[lay, refund]).ok();

    let again = world.breed(alice.key(), a, b, ANY_PRICE);
    alice
        .send(swap_account(again.clone(), seeds::breeding(&a, 1), breeding))
        .refused(ErrorCode::ConstraintSeeds);
    alice.send(again).ok();
}

#[test]
fn a_settler_cannot_take_the_egg_or_use_another_round() {
    let world = World::default();
    let (alice, bob) = (world.breeder(), world.breeder());
    let breeding = breeding_of(&alice);
    let (round, mint) = (world.fulfil_lay(breeding), seeds::bred_mint(&breeding));
    bob.send(world.lay(bob.key(), breeding, Some(world.game.post(7)))).refused(Error::WrongRound);

    let lay = world.lay(bob.key(), breeding, round);
    let to_bob = swap_account(
        lay,
        nft::token_address(mint, alice.key()),
        nft::token_address(mint, bob.key()),
    );
    bob.send(to_bob.clone()).failed_with("InvalidSeeds");
    bob.send(swap_account(to_bob, alice.key(), bob.key())).refused(Error::WrongRentPayer);
}

#[test]
fn a_laid_egg_and_its_mint_have_one_address_each() {
    let world = World::default();
    let alice = world.breeder();
    let breeding = breeding_of(&alice);
    let lay = world.lay(alice.key(), breeding, world.fulfil_lay(breeding));
    let mint = seeds::bred_mint(&breeding);
    let addresses = [
        (mint, [seeds::BRED, breeding.as_ref()]),
        (seeds::creature(&mint), [seeds::CREATURE, mint.as_ref()]),
    ];
    for (address, seeds) in addresses {
        let other = trine_harness::with_lower_bump(&seeds, modragon::ID);
        alice.send(swap_account(lay.clone(), address, other)).refused(ErrorCode::ConstraintSeeds);
    }
    alice.send(lay).ok();
}
