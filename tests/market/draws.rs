//! Nothing trades while one side could know the result of its draw.

use trine_beacon::Binding;
use trine_harness::{Options, Randomness};
use trine_rules::stargrid::Hex;

use crate::prelude::*;

/// The game's default.
const LEAD: i64 = 30;

#[test]
fn no_egg_is_traded_from_a_lead_before_its_round() {
    for randomness in Randomness::BOTH {
        let world = World::start(Options::default(), randomness);
        let [alice, bob] = world.players();
        let [(_, early), (_, late)] = [(); 2].map(|()| listed(&alice, Kind::Egg));
        let [sold, kept] = [(); 2].map(|()| own(&alice, Kind::Egg));
        let offers = [(); 2].map(|()| bob.offer(any(Kind::Egg), PRICE));
        let draw = world.modragon.creature(kept).draw.unwrap();
        assert!(draw.ready_at >= draw.due_at);

        world.chain.advance_to(draw.due_at - LEAD - 1);
        bob.buy(early).ok();
        alice.accept(offers[0], sold, 0).ok();
        for time in [draw.due_at - LEAD, draw.ready_at, draw.expires_at()] {
            world.chain.advance_to(time);
            bob.buy(late).refused(Refusal::EggDecided);
            alice.list(kept, PRICE).refused(Refusal::EggDecided);
            alice.accept(offers[1], kept, 0).refused(Refusal::EggDecided);
        }
        alice.delist(late).ok();
        bob.cancel(offers[1]).ok();
        bob.claim_nft(offers[0], sold).ok();
    }
}

#[test]
fn a_posted_round_closes_an_egg_on_a_chain_whose_clock_runs_late() {
    let world = World::default();
    let [alice, bob] = world.players();
    let (mint, listing) = listed(&alice, Kind::Egg);
    let (game, draw) = (&world.modragon.game, world.modragon.creature(mint).draw.unwrap());
    let Binding::Round { round } = draw.binding else { panic!("a drand round") };
    world.chain.advance_to(draw.due_at - 3_600);
    game.post(round);
    let purchase = bob.buy(listing);
    purchase.refused(Refusal::EggDecided);

    // No other provider, and no lack of one, hides the round.
    let other = trine_harness::Game::new(&world.chain, game.id, Randomness::Drand).provider;
    for provider in [other, world.chain.lookalike(game.provider), market::ID] {
        purchase.swap(game.provider, provider).refused(Refusal::WrongGameAccount);
    }
}

#[test]
fn a_longer_lead_closes_an_egg_sooner() {
    let world = World::default();
    let [alice, bob] = world.players();
    let (mint, listing) = listed(&alice, Kind::Egg);
    let modragon::Config { settings, mut shared, .. } = world.modragon.config();
    (shared.lead_secs, shared.base_uri) = (600, "https://elsewhere.example/a/longer/path/".into());
    world.modragon.game.change_settings(&settings, &shared);
    world.chain.advance_to(world.modragon.creature(mint).draw.unwrap().due_at - 600);
    bob.buy(listing).refused(Refusal::EggDecided);
}

#[test]
fn an_egg_that_hatches_while_listed_is_not_for_sale_at_the_eggs_price() {
    let world = World::default();
    let [alice, bob] = world.players();
    let (mint, listing) = listed(&alice, Kind::Egg);
    let (as_an_egg, offer) = (bob.buy(listing), bob.offer_for(mint, PRICE));
    world.modragon.hatch_when_due(mint).ok();
    as_an_egg.refused(Refusal::OtherKind);
    bob.buy(listing).refused(Refusal::OtherKind);
    alice.reprice(listing, 2 * PRICE).ok();
    bob.buy(listing).refused(Refusal::OtherKind);

    alice.delist(listing).ok();
    alice.accept(offer, mint, 0).refused(Refusal::OtherKind);
    let stale = Ask { kind: Kind::Egg, price: PRICE, min_proceeds: 0 };
    alice.ask(mint, stale).refused(Refusal::OtherKind);
    alice.list(mint, PRICE).ok();
    assert_eq!(bob.buy(listing).ok().event::<Sold>().kind, Kind::Dragon);
}

#[test]
fn an_egg_that_an_offer_bought_hatches_for_its_buyer() {
    let world = World::default();
    let [alice, bob] = world.players();
    let mint = own(&alice, Kind::Egg);
    let offer = bob.offer_for(mint, PRICE);
    alice.accept(offer, mint, 0).ok();
    world.modragon.hatch_when_due(mint).ok();
    bob.claim_nft(offer, mint).ok();
    bob.breeder.station(mint).ok();
}

#[test]
fn no_counter_is_traded_while_its_role_is_being_drawn() {
    let world = World::default();
    let [alice, bob] = world.players();
    let (mint, pilot) = (own(&alice, Kind::Counter), &alice.pilot);
    pilot.log_in(pilot.login(mint, Hex::default())).ok();
    world.stargrid.begin(5);
    pilot.log_out().ok().event::<stargrid::RoleDrawOpened>();
    let offer = bob.offer(any(Kind::Counter), PRICE);
    alice.list(mint, PRICE).refused(Refusal::RoleUndecided);
    alice.accept(offer, mint, 0).refused(Refusal::RoleUndecided);
    world.stargrid.reveal_role(mint).ok();
    alice.accept(offer, mint, 0).ok();
}
