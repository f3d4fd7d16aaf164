use stargrid::{AttackSettled, EarningsWithdrawn};

use crate::scenes::*;

/// Alice has struck a blow that will defeat Bob in period 6. He has seven more periods prepaid.
fn doomed(randomness: Randomness) -> (World, Pilot, Pilot) {
    let (world, alice, bob) = duel(raiding(randomness, 100));
    alice.attack(&bob).ok();
    (world, alice, bob)
}

#[test]
fn the_winner_gets_a_tenth_and_a_fifth_and_the_loser_keeps_four_fifths() {
    for randomness in Randomness::BOTH {
        let (world, alice, bob) = doomed(randomness);
        let mint = bob.counter_mint();
        world.reveal_attack(alice.key()).ok();

        let earnings: f64 = (1..=6)
            .map(|period| full_output(WATER, period, 9.5 + 0.5 * f64::from(period), 0.0))
            .sum();
        assert_eq!(alice.state().on_hold.fuel(WATER), world.fuel(WATER, 70));
        assert_close(alice.state().on_hold.water, 0.2 * earnings);
        assert_eq!(bob.state().on_hold.fuel(WATER), world.fuel(WATER, 560));
        assert_eq!(
            [6, 7].map(|period| world.burned(WATER, period)),
            [200, 100].map(|en| world.fuel(WATER, en))
        );
        assert_eq!(
            (bob.state().session, world.cell(at(1, 0)).unwrap().occupant),
            (None, Pubkey::default())
        );

        bob.reclaim(mint).ok();
        let login = bob.log_in(Login { landing: Landing::Planet, ..bob.login(mint, at(1, 0)) });
        world.chain.advance(hours(24) - 1);
        login.refused(Refusal::CounterResting);
        world.chain.advance(1);
        login.ok();
        assert_close(bob.withdraw(WATER).ok().event::<EarningsWithdrawn>().amount, 0.8 * earnings);
    }
}

#[test]
fn wounds_add_up_within_a_period_until_the_counter_falls() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 25));
    let mut damage = 0;
    while damage < 100_000 {
        assert!(bob.state().session.is_some());
        alice.wait().attack(&bob).ok();
        damage += world.reveal_attack(alice.key()).ok().event::<AttackSettled>().blow.damage_milli;
    }
    assert_eq!(bob.state().session, None);
}

#[test]
fn a_defeat_is_the_same_whoever_settles_it_and_however_late() {
    let outcome = |delay: i64, by_loser: bool| {
        let (world, alice, bob) = doomed(Randomness::Drand);
        let (settle, mint) = (world.reveal_attack(alice.key()), bob.counter_mint());
        if delay > 0 {
            world.change_settings(|settings| settings.base_damage = 1);
        }
        world.chain.advance(delay);
        let settle = if by_loser { settle.by(&bob.wallet) } else { settle };
        let AttackSettled { blow, spoils, receipt, .. } = settle.ok().event();
        world.begin(40);
        let balances = [&alice, &bob].map(|pilot| {
            pilot.settle().ok();
            (pilot.state().earned, pilot.state().on_hold, pilot.state().driver_size)
        });
        (blow, spoils, receipt, balances, world.counter(mint).state.size)
    };
    let at_once = outcome(0, false);
    assert_eq!(outcome(days(2), true), at_once);
    assert_eq!(outcome(days(20), false), at_once);
}

#[test]
fn a_late_defeat_leaves_the_totals_of_begun_periods_as_they_were() {
    let (world, alice, _) = doomed(Randomness::Drand);
    world.begin(8);
    world.reveal_attack(alice.key()).ok();
    assert_eq!(
        [8, 9].map(|period| world.burned(WATER, period)),
        [200, 100].map(|en| world.fuel(WATER, en))
    );
}

#[test]
fn a_loser_cannot_block_the_defeat_with_closed_or_frozen_accounts() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 100));
    let mint = bob.counter_mint();
    bob.walk(&[at(0, 1)]).ok();
    alice.attack(&bob).ok();
    world.chain.mint(mint).close(&bob.wallet);
    world.token(WATER).close(&bob.wallet);
    world.blight.freeze(bob.key());

    let owed = bob.wallet.lamports() + world.chain.lamports(address::cell(at(0, 1)));
    world.reveal_attack(alice.key()).ok();
    assert_eq!((bob.wallet.lamports(), world.counter(mint).held_for), (owed, bob.key()));
}

#[test]
fn on_hold_tokens_burn_but_never_reach_a_wallet() {
    let (world, alice, bob) = doomed(Randomness::Drand);
    let bobs = bob.counter_mint();
    world.reveal_attack(alice.key()).ok();
    let tokens = [&world.blight, &world.bdark, world.token(WATER), world.token(EARTH)];
    let earths = [&alice, &bob].map(|pilot| pilot.new_counter(EARTH));
    bob.reclaim(bobs).ok();
    alice.wait().log_out().ok();
    world.begin(8);
    for pilot in [&alice, &bob] {
        pilot.withdraw(WATER).ok();
    }
    let holdings = || {
        tokens.map(|token| (token.supply(), token.balance(alice.key()), token.balance(bob.key())))
    };

    // Every way to move an on-hold balance: into a prepayment, back out, and through an exit.
    for (q, pilot, earth) in [(3, &alice, earths[0]), (4, &bob, earths[1])] {
        let (mut before, hold) = (holdings(), pilot.state().on_hold);
        assert!(hold.blight > 0 && hold.earth > 0);
        let withdrawals = Element::ALL.map(|element| pilot.withdraw(element));
        for plan in [None, Some((10, 1)), Some((500, 7))] {
            match plan {
                None => pilot.log_in(pilot.login(earth, at(q, 3))).ok(),
                Some((en, periods)) => pilot.prepay_en(en, periods).ok(),
            };
            withdrawals.iter().for_each(|call| call.refused(Refusal::NothingToWithdraw));
            let after = holdings();
            assert!(
                after
                    .iter()
                    .zip(before)
                    .all(|(now, was)| now.0 <= was.0 && now.1 <= was.1 && now.2 <= was.2)
            );
            before = after;
        }
        pilot.wait().log_out().ok();
        withdrawals.iter().for_each(|call| call.refused(Refusal::NothingToWithdraw));
        assert_eq!(holdings(), before);
        assert!(pilot.state().on_hold.water > 0);
    }
}
