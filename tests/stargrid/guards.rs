//! What must hold for every instruction alike.

use trine_harness::SOL;

use crate::scenes::*;

/// One call that would succeed for each instruction that needs Alice's signature and her account.
fn alices_calls(alice: &Pilot, bob: &Pilot) -> Vec<Call> {
    vec![
        alice.stake(WATER, 1, UNIT),
        alice.prepay_en(200, 7),
        alice.choose_planet(at(0, 0)),
        alice.withdraw(WATER),
        alice.walk(&[at(0, 2)]),
        alice.jump(at(0, 0)),
        alice.found_planet(at(0, 1), NO_LIMIT),
        alice.mark(at(0, 1)),
        alice.set_trust(bob.key(), true),
        alice.attack(bob),
        alice.log_out(),
        alice.reclaim(alice.counter_mint()),
    ]
}

fn scene() -> (World, Pilot, Pilot) {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 25));
    alice.walk(&[at(0, 1)]).ok();
    alice.wait();
    (world, alice, bob)
}

#[test]
fn nobody_else_can_act_for_a_wallet() {
    let (world, alice, bob) = scene();
    let (mallory, spare) = (world.pilot(), alice.new_counter(WATER));
    let mut calls = alices_calls(&alice, &bob);
    calls.push(alice.log_in(alice.login(spare, at(7, 7))));
    for call in calls {
        call.clone().unsigned_by(&mallory.wallet).refused(Anchor::AccountNotSigner);
        // An account that Anchor creates at the signer's seeds is checked before the player.
        let reason = call.by(&mallory.wallet).send().reason().unwrap();
        assert!(["WrongPlayer", "ConstraintSeeds"].contains(&reason.as_str()), "{reason}");
    }
    let own_stake =
        mallory.stake(WATER, 1, UNIT).swap(mallory.next_stake(), address::stake(mallory.key(), 2));
    own_stake.swap(mallory.account(), alice.account()).refused(Refusal::WrongPlayer);
    let own_attack =
        alice.attack(&bob).swap(address::attack(alice.key()), address::attack(mallory.key()));
    own_attack.by(&mallory.wallet).refused(Refusal::WrongPlayer);

    let stake = address::stake(alice.key(), 1);
    let others = [
        world.newcomer().create_driver(),
        alice.improve(spare, Attribute::Move),
        alice.expire_role(spare),
        alice.unstake_by_burn(stake, spare),
        alice.unstake_by_level(stake, spare),
        alice.unstake_by_time(stake),
    ];
    for call in others {
        call.unsigned_by(&mallory.wallet).refused(Anchor::AccountNotSigner);
    }
}

#[test]
fn a_copy_of_a_game_account_under_another_program_is_refused() {
    let (world, alice, bob) = scene();
    let typed = [
        world.game.config,
        address::books(),
        alice.account(),
        bob.account(),
        address::counter(alice.counter_mint()),
    ];
    let mut tried = 0;
    for call in alices_calls(&alice, &bob) {
        for account in typed {
            if call.instructions[0].accounts.iter().any(|meta| meta.pubkey == account) {
                call.clone()
                    .swap(account, world.chain.lookalike(account))
                    .refused(Anchor::AccountOwnedByWrongProgram);
                tried += 1;
            }
        }
    }
    assert!(tried > 30);
}

#[test]
fn a_pause_stops_new_commitments_and_no_way_out() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 25));
    let (carol, stake) = (world.pilot(), alice.next_stake());
    let spare = carol.new_counter(WATER);
    alice.stake(EARTH, 1, UNIT).ok();
    alice.attack(&bob).ok();
    world.game.pause(true);

    let commitments = [
        world.newcomer().create_driver(),
        carol.stake(WATER, 1, UNIT),
        carol.log_in(carol.login(spare, at(7, 7))),
        bob.prepay_en(200, 7),
        bob.found_planet(at(1, 0), NO_LIMIT),
        bob.mark(at(1, 0)),
        bob.attack(&alice),
    ];
    commitments.iter().for_each(|call| call.refused(Shared::Paused));

    world.reveal_attack(alice.key()).ok();
    world.mint_counter(stake, 0).ok();
    alice.unstake_by_burn(stake, address::counter_mint(stake, 0)).ok();
    world.begin(20);
    alice.settle().then(alice.withdraw(WATER)).ok();
    alice.log_out().ok();
    bob.log_out().ok();
    world.begin(91);
    bob.unstake_by_time(address::stake(bob.key(), 0)).ok();
}

#[test]
fn lamports_sent_to_a_future_address_block_nothing() {
    let bare = Bare::new(raiding(Randomness::Drand, 25));
    let chain = bare.chain.clone();
    let fund = |addresses: &[Pubkey]| {
        addresses.iter().for_each(|&address| chain.airdrop(address, SOL / 1_000))
    };
    let nft_of = |mint, owner| {
        [
            mint,
            nft::token_address(mint, owner),
            nft::metadata_address(mint),
            nft::edition_address(mint),
        ]
    };
    fund(&[bare.game.config, address::books(), address::ledger()]);
    for element in Element::ALL {
        fund(&nft_of(address::token(element), chain.studio().key()));
        fund(&[address::vault(element)]);
    }
    let world = bare.open();

    let (alice, bob) = (world.newcomer(), settler(&world, WATER, at(1, 0)));
    let stake = address::stake(alice.key(), 0);
    let mint = address::counter_mint(stake, 0);
    fund(&nft_of(address::driver_mint(alice.key()), alice.key()));
    fund(&nft_of(mint, alice.key()));
    fund(&[alice.account(), stake, address::counter(mint), address::escrow(mint)]);
    fund(&[address::cell(at(0, 0)), address::cell(at(0, 1))]);
    fund(&[address::trust(alice.key(), bob.key()), address::attack(alice.key())]);

    alice.create_driver().ok();
    world.equip(&alice);
    alice.log_in(alice.login(alice.new_counter(WATER), at(0, 0))).ok();
    produce_until(&world, &[&alice], 6);
    world.reveal_role(mint).ok();
    alice.walk(&[at(0, 1)]).then(alice.attack(&bob)).ok();
    alice.set_trust(bob.key(), true).ok();
}

#[test]
fn the_fields_that_clients_filter_by_stay_where_the_docs_say() {
    let (world, alice, bob) = scene();
    let (mint, stake, far) = (alice.counter_mint(), alice.next_stake(), at(-33, 64));
    let carol = settler(&world, EARTH, far);
    alice.stake(WATER, 1, UNIT).ok();
    alice.set_trust(bob.key(), true).ok();
    alice.attack(&bob).ok();
    let (first, second) = stargrid::Trust::pair(alice.key(), bob.key());
    let fields: [(Pubkey, usize, &[u8]); 9] = [
        (address::cell(far), 9, &[254, 255, 2, 0]),
        (address::cell(far), 21, &[carol.key().to_bytes(); 3].concat()),
        (alice.account(), 9, &alice.key().to_bytes()),
        (alice.account(), 73, &mint.to_bytes()),
        (address::counter(mint), 9, &[mint.to_bytes(), alice.key().to_bytes()].concat()),
        (address::counter(mint), 113, &[WATER as u8, Role::Raider as u8]),
        (stake, 9, &[alice.key().as_ref(), &[1]].concat()),
        (address::trust(first, second), 9, &[first.to_bytes(), second.to_bytes()].concat()),
        (address::attack(alice.key()), 9, &[alice.key().to_bytes(), bob.key().to_bytes()].concat()),
    ];
    for (account, offset, bytes) in fields {
        let data = world.chain.account(account).unwrap().data;
        assert_eq!((data[8], &data[offset..offset + bytes.len()]), (1, bytes));
    }
}
