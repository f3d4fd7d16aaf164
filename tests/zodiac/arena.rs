use base64::prelude::{BASE64_STANDARD, Engine};
use trine_harness::{Account, Game};
use trine_rules::zodiac::arena::duel;

use crate::prelude::*;

#[test]
fn each_field_takes_its_band_of_attack() {
    let world = World::default();
    let alice = world.actor();
    let mint = alice.hatch_card();
    let rows = [
        (49_999, None),
        (50_000, Some(Primary)),
        (999_999, Some(Primary)),
        (1_000_000, Some(Intermediate)),
        (9_999_999, Some(Intermediate)),
        (10_000_000, Some(Senior)),
        (99_999_999, Some(Senior)),
        (100_000_000, Some(Master)),
        (1_843_200_000, Some(Master)),
    ];
    for (attack_milli, fitting) in rows {
        world.set_stats(mint, Stats { attack_milli, level: 9, ..stats(12, Grade::Gold, 0) });
        for kind in FieldKind::ALL {
            if kind != Willful && Some(kind) != fitting {
                alice.join(mint, kind).refused(Error::OutOfBand);
                continue;
            }
            alice.join(mint, kind).ok();
            assert!(!alice.holds(mint));
            world.chain.advance(hours(6));
            alice.leave(mint).ok();
            world.chain.advance(hours(2));
        }
    }
    assert!(alice.holds(mint));
}

#[test]
fn in_every_field_the_winner_gains_12_percent_of_the_loser_who_loses_10() {
    let world = World::default();
    let [alice, bob] = world.actors();
    let mut challenger_wins = 0;
    for (kind, unit) in
        [(Primary, 1), (Intermediate, 10), (Senior, 100), (Master, 1_000), (Willful, 1)]
    {
        let [a, b] = [(&alice, 500), (&bob, 400)].map(|(actor, attack)| {
            let mint = actor.card_with(Stats { level: 9, ..stats(12, Grade::Gold, attack * unit) });
            actor.join(mint, kind).ok();
            mint
        });
        let (mst, fund) = (alice.mst(), world.books().mst.recycling);
        alice.challenge(a).ok();
        world.assert_solvent();
        let fight = world.fight(a).fight.unwrap();
        let expected = if fight.duel.challenger_won { [548, 360] } else { [450, 460] };
        assert_eq!(
            [a, b].map(|mint| world.attack(mint)),
            expected.map(|attack| attack * unit * 1_000)
        );
        assert_eq!((fight.opponent_mint, fight.opponent_owner), (b, bob.key()));
        assert_eq!((mst - alice.mst(), world.books().mst.recycling - fund), (10 * MST, 2 * MST));
        challenger_wins += usize::from(fight.duel.challenger_won);
    }
    assert!((1..5).contains(&challenger_wins), "this seed must show both results");
    world.assert_solvent();
}

#[test]
fn a_fight_can_be_checked_from_its_event_under_either_provider() {
    for randomness in Randomness::BOTH {
        let world = World::new(Plan { randomness, ..Plan::default() });
        let [alice, bob] = world.actors();
        let [a, b] = seat(Willful, [(&alice, 7_190), (&bob, 7_190)]);
        let lamports = alice.wallet.lamports();
        let fee = alice.challenge(a).ok().fee;
        world.chain.advance(60);
        world.settle_fight(a).refused(Error::DrawNotFulfilled);
        world.reveal(a);

        let logs = world.find_opponent(a).ok().logs.clone();
        let returned = BASE64_STANDARD.encode([&[1], b.as_ref()].concat());
        assert!(logs.contains(&format!("Program return: {} {returned}", zodiac::ID)), "{logs:?}");
        world.settle_against(a, None).refused(Error::WrongOpponent);
        world.settle_against(a, Some(a)).refused(ErrorCode::ConstraintDuplicateMutableAccount);

        let settled = world.fight(a);
        let (fought, mut dice) =
            (settled.fight.unwrap().duel, settled.receipt.dice(&zodiac::ID, b"fight"));
        assert!(settled.search.replay(&settled.bout, &mut dice));
        assert_eq!(
            duel(fought.challenger_before, fought.opponent_before, &settled.formula, &mut dice),
            fought
        );
        assert_eq!(
            world.attack(a).max(world.attack(b)),
            7_200_000,
            "the winner stops at the ceiling"
        );
        assert_eq!(alice.wallet.lamports(), lamports - fee);
    }
}

#[test]
fn with_nobody_to_attack_there_is_no_cooldown_and_the_fee_is_claimable() {
    let world = World::default();
    let [alice, bob] = world.actors();
    let [a, own, b] = seat(Willful, [(&alice, 100), (&alice, 100), (&bob, 100)]);
    bob.shield(b).refused(Error::MissingProp);
    bob.with(Prop::WarFreeCard).shield(b).ok();
    bob.with(Prop::WarFreeCard).shield(b).refused(Error::AlreadyShielded);
    let mst = alice.mst();
    for _ in 0..2 {
        alice.challenge(a).ok();
        world.reveal(a);
        world.settle_against(a, Some(own)).refused(Error::WrongOpponent);
        assert_eq!(world.fight(a).fight, None);
        world.chain.advance(days(30));
    }
    alice.challenge(a).ok();
    world.fight(a);
    alice.challenge(a).ok();
    world.fight(a);
    alice.claim_credit(Mst).ok();
    assert_eq!((alice.mst(), world.attack(a)), (mst, 100_000));
    world.assert_solvent();
}

#[test]
fn a_shield_lasts_until_its_card_attacks_or_leaves() {
    let world = World::default();
    let [alice, bob] = world.actors();
    let [a, b] = seat(Willful, [(&alice, 100), (&bob, 100)]);
    let alice_finds_bob = || {
        world.chain.advance(hours(6));
        alice.challenge(a).ok();
        world.fight(a).fight.is_some()
    };
    bob.with(Prop::WarFreeCard).shield(b).ok();
    assert!(!alice_finds_bob());
    bob.challenge(b).ok();
    world.fight(b);
    assert!(alice_finds_bob());

    bob.with(Prop::WarFreeCard).shield(b).ok();
    bob.leave(b).ok();
    world.chain.advance(hours(2));
    bob.join(b, Willful).ok();
    assert!(alice_finds_bob());

    // A shield raised while the card's own challenge is unsettled outlasts that challenge.
    bob.challenge(b).ok();
    bob.with(Prop::WarFreeCard).shield(b).ok();
    world.fight(b);
    assert!(!alice_finds_bob());
}

#[test]
fn a_challenge_that_finds_nobody_uses_up_no_shield() {
    for raises_another in [false, true] {
        let world = World::default();
        let [alice, bob] = world.actors();
        let b = bob.dragon(100);
        let [a] = seat(Willful, [(&alice, 100)]);
        alice.with(Prop::WarFreeCard).shield(a).ok();
        alice.with(Prop::WarFreeCard).challenge(a).ok();
        bob.join(b, Willful).ok();
        bob.challenge(b).ok();
        if raises_another {
            alice.shield(a).ok();
        }
        assert_eq!(world.fight(a).fight, None);
        assert_eq!(world.fight(b).fight, None, "a challenge made in the meantime sees the shield");
        bob.challenge(b).ok();
        assert_eq!(world.fight(b).fight, None, "and so does a later one");
        assert_eq!(alice.purse().props[Prop::WarFreeCard as usize], 1);
        alice.shield(a).refused(Error::AlreadyShielded);
    }
}

/// Alice has fought Bob. Returns when her cooldown ends.
fn after_a_fight() -> (World, [Actor; 2], [Pubkey; 2], i64) {
    let world = World::default();
    let [alice, bob] = world.actors();
    let [a, b] = seat(Willful, [(&alice, 100), (&bob, 100)]);
    alice.challenge(a).ok();
    alice.challenge(a).refused(Error::ChallengePending);
    alice.leave(a).refused(Error::ChallengePending);
    let due_at = world.challenge(a).draw.ready_at;
    // The cooldown runs from the draw, however late the fight is settled.
    world.chain.advance(minutes(20));
    world.fight(a);
    (world, [alice, bob], [a, b], due_at + hours(1))
}

#[test]
fn a_challenger_can_neither_attack_nor_be_attacked_for_an_hour() {
    for offset in [-1, 0, 1] {
        let (world, [alice, bob], [a, b], cooled_at) = after_a_fight();
        world.chain.advance_to(cooled_at + offset);
        bob.challenge(b).ok();
        let again = alice.challenge(a);
        if offset < 0 {
            again.refused(Error::Cooling)
        } else {
            drop(again.ok())
        }
        assert_eq!(world.fight(b).fight.is_some(), offset >= 0);
    }
}

#[test]
fn an_attacker_may_leave_10_minutes_after_cooling_and_others_6_hours_after_joining() {
    for late in [0, 1] {
        let (world, [alice, bob], [a, b], cooled_at) = after_a_fight();
        let joined_at = world.books().mine.pool.accrued_to - minutes(20);
        for (actor, mint, deadline) in
            [(&alice, a, cooled_at + minutes(10)), (&bob, b, joined_at + hours(6))]
        {
            world.chain.advance_to(deadline - 1);
            actor.leave(mint).refused(Error::LeaveTooSoon);
            world.chain.advance(1 + late);
            actor.leave(mint).ok();
            assert!(actor.holds(mint));
        }
        assert_eq!(world.field(Willful).cards, 0);
    }
}

#[test]
fn rejoining_takes_2_hours_even_in_another_wallet_and_reuses_the_seat() {
    let world = World::default();
    let mut actors: [Actor; 2] = world.actors();
    let [mint] = seat(Willful, [(&actors[0], 100)]);
    for late in [0, 1] {
        let [from, to] = &actors;
        world.chain.advance(hours(6));
        let both = [from.leave(mint), from.join(mint, Primary)].map(|call| call.instruction);
        from.wallet.send(&both).refused(Error::RejoinTooSoon);
        from.leave(mint).ok();
        nft::transfer(&from.wallet, mint, to.key()).ok();
        world.chain.advance(hours(2) - 1);
        to.join(mint, Willful).refused(Error::RejoinTooSoon);
        world.chain.advance(1 + late);
        to.join(mint, Willful).ok();
        actors.reverse();
    }
    assert_eq!(world.seats(Willful).len(), 1);
}

#[test]
fn a_card_pushed_out_of_its_band_sits_out_and_may_move_at_once() {
    let world = World::default();
    let [alice, bob, carol] = world.actors();
    let late = carol.dragon(500);
    let [a, b] = seat(Primary, [(&alice, 990), (&bob, 990)]);
    alice.challenge(a).ok();
    let won = world.fight(a).fight.unwrap().duel.challenger_won;
    let ((winner, strong), (loser, weak)) =
        if won { ((&alice, a), (&bob, b)) } else { ((&bob, b), (&alice, a)) };
    assert_eq!(world.attack(strong), 1_108_800);

    loser.with(Prop::WarFreeCard).shield(weak).ok();
    world.chain.advance(hours(1));
    winner.challenge(strong).refused(Error::OutOfBand);
    carol.join(late, Primary).ok();
    carol.challenge(late).ok();
    assert_eq!(world.fight(late).fight, None);

    loser.leave(weak).refused(Error::LeaveTooSoon);
    winner.leave(strong).ok();
    winner.join(strong, Primary).refused(Error::OutOfBand);
    winner.join(strong, Intermediate).ok();
}

#[test]
fn a_card_is_in_one_place_at_a_time() {
    let world = World::default();
    let alice = world.actor();
    let mint = alice.dragon(100);
    alice.with(Prop::WarFreeCard).with(Prop::HappyWater);
    for call in [
        alice.challenge(mint),
        alice.shield(mint),
        alice.leave(mint),
        world.apply_boosts(mint),
        world.finish_leaving(mint),
    ] {
        call.refused(Error::NotInField);
    }
    alice.join(mint, Primary).ok();
    for call in [
        alice.join(mint, Willful),
        alice.list(mint, priced(MST)),
        alice.recycle(mint, Payout::default()),
    ] {
        call.refused(Error::CardInField);
    }
    alice.delist(mint).refused(Error::NotListed);
    world.finish_leaving(mint).refused(Error::NotLeaving);
    world.apply_boosts(mint).refused(Error::NothingWaiting);
    world.chain.advance(hours(6));
    for call in [
        alice.challenge(mint),
        alice.shield(mint),
        alice.leave(mint),
        alice.drink(mint),
        alice.upgrade(mint, u64::MAX),
    ] {
        call.swap(seeds::field(Primary), seeds::field(Willful)).refused(Error::WrongField);
    }
    alice.drink(mint).swap(seeds::field(Primary), zodiac::ID).refused(Error::WrongField);
}

#[test]
fn a_challenger_cannot_stall_the_field_by_what_it_does_to_its_wallet() {
    let world = World::default();
    let [alice, bob, carol] = world.actors();
    let [a, b, _] = seat(Willful, [(&alice, 100), (&bob, 100), (&carol, 100)]);
    alice.challenge(a).ok();
    bob.challenge(b).ok();
    world.mst.close(&alice.wallet);
    world.chain.set_account(alice.key(), Account::default());
    // Bob deploys a program at his wallet's address.
    world.chain.set_account(bob.key(), world.chain.account(anchor_spl::metadata::ID).unwrap());
    assert!(world.fight(a).fight.is_some() && world.fight(b).fight.is_some());
}

#[test]
fn a_field_that_a_dead_provider_has_stalled_goes_on_under_a_new_one() {
    let world = World::new(Plan { randomness: Randomness::Switchboard, ..Plan::default() });
    let [alice, bob] = world.actors();
    let [a, b] = seat(Willful, [(&alice, 100), (&bob, 100)]);
    alice.challenge(a).ok();
    let stalled_at = world.chain.now();
    world.chain.advance(hours(6));
    bob.leave(b).ok();

    let mut revived = world.clone();
    revived.game = Game::new(&world.chain, zodiac::ID, Randomness::Drand);
    revived.retune(Tuning::default());
    let relocate = [world.game.move_draw(seeds::challenge(&a), revived.game.provider)];
    world.chain.advance_to(stalled_at + days(7) - 1);
    bob.wallet.send(&relocate).refused(Error::DrawCannotMove);
    world.chain.advance(1);
    bob.wallet.send(&relocate).ok();
    assert_eq!(revived.fight(a).fight.unwrap().opponent_mint, b);
    revived.finish_leaving(b).ok();
    assert!(bob.holds(b));
}
