use anchor_lang::solana_program::system_instruction::transfer;
use stargrid::{CounterMinted, LiquidityStaked};

use crate::scenes::*;

#[test]
fn a_wallet_has_one_driver_which_it_cannot_move_or_burn() {
    let world = World::default();
    let (alice, bob) = (world.pilot(), world.pilot());
    let driver = address::driver_mint(alice.key());
    let metadata = nft::metadata(&world.chain, driver);
    assert_eq!(metadata.name, "Driver #1");
    assert!(metadata.collection.is_some_and(|it| it.verified && it.key == world.game.collection));
    assert_eq!(alice.state().driver_size, 10_000_000);

    nft::transfer(&alice.wallet, driver, bob.key()).failed_with("frozen");
    nft::burn(&alice.wallet, driver).failed_with("frozen");
    assert!(nft::is_held_by(&world.chain, driver, alice.key()));
    alice.create_driver().send().failed_with(IN_USE);
}

#[test]
fn a_stake_buys_a_tradable_counter_with_the_manuals_attributes() {
    let world = World::default();
    let (alice, bob) = (world.pilot(), world.pilot());
    let (stake, lp) = (alice.next_stake(), &world.pool(EARTH).lp);
    let staked: LiquidityStaked = alice.stake(EARTH, 1, UNIT).ok().event();
    assert_eq!((staked.lp, staked.unlocks_at), (UNIT, world.chain.now() + days(90)));
    assert_eq!((lp.balance(alice.key()), world.books().staked.earth), (24 * UNIT, UNIT));
    assert_eq!(world.chain.tokens_in(address::vault(EARTH)), UNIT);

    let mint = world.mint_counter(stake, 0).ok().event::<CounterMinted>().mint;
    let metadata = nft::metadata(&world.chain, mint);
    assert_eq!(metadata.name, "EARTH Counter #1");
    assert!(metadata.collection.is_some_and(|it| it.verified && it.key == world.game.collection));
    let counter = world.counter(mint).state;
    assert_eq!(
        (counter.size, counter.level(&Pace::default()), counter.role),
        (10_000_000, 0, Role::Blank)
    );
    assert_eq!((counter.move_points, counter.defence, counter.luck, counter.attack), (1, 1, 1, 0));
    assert_eq!(counter.health_milli(0), 100_000);

    nft::transfer(&alice.wallet, mint, bob.key()).ok();
    alice.log_in(alice.login(mint, at(0, 0))).refused(Shared::NotNftHolder);
    bob.log_in(bob.login(mint, at(0, 0))).ok();
}

#[test]
fn twenty_counters_are_paid_for_at_once_and_minted_two_a_transaction() {
    let world = World::default();
    let alice = world.pilot();
    let stake = alice.next_stake();
    alice.stake(WATER, 0, u64::MAX).refused(Refusal::BadCounterCount);
    alice.stake(WATER, 21, u64::MAX).refused(Refusal::BadCounterCount);
    alice.stake(WATER, 20, 20 * UNIT).ok();
    alice.stake(WATER, 6, u64::MAX).refused(Refusal::ShortOfLp);

    world.mint_counter(stake, 1).refused(Refusal::WrongCounter);
    for index in (0..20).step_by(2) {
        assert!(world.stake(stake).minting);
        world.mint_counter(stake, index).then(world.mint_counter(stake, index + 1)).ok();
    }
    assert!(!world.stake(stake).minting);
    world.mint_counter(stake, 20).refused(Refusal::NothingToMint);
    let last = address::counter_mint(stake, 19);
    assert!(nft::is_held_by(&world.chain, last, alice.key()));
    assert_eq!(nft::metadata(&world.chain, last).name, "WATER Counter #20");
}

#[test]
fn the_minter_is_repaid_and_the_depositor_gets_the_change() {
    let world = World::default();
    let (alice, keeper) = (world.pilot(), &world.game.keeper);
    let stake = alice.next_stake();
    alice.stake(WATER, 1, UNIT).ok();
    world.mint_counter(stake, 0).swap(alice.key(), keeper.key()).refused(Refusal::NotDepositor);

    let before = (keeper.lamports(), alice.wallet.lamports());
    let fee = world.mint_counter(stake, 0).ok().fee;
    assert_eq!(keeper.lamports(), before.0 - fee);
    assert!(alice.wallet.lamports() > before.1);
    let account = world.chain.account(stake).unwrap();
    assert_eq!(account.lamports, world.chain.rent(account.data.len()));
}

#[test]
fn a_depositor_who_empties_the_wallet_still_gets_the_counter() {
    let world = World::default();
    let (alice, keeper) = (world.pilot(), &world.game.keeper);
    let stake = alice.next_stake();
    alice.stake(WATER, 1, UNIT).ok();
    let drain = transfer(&alice.key(), &keeper.key(), alice.wallet.lamports());
    keeper.send_with(&[drain], &[&alice.wallet]).ok();
    let before = keeper.lamports();

    let fee = world.mint_counter(stake, 0).ok().fee;
    assert!(nft::is_held_by(&world.chain, address::counter_mint(stake, 0), alice.key()));
    assert_eq!(keeper.lamports(), before - fee);
}

#[test]
fn a_raised_stake_never_passes_the_signed_limit_nor_changes_an_old_stake() {
    let world = World::default();
    let alice = world.pilot();
    let (old, mints) = alice.new_counters(WATER, 1);
    let signed = alice.stake(WATER, 2, 2 * UNIT);
    world.change_settings(|settings| settings.counter_stake.water = UNIT + 1);
    signed.refused(Shared::PriceAboveLimit);
    alice.unstake_by_burn(old, mints[0]).ok();
    assert_eq!(world.pool(WATER).lp.balance(alice.key()), 25 * UNIT);
}

#[test]
fn the_stable_coin_buys_a_counter_in_one_transaction_and_comes_back_as_liquidity() {
    let world = World::default();
    let (alice, pool) = (world.newcomer(), world.pool(WATER));
    alice.create_driver().ok();
    world.stable.give(alice.key(), world.stable.units(1_000));
    pool.lp.open(alice.key());
    pool.token.open(alice.key());

    // A Counter is a thousandth of a pool that is worth 100,000.
    let buy = |whole| {
        pool.deposit_stable(&alice.wallet, world.stable.units(whole), UNIT)
            .then(alice.stake(WATER, 1, UNIT))
    };
    let stake = alice.next_stake();
    buy(99).send().failed_with("slippage");
    buy(101).ok();
    world.mint_counter(stake, 0).ok();

    alice.unstake_by_burn(stake, address::counter_mint(stake, 0)).ok();
    pool.remove_liquidity(&alice.wallet, UNIT).ok();
    assert!(pool.token.balance(alice.key()) > pool.token.units(645));
    assert!(world.stable.balance(alice.key()) >= world.stable.units(899 + 50));
}

#[test]
fn a_counter_costs_more_as_its_token_rises() {
    let world = World::default();
    let (trader, pool) = (world.pilot(), world.pool(EARTH));
    // The least whole amount of the stable coin with which a wallet with no LP gets a Counter.
    let price = || {
        let alice = world.newcomer();
        alice.create_driver().ok();
        world.stable.give(alice.key(), world.stable.units(1_000));
        pool.lp.open(alice.key());
        let stake = alice.next_stake();
        let buy = |whole: &u64| {
            let deposit = pool.deposit_stable(&alice.wallet, world.stable.units(*whole), 1);
            deposit.then(alice.stake(EARTH, 1, UNIT)).send()
        };
        let is_enough = |whole: &u64| buy(whole).code() != Some(Refusal::ShortOfLp.into());
        let price = (90..250).step_by(5).find(is_enough).unwrap();
        world.mint_counter(stake, 0).ok();
        assert!(nft::is_held_by(&world.chain, address::counter_mint(stake, 0), alice.key()));
        price
    };
    assert_eq!(price(), 105);
    // Doubling the pool's stable coin makes EARTH four times as dear, and its LP token twice.
    world.stable.give(trader.key(), world.stable.units(50_000));
    pool.buy(&trader.wallet, world.stable.units(50_000)).ok();
    assert_eq!(price(), 205);
}

#[test]
fn only_the_elements_own_lp_token_and_vault_will_do() {
    let world = World::default();
    let (alice, water, earth) = (world.pilot(), &world.pool(WATER).lp, &world.pool(EARTH).lp);
    let stake = || alice.stake(WATER, 1, UNIT);
    stake().swap(water.address, earth.address).refused(Refusal::WrongMint);
    stake().swap(address::vault(WATER), water.account(alice.key())).refused(Shared::WrongAddress);
    stake().swap(water.account(alice.key()), address::vault(WATER)).refused(Refusal::ShortOfLp);
    let bob = world.pilot();
    stake()
        .swap(water.account(alice.key()), water.account(bob.key()))
        .send()
        .failed_with("owner does not match");
}

#[test]
fn a_counter_and_its_mint_have_one_address_each_which_lamports_sent_ahead_do_not_block() {
    use stargrid::seeds::{COUNTER, COUNTER_MINT};
    let world = World::default();
    let alice = world.pilot();
    let stake = alice.next_stake();
    alice.stake(WATER, 2, u64::MAX).ok();
    let mint = address::counter_mint(stake, 0);
    let addresses = [
        (mint, vec![COUNTER_MINT, stake.as_ref(), &[0]]),
        (address::counter(mint), vec![COUNTER, mint.as_ref()]),
    ];
    for (address, seeds) in addresses {
        let other = trine_harness::with_lower_bump(&seeds, stargrid::ID);
        let misplaced = world.mint_counter(stake, 0).swap(address, other);
        misplaced.refused(anchor_lang::error::ErrorCode::ConstraintSeeds);
        world.chain.airdrop(address, 1_000_000);
    }
    world.mint_counter(stake, 0).ok();
    assert!(nft::is_held_by(&world.chain, mint, alice.key()));
    world.mint_counter(stake, 0).refused(Refusal::WrongCounter);
}
