//! Draws that wait 30 real days, and eggs that are never incubated.

use trine_rules::time::TimeScale;

use crate::prelude::*;

#[test]
fn an_expired_challenge_is_called_off_in_turn_and_frees_its_field() {
    for randomness in Randomness::BOTH {
        let mut plan = Plan { randomness, ..Plan::default() };
        plan.launch.time_scale = TimeScale { factor: 60 };
        let world = World::new(plan);
        let [alice, bob, carol] = world.actors();
        let [a, b, c] = seat(Willful, [(&alice, 100), (&bob, 200), (&carol, 300)]);
        alice.with(Prop::WarFreeCard).shield(a).ok();
        let (mst, lamports, made_at) = (alice.mst(), alice.wallet.lamports(), world.chain.now());
        let fee = alice.challenge(a).ok().fee;
        world.chain.advance(hours(1));
        bob.challenge(b).ok();
        carol.leave(c).ok();

        world.chain.advance_to(made_at + days(30) - 1);
        world.expire_fight(a).refused(Error::DrawNotExpired);
        world.chain.advance(1);
        world
            .expire_fight(a)
            .swap(seeds::field(Willful), seeds::field(Primary))
            .refused(Error::WrongField);
        let expired: events::FightExpired = world.expire_fight(a).ok().event();
        assert_eq!((expired.owner, expired.mint, expired.bout.number), (alice.key(), a, 0));
        assert_eq!(alice.wallet.lamports(), lamports - fee);
        world.expire_fight(a).refused(ErrorCode::AccountNotInitialized);
        alice.claim_credit(Mst).ok();
        assert_eq!(alice.mst(), mst);
        alice.shield(a).refused(Error::AlreadyShielded);

        world.expire_fight(b).refused(Error::DrawNotExpired);
        world.finish_leaving(c).refused(Error::EarlierFightsPending);
        // With no cooldown.
        alice.challenge(a).ok();
        world.chain.advance(days(30));
        world.expire_fight(a).refused(Error::EarlierFightsPending);
        world.expire_fight(b).ok();
        world.finish_leaving(c).ok();
        assert!(carol.holds(c));
        assert_eq!([a, b, c].map(|mint| world.attack(mint)), [100_000, 200_000, 300_000]);
        world.assert_solvent();
    }
}

#[test]
fn a_loser_cannot_call_off_a_decided_fight_that_waited_behind_an_unanswered_one() {
    let world = World::new(Plan { randomness: Randomness::Switchboard, ..Plan::default() });
    let [alice, bob] = world.actors();
    let [a, b] = seat(Willful, [(&alice, 100), (&bob, 100)]);
    alice.challenge(a).ok();
    bob.challenge(b).ok();
    world.reveal(b);
    world.chain.advance(days(30));
    world.settle_fight(b).refused(Error::EarlierFightsPending);

    let both = [world.expire_fight(a), world.expire_fight(b)].map(|call| call.instruction);
    bob.wallet.send(&both).refused(Error::FightDecided);
    world.expire_fight(a).ok();
    assert_eq!(world.fight(b).fight.unwrap().opponent_mint, a);
}

#[test]
fn an_expired_draw_can_still_be_settled_to_the_same_result() {
    let outcome = |wait| {
        let world = World::default();
        let [alice, bob] = world.actors();
        let egg = alice.win_egg();
        let [a, _] = seat(Willful, [(&alice, 100), (&bob, 100)]);
        alice.start_hatch(egg, Incubator::General);
        alice.challenge(a).ok();
        world.chain.advance(wait);
        (world.fight(a).fight.unwrap(), world.hatch(egg).stats)
    };
    assert_eq!(outcome(days(40)), outcome(0));
}

#[test]
fn only_its_owner_can_expire_an_egg_and_gets_the_worst_card_that_it_allowed() {
    let world = World::default();
    let [first, second, bidder] = world.actors();
    let list = Airdrop::new([first.key(), second.key()]);
    world.commit_airdrop(list.root()).ok();
    first.claim_airdrop(1, list.proof(1)).ok();
    second.claim_airdrop(2, list.proof(2)).ok();
    let rows = [
        (&first, first.egg(0), Incubator::Super, stats(12, Grade::Platinum, 1_200)),
        (&second, second.egg(0), Incubator::Advanced, stats(7, Grade::Silver, 525)),
        (&bidder, bidder.win_egg(), Incubator::General, stats(1, Grade::Bronze, 50)),
    ];
    for (owner, egg, incubator, worst) in rows {
        owner.expire_egg(egg).refused(Error::NotIncubating);
        owner.with(incubator.prop()).incubate(egg, incubator).ok();
        world.chain.advance(hours(48) + days(30) - 1);
        owner.expire_egg(egg).refused(Error::DrawNotExpired);
        world.chain.advance(1);
        owner.expire_egg(egg).signed_by(&world.chain.studio()).refused(Error::NotDrawOwner);

        let expired: events::EggExpired = owner.expire_egg(egg).ok().event();
        assert_eq!((expired.stats, world.card(expired.mint).stats), (worst, worst));
        assert!(owner.holds(expired.mint) && !world.chain.exists(egg));
        assert!(nft::metadata(&world.chain, expired.mint).collection.unwrap().verified);
    }
    world.assert_solvent();
}

#[test]
fn expiring_an_egg_returns_as_much_of_its_deposit_as_hatching_it() {
    let left_with = |expire: bool| {
        let world = World::default();
        let alice = world.actor();
        let egg = alice.win_egg();
        alice.start_hatch(egg, Incubator::General);
        world.chain.advance(days(31));
        world.ripen(egg);
        let hatch = world.hatch_egg(egg).signed_by(&alice.wallet);
        let call = if expire { alice.expire_egg(egg) } else { hatch };
        let fee = call.ok().fee;
        alice.wallet.lamports() + fee
    };
    assert_eq!(left_with(true), left_with(false));
}

#[test]
fn discarding_an_egg_returns_its_rent_and_gives_no_second_egg_or_roll() {
    let world = World::default();
    let alice = world.actor();
    world.commit_airdrop(Airdrop::new([alice.key()]).root()).ok();
    let (before, egg) = (alice.wallet.lamports(), alice.egg(0));
    let fee = alice.claim_airdrop(1, vec![]).ok().fee;
    let sent = alice.discard_egg(egg).ok();
    assert_eq!(sent.event::<events::EggDiscarded>().egg, egg);
    assert_eq!(alice.wallet.lamports(), before - fee - sent.fee);
    alice.claim_airdrop(1, vec![]).refused(Error::AirdropAlreadyClaimed);

    let egg = alice.win_egg();
    alice.start_hatch(egg, Incubator::General);
    alice.discard_egg(egg).refused(Error::AlreadyIncubating);
}
