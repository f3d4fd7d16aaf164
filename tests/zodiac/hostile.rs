//! A studio that wants what its players have in the game.

use anchor_spl::token::ID as TOKEN;
use anchor_spl::token::spl_token::instruction as token;
use trine_beacon::{Binding, Source};
use trine_common::SharedSettings;
use trine_harness::{Game, Oracle};
use zodiac::Provider;
use zodiac::state::{Challenge, Ledger};

use crate::prelude::*;

/// Alice has a card that has challenged, a listed card, an incubating egg and a beaten bid. Bob's
/// card is in her field, and his bid leads.
struct Scene {
    world: World,
    alice: Actor,
    bob: Actor,
    /// The challenger, the listed card and Bob's.
    cards: [Pubkey; 3],
    egg: Pubkey,
    challenged_at: i64,
}

const LOT: u64 = 5;

impl Scene {
    fn under(randomness: Randomness) -> Self {
        let world = World::new(Plan { randomness, ..Plan::default() });
        let [alice, bob] = world.actors();
        let (listed, egg) = (alice.dragon(100), alice.win_egg());
        let [a, b] = seat(Willful, [(&alice, 100), (&bob, 100)]);
        bob.fund_mining(1_000 * MST).ok();
        alice.list(listed, Listing { price: 400 * MST, min_usdt_proceeds: Some(90 * USDT) }).ok();
        world.open_lot(LOT).ok();
        alice.bid(LOT, 200 * MST).ok();
        bob.bid(LOT, 210 * MST).ok();
        alice.start_hatch(egg, Incubator::General);
        alice.challenge(a).ok();
        Self { challenged_at: world.chain.now(), world, alice, bob, cards: [a, listed, b], egg }
    }

    fn challenge(&self) -> Pubkey {
        seeds::challenge(&self.cards[0])
    }

    fn studio(&self) -> Actor {
        Actor { world: self.world.clone(), wallet: self.world.chain.studio() }
    }

    /// The studio names a new provider, and the scene goes on with it. Returns the old one.
    fn name_provider(&mut self) -> Game {
        let new = Game::new(&self.world.chain, zodiac::ID, Randomness::Drand);
        let settings = self.world.settings(Tuning::default());
        self.world.game.change_settings(&settings, &new.shared_settings());
        std::mem::replace(&mut self.world.game, new)
    }

    /// Under a pause, and with no signature but their own, both get everything back on the day.
    #[track_caller]
    fn everyone_leaves(self) {
        let Self { world, alice, bob, cards: [a, listed, b], egg, challenged_at } = self;
        let as_bob = |call: Call| call.signed_by(&bob.wallet);
        world.game.pause(true);
        world.chain.advance_to(challenged_at + days(30) - 1);
        bob.leave(b).ok();
        as_bob(world.expire_fight(a)).refused(Error::DrawNotExpired);
        world.chain.advance(1);
        as_bob(world.expire_fight(a)).ok();
        as_bob(world.finish_leaving(b)).ok();
        as_bob(world.close_lot(LOT)).ok();
        bob.discard_egg(bob.egg(LOT)).ok();

        alice.leave(a).ok();
        alice.delist(listed).ok();
        world.chain.advance(300);
        alice.expire_egg(egg).ok();
        let (mst, deposit) = (alice.mst(), alice.claim_credit(Mst).ok());
        assert!(deposit.event::<events::CreditClaimed>().lamports > 0);
        alice.claim_mining(a).ok();
        assert_eq!(alice.mst() - mst, (200 + 10 + 1_000) * MST, "the bid, the fee and mining");

        assert!(
            bob.holds(b) && [a, listed, seeds::mint(&egg)].map(|it| alice.holds(it)) == [true; 3]
        );
        let deposits = [egg, bob.egg(LOT), seeds::lot(LOT), seeds::challenge(&a)];
        assert_eq!(deposits.map(|account| world.chain.lamports(account)), [0; 4]);
        assert_eq!((world.books().mst.credits, world.books().mst.held), (0, 0));
        world.assert_solvent();
    }
}

#[test]
fn a_silent_provider_and_a_pause_hold_nothing_past_thirty_days() {
    for randomness in Randomness::BOTH {
        Scene::under(randomness).everyone_leaves();
    }
}

#[test]
fn posting_a_later_round_and_withholding_the_bound_one_holds_nothing() {
    let mut scene = Scene::under(Randomness::Drand);
    let Binding::Round { round } = scene.world.challenge(scene.cards[0]).draw.binding else {
        unreachable!()
    };
    scene.world.game.post(round + 1_000);
    let old = scene.name_provider();
    scene.world.chain.advance(days(8));
    let moving = old.move_draw(scene.challenge(), scene.world.game.provider);
    scene.bob.wallet.send(&[moving]).refused(Error::DrawCannotMove);
    scene.everyone_leaves();
}

#[test]
fn neither_a_late_bind_nor_a_move_to_another_silent_provider_postpones_expiry() {
    let mut scene = Scene::under(Randomness::Switchboard);
    let Oracle::Switchboard(switchboard) = &scene.world.game.oracle else { unreachable!() };
    scene.world.chain.advance(days(10));
    let (operator, account) = (&switchboard.operator, switchboard.commit());
    let bind = scene.world.game.bind_draw(operator.key(), scene.challenge(), account.address);
    operator.send(&[bind]).ok();
    let old = scene.name_provider();
    scene.world.chain.advance(days(10));
    scene.studio().wallet.send(&[old.move_draw(scene.challenge(), scene.world.game.provider)]).ok();
    scene.everyone_leaves();
}

/// The first release let a studio name such a beacon.
#[test]
fn a_genesis_in_the_future_takes_no_fee_and_holds_nothing() {
    let scene = Scene::under(Randomness::Drand);
    scene.world.chain.edit(scene.world.game.provider, |provider: &mut Provider| {
        let Source::Drand { schedule, .. } = &mut provider.source else { unreachable!() };
        schedule.genesis_at = u32::MAX.into();
    });
    scene.bob.challenge(scene.cards[2]).refused(Error::RandomnessTooLate);
    scene.everyone_leaves();
}

/// Under such a beacon, the first release stored a cooldown that ends decades away.
#[test]
fn settling_a_challenge_of_the_far_future_does_not_hold_its_card() {
    let scene = Scene::under(Randomness::Drand);
    let (world, mint) = (&scene.world, scene.cards[0]);
    world.chain.edit(scene.challenge(), |it: &mut Challenge| it.bout.cools_until = u32::MAX.into());
    assert!(world.fight(mint).fight.is_some());
    world.chain.advance_to(scene.challenged_at + days(30) + minutes(10));
    scene.alice.leave(mint).ok();
    assert!(scene.alice.holds(mint));
}

#[test]
fn the_harshest_settings_hold_nothing() {
    let scene = Scene::under(Randomness::Drand);
    let world = &scene.world;
    let tuning = Tuning {
        lots: 1,
        lot_quiet_secs: days(7) as u32,
        recycling_cap_bps: 1,
        recycling_min_cards: 1_000_000,
        ..Tuning::default()
    };
    let (lead_secs, delay_secs) = (600, days(30) as u32);
    let shared = SharedSettings { lead_secs, delay_secs, ..world.game.shared_settings() };
    world.game.change_settings(&world.settings(tuning), &shared);
    scene.everyone_leaves();
}

#[test]
fn the_studio_cannot_take_a_card_an_egg_a_credit_or_a_fund() {
    let scene = Scene::under(Randomness::Drand);
    let Scene { world, alice, cards: [a, listed, b], egg, .. } = &scene;
    let (studio, mst) = (scene.studio(), world.mst.address);
    let (me, purse) = (studio.key(), world.mst.open(studio.key()));
    studio.open_player().ok();
    world.chain.advance(days(29));

    let escrow = trine_common::seeds::escrow(&zodiac::ID, b);
    let [loot, _] = [b, listed].map(|mint| world.chain.mint(*mint).open(me));
    for attempt in [
        token::transfer(&TOKEN, &escrow, &loot, &me, &[], 1),
        token::freeze_account(&TOKEN, &escrow, b, &me, &[]),
        token::freeze_account(&TOKEN, &nft::token_address(*a, alice.key()), a, &me, &[]),
        token::mint_to(&TOKEN, b, &loot, &me, &[], 1),
        token::transfer(&TOKEN, &seeds::mst_vault(), &purse, &me, &[], 1),
        token::transfer(&TOKEN, &seeds::mining_vault(), &purse, &me, &[], 1),
        token::burn(&TOKEN, &seeds::mst_vault(), &mst, &me, &[], 1),
    ] {
        // The Token program's "owner does not match".
        studio.wallet.send(&[attempt.unwrap()]).failed_with("error: 0x4");
    }
    let alices_credit =
        studio.claim_credit(Mst).swap(seeds::player(&me), seeds::player(&alice.key()));
    for attempt in [
        studio.leave(*b),
        studio.delist(*listed),
        studio.reprice(*listed, priced(1)),
        studio.claim_mining(*a),
        studio.discard_egg(*egg),
        alices_credit,
    ] {
        attempt.refused(Error::NotOwner);
    }

    let treasury = world.books().mst.treasury;
    let withdraw = |amount| world.withdraw_treasury(Mst, amount, me);
    withdraw(1).swap(seeds::mst_vault(), seeds::mining_vault()).refused(Error::WrongVault);
    withdraw(treasury).ok();
    withdraw(1).refused(Error::TreasuryShort);
    scene.everyone_leaves();
}

#[test]
fn a_false_rate_neither_takes_a_card_nor_overcharges_a_buyer() {
    let scene = Scene::under(Randomness::Drand);
    let (world, studio, listed) = (&scene.world, scene.studio(), scene.cards[1]);
    world.usdt.give(studio.key(), 1_000 * USDT);
    world.post_usdt_rate(1, RateLifetime::Fixed).ok();
    purchase(&studio, listed, up_to(u64::MAX, Usdt)).refused(Error::BelowSellersMinimum);

    world.post_usdt_rate(100 * QUARTER, RateLifetime::Fixed).ok();
    purchase(&scene.bob, listed, up_to(100 * USDT, Usdt)).refused(Error::PriceAboveLimit);
    let order = PropOrder { prop: Prop::Cradle, count: 1, currency: Usdt, max_cost: 25 * USDT };
    scene.bob.order_props(order).refused(Error::PriceAboveLimit);
}

#[test]
fn no_airdrop_can_be_committed_once_100_eggs_are_sold() {
    for sold in [99, 100] {
        let world = World::default();
        let alice = world.actor();
        world.chain.edit(seeds::ledger(), |it: &mut Ledger| it.books.eggs.lots_opened = sold - 1);
        alice.win_egg();
        // A running lot is not a sale.
        world.open_lot(sold + 1).ok();
        let commit = world.commit_airdrop([7; 32]);
        if sold < 100 { drop(commit.ok()) } else { commit.refused(Error::AirdropTooLate) }
    }
}

#[test]
fn a_list_that_repeats_its_top_places_hatches_one_first_and_nine_next() {
    let world = World::default();
    let places: Vec<_> =
        [1; 3].into_iter().chain([2; 10]).map(|rank| (rank, world.actor())).collect();
    let list = Airdrop::ranked(places.iter().map(|(rank, actor)| (*rank, actor.key())));
    world.commit_airdrop(list.root()).ok();
    let start =
        |(at, (rank, actor)): (u32, &(u32, Actor))| actor.start_airdrop(*rank, list.proof(at));
    let eggs: Vec<_> = (1..).zip(&places).map(start).collect();

    let band = |egg: &Pubkey| {
        let events::CardHatched { inputs, stats, .. } = world.hatch(*egg);
        assert!((inputs.signs.min..=inputs.signs.max).contains(&stats.sign));
        (inputs.signs.min, inputs.signs.max)
    };
    let bands: Vec<_> = eggs[1..].iter().map(band).collect();
    assert_eq!(bands, [&[(12, 12), (1, 6)][..], &[(7, 11); 9], &[(1, 6)]].concat());
    world.chain.advance(days(30));
    let expired: events::EggExpired = places[0].1.expire_egg(eggs[0]).ok().event();
    assert_eq!(expired.stats.sign, 1, "nor is expiry a way to a second Dragon");
}

#[test]
fn airdropped_cards_take_at_most_a_fifth_of_the_recycling_fund() {
    let tuning = Tuning { recycling_min_cards: 1, recycling_cap_bps: 1_000, ..Tuning::default() };
    let world = World::new(Plan { tuning, ..Plan::default() });
    let (alice, puppets) = (world.actor(), world.actors::<4>());
    let list = Airdrop::new(puppets.iter().map(Actor::key));
    world.commit_airdrop(list.root()).ok();
    let cards = [0, 1, 2, 3].map(|at| {
        let rank = at as u32 + 1;
        let mint = world.hatch(puppets[at].start_airdrop(rank, list.proof(rank))).mint;
        world.set_stats(mint, stats(12, Grade::Gold, 1_000));
        mint
    });
    let bought = alice.dragon(1_000);
    // 800 MST for the four hatches, 400 for Alice's card and 3,800 more make a fund of 1,000.
    alice.buy_props(Prop::Cradle, 38).ok();
    let recycle = |at: usize| puppets[at].recycle(cards[at], Payout::default());
    let paid = |call: Call| call.ok().event::<events::CardRecycled>().payout.mst;

    assert_eq!([0, 1, 2].map(|at| paid(recycle(at))), [100 * MST, 90 * MST, 10 * MST]);
    recycle(3).refused(Error::AirdropShareSpent);
    nft::transfer(&puppets[3].wallet, cards[3], alice.key()).ok();
    alice.recycle(cards[3], Payout::default()).refused(Error::AirdropShareSpent);
    assert_eq!(paid(alice.recycle(bought, Payout::default())), 80 * MST);

    // Another 100 MST enters the fund.
    alice.buy_props(Prop::Cradle, 5).ok();
    assert_eq!(paid(alice.recycle(cards[3], Payout::default())), 20 * MST);
    world.assert_solvent();
}
