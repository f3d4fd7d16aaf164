use anchor_lang::solana_program::system_instruction::transfer;

use crate::scenes::*;

fn lp_of(pilot: &Pilot, element: Element) -> u64 {
    pilot.world.pool(element).lp.balance(pilot.key())
}

#[test]
fn burning_any_counter_of_the_element_returns_one_unit() {
    let world = World::default();
    let (alice, bob) = (world.pilot(), world.pilot());
    let ((stake, mints), bought, earth) =
        (alice.new_counters(WATER, 2), bob.new_counter(WATER), alice.new_counter(EARTH));
    alice.unstake_by_burn(stake, earth).refused(Refusal::WrongElement);
    nft::transfer(&bob.wallet, bought, alice.key()).ok();

    alice.unstake_by_burn(stake, bought).ok();
    assert_eq!((lp_of(&alice, WATER), world.stake(stake).state.units), (24 * UNIT, 1));
    assert_eq!(world.chain.mint(bought).supply(), 0);
    assert!(!world.chain.exists(address::counter(bought)));

    alice.unstake_by_burn(stake, mints[0]).ok();
    assert_eq!((lp_of(&alice, WATER), world.books().staked.water), (25 * UNIT, UNIT));
    assert!(!world.chain.exists(stake));
}

#[test]
fn a_counter_that_is_sold_logged_in_burned_or_copied_returns_nothing() {
    let world = World::default();
    let (alice, bob) = (world.pilot(), world.pilot());
    let (stake, mints) = alice.new_counters(WATER, 4);
    nft::transfer(&alice.wallet, mints[0], bob.key()).ok();
    alice.unstake_by_burn(stake, mints[0]).refused(Shared::NotNftHolder);
    bob.unstake_by_burn(stake, mints[0]).refused(Refusal::NotDepositor);
    alice.log_in(alice.login(mints[1], at(0, 0))).ok();
    alice.unstake_by_burn(stake, mints[1]).refused(Shared::NotNftHolder);
    nft::burn(&alice.wallet, mints[2]).ok();
    alice.unstake_by_burn(stake, mints[2]).refused(Anchor::AccountNotInitialized);

    let copy = nft::copy(&world.chain, mints[3], alice.key());
    alice.unstake_by_burn(stake, copy).refused(Anchor::AccountNotInitialized);
    let borrowed =
        alice.unstake_by_burn(stake, copy).swap(address::counter(copy), address::counter(mints[3]));
    borrowed.refused(Refusal::WrongCounter);

    world.chain.advance(days(90));
    alice.unstake_by_time(stake).ok();
    assert_eq!(lp_of(&alice, WATER), 25 * UNIT);
}

#[test]
fn the_stake_unlocks_after_ninety_days_to_the_second() {
    let world = World::default();
    let alice = world.pilot();
    let (first, second) = (alice.new_counters(WATER, 3).0, alice.new_counters(EARTH, 1).0);
    world.chain.advance(days(90) - 1);
    alice.unstake_by_time(first).refused(Refusal::StakeLocked);
    world.chain.advance(1);
    alice.unstake_by_time(first).ok();
    world.chain.advance(1);
    alice.unstake_by_time(second).ok();
    assert_eq!((lp_of(&alice, WATER), lp_of(&alice, EARTH)), (25 * UNIT, 25 * UNIT));
    assert_eq!(world.books().staked, PerElement::default());
    assert!(nft::is_held_by(&world.chain, address::counter_mint(first, 2), alice.key()));
}

#[test]
fn level_eight_frees_a_single_stake_whoever_raised_the_counter() {
    let world = World::default();
    let (alice, bob, carol) = (world.pilot(), world.pilot(), world.pilot());
    let ((single, sold), (bulk, batch)) =
        (alice.new_counters(WATER, 1), carol.new_counters(WATER, 2));
    let other = alice.new_counters(WATER, 1).0;
    nft::transfer(&alice.wallet, sold[0], bob.key()).ok();
    bob.log_in(bob.login(sold[0], at(0, 0))).ok();
    carol.log_in(carol.login(batch[0], at(5, 5))).ok();

    produce_until(&world, &[&bob, &carol], 40);
    alice.unstake_by_level(single, sold[0]).refused(Refusal::BelowRefundLevel);
    produce_until(&world, &[&bob, &carol], 41);
    carol.unstake_by_level(bulk, batch[0]).refused(Refusal::NotSinglyCreated);
    alice.unstake_by_level(other, sold[0]).refused(Refusal::WrongCounter);
    bob.unstake_by_level(single, sold[0]).refused(Refusal::NotDepositor);
    let refund = alice.unstake_by_level(single, sold[0]);
    refund.ok();
    assert_eq!(lp_of(&alice, WATER), 24 * UNIT);
    refund.refused(Anchor::AccountNotInitialized);
}

/// Bob has bought the Counter of Alice's stake, and raised it to `level`. Returns her stake, his
/// own, and that Counter.
fn bought_and_raised(alice: &Pilot, bob: &Pilot, batch: u8, level: u32) -> [Pubkey; 3] {
    let ((hers, mints), his) = (alice.new_counters(WATER, batch), bob.new_counters(WATER, 1).0);
    nft::transfer(&alice.wallet, mints[0], bob.key()).ok();
    bob.log_in(bob.login(mints[0], at(0, 0))).ok();
    produce_until(&bob.world, &[bob], 5 * level);
    bob.log_out().ok();
    assert_eq!(bob.world.counter(mints[0]).state.level(&Pace::default()), level);
    [hers, his, mints[0]]
}

#[test]
fn a_buyer_who_burns_a_level_eight_counter_cannot_take_its_refund_away() {
    let world = World::default();
    let (alice, bob) = (world.pilot(), world.pilot());
    let [hers, his, mint] = bought_and_raised(&alice, &bob, 1, 8);
    bob.unstake_by_burn(his, mint).ok();
    assert_eq!(world.chain.mint(mint).supply(), 0);
    alice.unstake_by_level(hers, mint).ok();
    assert_eq!([&alice, &bob].map(|pilot| lp_of(pilot, WATER)), [25 * UNIT; 2]);
}

#[test]
fn a_burn_that_names_the_counters_stake_unlocks_it_only_if_the_level_earned_that() {
    for (batch, level, unlocks) in [(1, 8, true), (1, 7, false), (2, 8, false)] {
        let world = World::default();
        let (alice, bob) = (world.pilot(), world.pilot());
        let [hers, his, mint] = bought_and_raised(&alice, &bob, batch, level);
        let burned = bob.unstake_by_burn_with_origin(his, mint).ok();
        assert_eq!(burned.events::<stargrid::StakeUnlocked>().len(), usize::from(unlocks));
        assert!(!world.chain.exists(address::counter(mint)));
        let refund = alice.unstake_by_time(hers);
        if unlocks { _ = refund.ok() } else { refund.refused(Refusal::StakeLocked) }
    }
}

#[test]
fn a_burn_unlocks_no_other_stake_and_can_name_one_that_has_closed() {
    for names_other in [true, false] {
        let world = World::default();
        let (alice, bob) = (world.pilot(), world.pilot());
        let other = alice.new_counters(WATER, 1).0;
        let [hers, his, mint] = bought_and_raised(&alice, &bob, 1, 8);
        alice.unstake_by_level(hers, mint).ok();
        let named = if names_other { other } else { hers };
        bob.unstake_by_burn_with_origin(his, mint).swap(hers, named).ok();
        alice.unstake_by_time(other).refused(Refusal::StakeLocked);
        assert_eq!(world.chain.exists(address::counter(mint)), names_other);
    }
}

#[test]
fn no_stake_comes_back_twice_by_any_two_ways() {
    let pace = Pace { counter_growth: 5_000_000, ..Pace::default() };
    let world = World::new(Blueprint { pace, ..Blueprint::default() });
    let (alice, bob) = (world.pilot(), world.pilot());
    // Bob's deposit leaves something in the vault for a second refund to take.
    bob.stake(WATER, 20, u64::MAX).ok();
    let spare = alice.new_counter(WATER);

    for first in 0..3 {
        let (stake, mints) = alice.new_counters(WATER, 1);
        alice.log_in(alice.login(mints[0], at(first as i32, 0))).ok();
        world.chain.advance(days(90));
        alice.log_out().ok();
        world.chain.advance(days(1));
        let ways = [
            alice.unstake_by_burn(stake, mints[0]),
            alice.unstake_by_level(stake, mints[0]),
            alice.unstake_by_time(stake),
            alice.unstake_by_burn(stake, spare),
        ];
        let revive = Call {
            instructions: vec![transfer(&alice.key(), &stake, 10_000_000)],
            ..ways[0].clone()
        };
        for second in &ways {
            ways[first].clone().then(second.clone()).refused(Anchor::AccountNotInitialized);
            let revived = ways[first].clone().then(revive.clone()).then(second.clone());
            revived.refused(Anchor::AccountOwnedByWrongProgram);
        }
        ways[first].ok();
        ways.iter().for_each(|second| second.refused(Anchor::AccountNotInitialized));
        assert_eq!(lp_of(&alice, WATER), 24 * UNIT);
    }
    assert_eq!(world.chain.tokens_in(address::vault(WATER)), 21 * UNIT);
}

#[test]
fn a_stake_returned_before_its_counters_are_minted_owes_only_them() {
    let world = World::default();
    let alice = world.pilot();
    let (spare, stake) = (alice.new_counter(WATER), alice.next_stake());
    alice.stake(WATER, 2, u64::MAX).ok();
    world.chain.advance(days(90));
    alice.unstake_by_time(stake).ok();
    alice.unstake_by_time(stake).refused(Refusal::StakeReturned);
    alice.unstake_by_burn(stake, spare).refused(Refusal::StakeReturned);

    world.mint_counter(stake, 0).ok();
    world.mint_counter(stake, 1).ok();
    assert!(!world.chain.exists(stake));
    assert_eq!(lp_of(&alice, WATER), 24 * UNIT);
}

#[test]
fn a_refund_comes_from_its_own_vault_and_goes_to_its_depositor() {
    let world = World::default();
    let (alice, bob, water, earth) =
        (world.pilot(), world.pilot(), &world.pool(WATER).lp, &world.pool(EARTH).lp);
    let stake = alice.new_counters(WATER, 1).0;
    bob.stake(EARTH, 1, UNIT).ok();
    world.chain.advance(days(90));
    let refund = || alice.unstake_by_time(stake);
    bob.unstake_by_time(stake).refused(Refusal::NotDepositor);
    refund()
        .swap(water.account(alice.key()), water.account(bob.key()))
        .refused(Refusal::NotDepositor);
    let other_vault = || refund().swap(address::vault(WATER), address::vault(EARTH));
    other_vault().refused(Shared::WrongAddress);
    let all_earth = other_vault().swap(water.address, earth.address);
    all_earth
        .swap(water.account(alice.key()), earth.account(alice.key()))
        .refused(Refusal::WrongMint);
}
