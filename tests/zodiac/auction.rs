use zodiac::state::Egg;

use crate::prelude::*;

#[test]
fn every_full_million_of_new_supply_releases_200_eggs_once() {
    let world = World::before_launch(Plan::default());
    let whale = world.chain.wallet();
    world.mst.give(whale.key(), 5_500_000 * MST);
    world.initialize().ok();
    let released = || world.release_eggs().ok().event::<events::EggsReleased>().eggs;
    assert_eq!(world.books().eggs.released, 200);

    world.mst.give(whale.key(), 1_000_000 * MST - 1);
    world.release_eggs().refused(Error::NoNewEggs);
    assert_eq!(world.books().eggs.mst_until_release(world.mst.supply(), &world.terms()), Ok(1));
    world.mst.give(whale.key(), 1);
    assert_eq!(released(), 200);

    world.mst.burn(&whale, 3_000_000 * MST).ok();
    world.release_eggs().refused(Error::NoNewEggs);
    world.mst.give(whale.key(), 3_000_000 * MST);
    world.release_eggs().refused(Error::NoNewEggs);
    world.mst.give(whale.key(), 2_999_999 * MST);
    assert_eq!((released(), world.books().eggs.released), (400, 800));
}

#[test]
fn the_studio_adds_a_batch_only_through_the_delayed_settings() {
    let mut plan = Plan::default();
    plan.launch.opening_eggs = 0;
    let world = World::new(plan);
    world.open_lot(1).refused(Error::NoEggsLeft);
    let batch = |extra_eggs| world.retune(Tuning { extra_eggs, ..Tuning::default() });
    batch(1);
    world.release_eggs().ok();
    world.open_lot(1).ok();
    world.open_lot(2).refused(Error::NoEggsLeft);
    for extra_eggs in [0, 1] {
        batch(extra_eggs);
        world.release_eggs().refused(Error::NoNewEggs);
    }
}

#[test]
fn ten_lots_run_at_once_and_a_lot_with_no_bid_stays_open() {
    let world = World::default();
    let [alice, bob] = world.actors();
    world.open_lot(2).refused(Error::NotNextLot);
    for number in 1..=10 {
        world.open_lot(number).ok();
    }
    world.open_lot(11).refused(Error::AllLotsOpen);
    world.chain.advance(days(365));
    world.close_lot(3).refused(Error::LotStillOpen);

    alice.bid(3, 200 * MST).ok();
    world.chain.advance(minutes(30));
    bob.bid(7, 300 * MST).ok();
    world.chain.advance(minutes(30));
    world.close_lot(7).refused(Error::LotStillOpen);
    world.close_lot(3).ok();
    world.open_lot(3).refused(Error::NotNextLot);
    world.open_lot(11).ok();
    world.assert_solvent();
}

#[test]
fn bids_start_at_200_and_rise_by_10_and_the_beaten_bidder_gets_everything_back() {
    let world = World::default();
    let [alice, bob] = world.actors();
    let (keeper, mut fees) = (world.game.keeper.lamports(), world.open_lot(1).ok().fee);
    alice.bid(1, 200 * MST - 1).refused(Error::BidTooLow);
    let lamports = alice.wallet.lamports();
    let first = alice.bid(1, 200 * MST).ok();
    bob.bid(1, 210 * MST - 1).refused(Error::BidTooLow);
    bob.bid(1, 210 * MST).ok();
    bob.bid(1, 220 * MST).ok();
    world.assert_solvent();

    let claim = alice.claim_credit(Mst).ok();
    assert_eq!(
        (alice.mst(), alice.wallet.lamports()),
        (100_000 * MST, lamports - first.fee - claim.fee)
    );
    bob.claim_credit(Mst).ok();
    world.chain.advance(hours(1));
    fees += world.close_lot(1).ok().fee;
    assert_eq!(world.game.keeper.lamports(), keeper - fees);

    let (egg, books) = (world.chain.get::<Egg>(bob.egg(1)), world.books());
    assert_eq!((egg.owner, egg.signs.min, egg.signs.max), (bob.key(), 1, 12));
    assert_eq!(
        (bob.mst(), books.mst.recycling, books.mst.treasury),
        (99_780 * MST, 44 * MST, 176 * MST)
    );
    world.assert_solvent();
}

#[test]
fn an_hour_after_the_last_bid_exactly_one_of_bidding_and_closing_works() {
    let world = World::default();
    let [alice, bob] = world.actors();
    for (number, late) in [(1, 0), (2, 1)] {
        world.open_lot(number).ok();
        alice.bid(number, 200 * MST).ok();
        world.chain.advance(hours(1) - 1);
        world.close_lot(number).refused(Error::LotStillOpen);
        bob.bid(number, 210 * MST).ok();
        world.chain.advance(hours(1) - 1);
        world.close_lot(number).refused(Error::LotStillOpen);
        world.chain.advance(1 + late);
        alice.bid(number, 500 * MST).refused(Error::LotClosed);
        assert_eq!(world.close_lot(number).ok().event::<events::LotWon>().winner, bob.key());
    }
}

#[test]
fn a_running_lot_keeps_its_hour_and_takes_bids_through_a_pause() {
    let world = World::default();
    let ([alice, bob], studio) = (world.actors(), world.chain.studio());
    let settings = world.settings(Tuning { lot_quiet_secs: 60, ..Tuning::default() });
    studio
        .send(&[world.game.announce_settings(
            studio.key(),
            &settings,
            &world.game.shared_settings(),
        )])
        .ok();
    world.chain.advance(days(1));
    world.open_lot(1).ok();
    alice.bid(1, 200 * MST).ok();
    studio.send(&[world.game.apply_settings(studio.key())]).ok();
    world.game.pause(true);
    bob.bid(1, 210 * MST).ok();
    assert_eq!(world.lot(1).bidding.closes_at, world.chain.now() + hours(1));
}

#[test]
fn a_leader_cannot_block_the_lot_by_closing_or_freezing_a_token_account() {
    let world = World::default();
    let [alice, bob, carol] = world.actors();
    world.open_lot(1).ok();
    alice.bid(1, 200 * MST).ok();
    world.mst.close(&alice.wallet);
    bob.bid(1, 210 * MST).ok();
    world.mst.freeze(bob.key());

    let bid = carol.bid(1, 220 * MST);
    bid.swap(seeds::player(&bob.key()), seeds::player(&alice.key())).refused(Error::WrongPlayer);
    bid.swap(seeds::player(&bob.key()), zodiac::ID).refused(Error::WrongPlayer);
    bid.ok();
    world.mst.close(&carol.wallet);
    world.chain.advance(hours(1));
    world.close_lot(1).ok();
    world.mst.open(alice.key());
    alice.claim_credit(Mst).ok();
    assert_eq!((alice.mst(), bob.purse().credit_mst), (200 * MST, 210 * MST));
}
