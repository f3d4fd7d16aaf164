//! A pass in the real games.

use pass_tests::{
    PROGRAM, Pass, SESSION_BUDGET, SessionKey, cap, grant, overhead, terms, widest_terms,
};
use trine_harness::{Chain, Engine, Guests, Options};
use trine_rules::pass::Refusal::*;
use trine_rules::pass::everyday::GameKind::Zodiac;
use trine_rules::zodiac::arena::{FieldKind, MAX_SEATS};
use trine_rules::zodiac::card::Grade;
use trine_rules::zodiac::market::Listing;
use trine_rules::zodiac::money::Currency;
use zodiac_tests::{Actor, Plan, World, stats};

/// A pass that plays Zodiac through its owner, and a session that may spend 300 MST.
fn player() -> (Actor, SessionKey) {
    let guests = Guests { programs: &[PROGRAM], wallet: Chain::empty_wallet };
    let options = Options { engine: Engine::Lite, seed: 0 };
    let world = guests.join(|| World::new(Plan { options, ..Plan::default() }));
    let pass = Pass::create(&world.chain);
    world.mst.give(pass.address, world.mst.units(100_000));
    let caps = [cap(world.mst.address, world.mst.units(300))];
    let session = SessionKey::open(&pass, terms(&pass, &[grant(zodiac::ID, Zodiac)], &caps));
    let actor = Actor { world, wallet: pass.wallet() };
    actor.open_player().ok();
    (actor, session)
}

#[test]
fn a_session_seats_a_card_and_takes_it_back_but_cannot_sell_it() {
    let (actor, session) = player();
    let mint = actor.hatch_card();
    let listing = actor.list(mint, Listing { price: 1, min_usdt_proceeds: None });
    session.send(&[listing.instruction]).refused(NeedsOwner);
    session.send(&[actor.join(mint, FieldKind::Willful).instruction]).ok();
    let spent = session.state().lamports.spent;
    actor.world.chain.advance(trine_harness::hours(6));
    session.send(&[actor.leave(mint).instruction]).ok();
    assert!(actor.holds(mint) && spent > 0);
    assert_eq!(session.state().lamports.spent, spent, "the escrow's rent came back");
}

#[test]
fn credit_that_a_game_holds_counts_again_when_it_is_spent() {
    let (actor, session) = player();
    let (world, rival) = (&actor.world, actor.world.actor());
    let number = world.books().eggs.lots_opened + 1;
    world.open_lot(number).ok();
    session.send(&[actor.bid(number, world.mst.units(200)).instruction]).ok();
    rival.bid(number, world.mst.units(210)).ok();
    let again = [actor.claim_credit(Currency::Mst), actor.bid(number, world.mst.units(220))];
    session.send(&again.map(|call| call.instruction)).refused(TokenCapExceeded);
}

/// A call is charged for the bytes of its accounts, and a full field is the largest in play.
#[test]
fn a_session_keeps_to_its_budget_in_a_full_field() {
    let (actor, SessionKey { pass, .. }) = player();
    let (world, [first, second]) = (&actor.world, [(); 2].map(|()| actor.hatch_card()));
    let session = SessionKey::open(&pass, widest_terms(&pass, &[world.mst.address]));
    let send = |call: zodiac_tests::Call| {
        let units = overhead(&session.send(&[call.instruction]));
        println!("A session added {units} CU");
        assert!(units <= SESSION_BUDGET);
    };
    let crowd = MAX_SEATS as usize - 2;
    world.crowd(FieldKind::Willful, crowd, stats(12, Grade::Gold, 2_000), |_| false);
    send(actor.join(first, FieldKind::Willful));
    send(actor.join(second, FieldKind::Willful));
    world.chain.advance(trine_harness::hours(6));
    send(actor.leave(first));
    send(actor.challenge(second));
}
