use crate::scenes::*;

#[test]
fn logging_out_returns_the_counter_pays_begun_periods_and_holds_the_rest() {
    let world = World::default();
    let alice = settler(&world, WATER, at(0, 0));
    let (mint, wallet) = (alice.counter_mint(), alice.fuel_balance(WATER));
    world.begin(2);
    alice.log_out().ok();
    assert!(
        nft::is_held_by(&world.chain, mint, alice.key())
            && !world.chain.exists(address::escrow(mint))
    );
    assert_eq!(
        world.cell(at(0, 0)).map(|cell| (cell.occupant, cell.planet.unwrap().size)),
        Some((Pubkey::default(), 10_200_000))
    );
    assert_eq!(world.counter(mint).state.size, 11_000_000);
    assert_eq!(
        (alice.state().on_hold.fuel(WATER), alice.fuel_balance(WATER)),
        (world.fuel(WATER, 500), wallet)
    );
    assert_eq!(
        [2, 3, 7].map(|period| world.burned(WATER, period)),
        [world.fuel(WATER, 100), Fuel::NONE, Fuel::NONE]
    );

    let withdrawn = || alice.withdraw(WATER).ok().event::<stargrid::EarningsWithdrawn>().amount;
    assert_close(withdrawn(), full_output(WATER, 1, 10.0, 0.0));
    world.chain.advance_to(world.start_of(3) - 1);
    alice.withdraw(WATER).refused(Refusal::NothingToWithdraw);
    world.chain.advance(1);
    assert_close(withdrawn(), full_output(WATER, 2, 10.5, 0.0));
    world.begin(9);
    alice.settle().ok();
    alice.withdraw(WATER).refused(Refusal::NothingToWithdraw);
}

#[test]
fn logging_out_obeys_the_action_timer() {
    let world = World::default();
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(1, 0)));
    world.chain.advance(hours(1) - 1);
    alice.log_out().refused(Refusal::ActionNotReady);
    world.chain.advance(1);
    alice.log_out().ok();
    world.chain.advance(1);
    let again = bob.log_out();
    again.ok();
    again.refused(Refusal::NotLoggedIn);
}

#[test]
fn the_counter_and_the_wallet_both_rest_for_24_hours_even_after_a_sale() {
    let world = World::default();
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), world.pilot());
    let (tired, fresh) = (alice.counter_mint(), alice.new_counter(WATER));
    alice.wait().log_out().ok();
    nft::transfer(&alice.wallet, tired, bob.key()).ok();
    let (alices, bobs) =
        (alice.log_in(alice.login(fresh, at(1, 0))), bob.log_in(bob.login(tired, at(2, 0))));

    world.chain.advance(hours(24) - 1);
    alices.refused(Refusal::WalletResting);
    bobs.refused(Refusal::CounterResting);
    world.chain.advance(1);
    alices.ok();
    bobs.ok();
}

#[test]
fn anyone_can_log_a_counter_out_one_full_period_after_its_prepayment_ran_out() {
    let world = World::default();
    let [alice, bob, carol] = [0, 2, 4].map(|q| settler(&world, WATER, at(q, 0)));
    let mint = alice.counter_mint();
    alice.wait().walk(&[at(0, 1)]).ok();
    alice.reclaim(mint).refused(Refusal::CounterOnMap);
    world.chain.mint(mint).close(&alice.wallet);

    world.chain.advance_to(world.start_of(9) - 1);
    world.evict(alice.key()).refused(Refusal::NotIdle);
    world.chain.advance(1);
    world.evict(alice.key()).swap(alice.key(), bob.key()).refused(Refusal::WrongPlayer);
    let owed = alice.wallet.lamports() + world.chain.lamports(address::cell(at(0, 1)));
    world.evict(alice.key()).ok();
    assert_eq!((alice.wallet.lamports(), alice.state().driver_size), (owed, 13_500_000));
    world.chain.advance(1);
    world.evict(bob.key()).ok();
    carol.prepay_en(10, 1).ok();
    world.evict(carol.key()).refused(Refusal::NotIdle);

    for pilot in [&alice, &bob] {
        world.chain.mint(mint).open(pilot.key());
    }
    bob.reclaim(mint).refused(Shared::NotNftHolder);
    alice.reclaim(mint).ok();
    assert!(nft::is_held_by(&world.chain, mint, alice.key()));
    alice.reclaim(mint).refused(Shared::NotNftHolder);
}

#[test]
fn an_exit_cannot_take_another_counter_or_free_another_cell() {
    let world = World::default();
    let (alice, bob) = (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(5, 0)));
    alice.wait().walk(&[at(1, 0)]).ok();
    world.begin(2);
    let (own, theirs, exit) = (alice.counter_mint(), bob.counter_mint(), || alice.log_out());
    exit().swap(address::counter(own), address::counter(theirs)).refused(Refusal::WrongCounter);
    exit().swap(own, theirs).refused(Refusal::WrongCounter);
    exit().swap(address::escrow(own), address::escrow(theirs)).send().failed_with("Mint");
    for cell in [at(0, 0), at(1, 0)] {
        exit().swap(address::cell(cell), address::cell(at(5, 0))).refused(Refusal::WrongCell);
    }
}
