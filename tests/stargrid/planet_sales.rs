use stargrid::{PeriodsSettled, PlanetMarked, PlanetSold};

use crate::scenes::*;

const HOME: Hex = at(0, 0);
const PRICE: u64 = 1_000_001;
/// 5%, rounded up.
const FEE: u64 = 50_001;

fn next_land(pilot: &Pilot) -> u64 {
    pilot.state().next_holdings.land.water
}

fn growing(pilot: &Pilot) -> Option<Hex> {
    pilot.state().session?.growing.map(|it| it.hex)
}

fn terms(world: &World) -> PlanetTerms {
    let expires_at = world.chain.now() + days(1);
    PlanetTerms { price: PRICE, expires_at, min_land: 0, element: None, hex: None }
}

/// Planets sell for the stable coin. Alice has stepped off hers; Bob and Carol stand next to it.
fn neighbours() -> (World, Pilot, Pilot, Pilot) {
    let world = World::default();
    let pilots = [HOME, at(1, 0), at(0, 1)].map(|hex| settler(&world, WATER, hex));
    open(&world, &pilots.each_ref());
    let [alice, bob, carol] = pilots;
    alice.wait().walk(&[at(-1, 0)]).ok();
    (world, alice, bob, carol)
}

fn open(world: &World, pilots: &[&Pilot]) {
    world.open_planet_market(&world.stable).ok();
    pilots.iter().for_each(|pilot| world.stable.give(pilot.key(), 10 * PRICE));
}

#[track_caller]
fn sell(seller: &Pilot, buyer: &Pilot, hex: Hex) -> Done {
    seller.list_planet(hex, PRICE).ok();
    buyer.buy_planet(hex, PRICE, 0).ok()
}

#[track_caller]
fn assert_vault(world: &World, offered: u64, credited: u64, fees: u64) {
    assert_eq!(world.books().planet_market.funds, PlanetFunds { offered, credited, fees });
    assert_eq!(world.chain.tokens_in(address::planet_vault()), offered + credited + fees);
}

#[test]
fn planets_do_not_sell_until_the_studio_opens_their_sale() {
    let world = World::default();
    let alice = settler(&world, WATER, HOME);
    alice.list_planet(HOME, PRICE).refused(Refusal::PlanetSalesClosed);
    alice.offer_for_planet(0, terms(&world)).refused(Refusal::PlanetSalesClosed);
    world.open_planet_market(&world.stable).by(&alice.wallet).refused(Shared::NotAuthority);
    world.open_planet_market(&world.stable).ok();
    world.open_planet_market(&world.blight).send().failed_with(IN_USE);
    alice.list_planet(HOME, PRICE).ok();
}

#[test]
fn a_sale_settles_both_sides_and_moves_the_land_from_the_next_period() {
    let (world, alice, bob, _) = neighbours();
    world.begin(6);
    let sent = sell(&alice, &bob, HOME);
    assert_eq!(sent.events::<PeriodsSettled>().len(), 2);
    let sold = sent.event::<PlanetSold>();
    assert_eq!((sold.size, sold.price, sold.fee), (10_500_000, PRICE, FEE));
    assert_close(sold.land, (10.5 - 21f64.powf(0.455)) * 1e6);
    assert_eq!((next_land(&alice), next_land(&bob)), (0, 2 * sold.land));
    for pilot in [&alice, &bob] {
        assert_eq!(pilot.state().holdings.land.water, sold.land);
    }
    let cell = world.cell(HOME).unwrap();
    assert_eq!((cell.owner, cell.marker, cell.listed), (bob.key(), bob.key(), false));
    assert_eq!((growing(&alice), growing(&bob)), (None, Some(at(1, 0))));

    world.begin(7);
    let paid = alice.settle().ok().event::<PeriodsSettled>().output;
    assert_close(paid, full_output(WATER, 6, 12.5, 0.0));
    world.begin(8);
    assert_eq!(alice.settle().ok().event::<PeriodsSettled>().output, 0);
    assert_eq!(world.cell(HOME).unwrap().planet.unwrap().size, sold.size);
}

#[test]
fn a_buyer_who_grows_nothing_grows_the_bought_planet_if_it_is_of_their_element() {
    let (world, alice, bob, _) = neighbours();
    let dave = settler(&world, EARTH, at(9, 9));
    world.stable.give(dave.key(), PRICE);
    sell(&alice, &bob, HOME);
    sell(&dave, &alice, at(9, 9));
    assert_eq!((growing(&alice), growing(&dave)), (None, None));
    sell(&bob, &alice, at(1, 0));
    assert_eq!((growing(&alice), growing(&bob)), (Some(at(1, 0)), None));
    bob.choose_planet(at(1, 0)).refused(Refusal::NotYourPlanet);
    bob.choose_planet(HOME).ok();
}

#[test]
fn a_planet_grows_once_in_a_period_whoever_owns_it() {
    let (world, alice, bob, _) = neighbours();
    world.begin(1);
    alice.log_out().ok();
    alice.list_planet(HOME, PRICE).ok();
    bob.buy_planet(HOME, PRICE, 0).refused(Refusal::SellerJustLeft);
    world.begin(2);
    assert_eq!(bob.buy_planet(HOME, PRICE, 0).ok().event::<PlanetSold>().size, 10_100_000);
}

#[test]
fn a_third_wallets_mark_stays_and_the_buyers_own_ends() {
    let (world, alice, bob, carol) = neighbours();
    let whole = next_land(&alice);
    let share = carol.walk_and_mark(HOME).ok().event::<PlanetMarked>().share;
    assert_eq!(sell(&alice, &bob, HOME).event::<PlanetSold>().land, whole - share);
    assert_eq!([&alice, &bob, &carol].map(next_land), [0, 2 * whole - share, whole + share]);
    assert_eq!(world.cell(HOME).unwrap().marker, carol.key());

    sell(&bob, &carol, HOME);
    assert_eq!([&bob, &carol].map(next_land), [whole, 2 * whole]);
    assert_eq!(world.cell(HOME).unwrap().planet.unwrap().marker_share, 0);
    assert_eq!(world.books().land.water, 3 * whole);
}

#[test]
fn selling_makes_founding_no_cheaper_and_buying_counts_as_founding() {
    let (world, alice, bob, _) = neighbours();
    sell(&alice, &bob, HOME);
    bob.walk(&[at(2, 0)]).ok();
    for (pilot, hex, en) in [(&bob, at(2, 0), 360), (&alice, at(-1, 0), 240)] {
        let before = pilot.fuel_balance(WATER);
        pilot.wait().found_planet(hex, NO_LIMIT).ok();
        assert_eq!(before.above(pilot.fuel_balance(WATER)), world.fuel(WATER, en));
    }
}

#[test]
fn a_buyer_gets_the_price_and_the_land_that_they_signed() {
    let (_, alice, bob, carol) = neighbours();
    let whole = next_land(&alice);
    alice.list_planet(HOME, 0).refused(Refusal::ZeroPrice);
    alice.list_planet(HOME, PRICE).ok();
    alice.list_planet(HOME, PRICE + 1).ok();
    bob.buy_planet(HOME, PRICE, whole).refused(Shared::PriceAboveLimit);
    carol.walk_and_mark(HOME).ok();
    bob.buy_planet(HOME, PRICE + 1, whole).refused(Refusal::LandBelowLimit);
    alice.list_planet(HOME, 11 * PRICE).ok();
    bob.buy_planet(HOME, u64::MAX, 0).refused(Refusal::ShortOfCurrency);
}

#[test]
fn a_listing_never_wakes_after_its_planet_has_left_and_come_back() {
    let (world, alice, bob, carol) = neighbours();
    alice.list_planet(HOME, 1).ok();
    bob.offer_for_planet(0, terms(&world)).ok();
    alice.accept_planet_offer(bob.planet_offer(0), HOME, PRICE).ok();
    carol.buy_planet(HOME, 1, 0).refused(Refusal::PlanetNotListed);
    sell(&bob, &alice, HOME);
    carol.buy_planet(HOME, PRICE, 0).refused(Refusal::PlanetNotListed);
}

#[test]
fn an_offer_is_funded_and_takes_only_a_planet_that_meets_it_before_it_expires() {
    let (world, alice, bob, _) = neighbours();
    let (any, whole, lamports) = (terms(&world), next_land(&alice), bob.wallet.lamports());
    let unmet = [
        (PlanetTerms { element: Some(EARTH), ..any }, Refusal::PlanetNotWanted),
        (PlanetTerms { hex: Some(at(0, 1)), ..any }, Refusal::PlanetNotWanted),
        (PlanetTerms { min_land: whole + 1, ..any }, Refusal::LandBelowLimit),
        (PlanetTerms { price: PRICE - 1, ..any }, Refusal::OfferBelowLimit),
    ];
    let offer = bob.planet_offer(7);
    for (terms, refusal) in unmet {
        bob.offer_for_planet(7, terms).ok();
        assert_vault(&world, terms.price, 0, 0);
        alice.accept_planet_offer(offer, HOME, PRICE).refused(refusal);
        bob.cancel_planet_offer(offer).ok();
    }
    let exact = PlanetTerms { element: Some(WATER), hex: Some(HOME), min_land: whole, ..any };
    bob.offer_for_planet(7, exact).then(bob.offer_for_planet(8, any)).ok();
    bob.offer_for_planet(7, any).send().failed_with(IN_USE);
    world.chain.advance_to(any.expires_at - 1);
    let sold = alice.accept_planet_offer(offer, HOME, PRICE).ok().event::<PlanetSold>();
    assert_eq!((sold.buyer, sold.offer), (bob.key(), Some(offer)));
    assert_vault(&world, PRICE, PRICE - FEE, FEE);

    sell(&bob, &alice, HOME);
    world.chain.advance_to(any.expires_at);
    alice.accept_planet_offer(bob.planet_offer(8), HOME, 0).refused(Refusal::PlanetOfferExpired);
    bob.offer_for_planet(9, any).refused(Refusal::PlanetOfferExpired);
    bob.cancel_planet_offer(bob.planet_offer(8)).ok();
    assert_eq!(world.stable.balance(bob.key()), 9 * PRICE);
    assert!(lamports - bob.wallet.lamports() < world.chain.rent(0), "an offer's rent was kept");
}

#[test]
fn nobody_sells_anothers_planet_or_takes_anothers_money() {
    let (world, alice, bob, carol) = neighbours();
    let tokens = |pilot: &Pilot| world.stable.account(pilot.key());
    let offer = bob.planet_offer(0);
    carol.list_planet(HOME, 1).refused(Refusal::NotYourPlanet);
    alice.list_planet(HOME, PRICE).ok();
    carol.delist_planet(HOME).refused(Refusal::NotYourPlanet);
    alice.buy_planet(HOME, PRICE, 0).refused(Refusal::OwnPlanet);
    for party in [&alice, &bob] {
        let buy = bob.buy_planet(HOME, PRICE, 0);
        buy.swap(party.account(), carol.account()).refused(Refusal::WrongPlayer);
    }
    let elsewhere = bob.buy_planet(HOME, PRICE, 0).swap(address::planet_vault(), tokens(&carol));
    elsewhere.refused(Shared::WrongAddress);

    bob.offer_for_planet(0, terms(&world)).ok();
    carol.accept_planet_offer(offer, HOME, 0).refused(Refusal::NotYourPlanet);
    bob.accept_planet_offer(offer, at(1, 0), 0).refused(Refusal::OwnPlanet);
    let accept = || alice.accept_planet_offer(offer, HOME, 0);
    accept().swap(bob.account(), carol.account()).refused(Refusal::WrongPlayer);
    accept().swap(bob.key(), carol.key()).refused(Shared::WrongRentPayer);
    carol.cancel_planet_offer(offer).refused(Refusal::WrongPlayer);
    accept().ok();

    carol.claim_planet_proceeds().refused(Refusal::NoProceeds);
    let theft = carol.claim_planet_proceeds().swap(carol.account(), alice.account());
    theft.refused(Refusal::WrongPlayer);
    alice
        .claim_planet_proceeds()
        .swap(tokens(&alice), tokens(&carol))
        .refused(Shared::WrongAddress);
    world.withdraw_planet_fees(carol.key(), FEE).by(&carol.wallet).refused(Shared::NotAuthority);
    world.withdraw_planet_fees(carol.key(), FEE + 1).refused(Refusal::AboveFees);
    world.withdraw_planet_fees(carol.key(), FEE).ok();
    alice.claim_planet_proceeds().ok();
    assert_eq!(world.stable.balance(alice.key()), 11 * PRICE - FEE);
    assert_vault(&world, 0, 0, 0);
}

#[test]
fn a_pause_stops_trades_but_no_delisting_cancelling_or_claim() {
    let (world, alice, bob, carol) = neighbours();
    sell(&carol, &bob, at(0, 1));
    alice.list_planet(HOME, PRICE).ok();
    bob.offer_for_planet(0, terms(&world)).ok();
    world.game.pause(true);
    alice.list_planet(HOME, 1).refused(Shared::Paused);
    bob.buy_planet(HOME, PRICE, 0).refused(Shared::Paused);
    bob.offer_for_planet(1, terms(&world)).refused(Shared::Paused);
    alice.accept_planet_offer(bob.planet_offer(0), HOME, 0).refused(Shared::Paused);
    alice.delist_planet(HOME).ok();
    bob.cancel_planet_offer(bob.planet_offer(0)).ok();
    carol.claim_planet_proceeds().ok();
    assert_vault(&world, 0, 0, FEE);
}

#[test]
fn a_frozen_token_account_blocks_nobody_else() {
    let (world, alice, bob, carol) = neighbours();
    carol.offer_for_planet(0, terms(&world)).ok();
    [&alice, &carol].iter().for_each(|pilot| world.stable.freeze(pilot.key()));
    sell(&alice, &bob, HOME);
    bob.accept_planet_offer(carol.planet_offer(0), HOME, PRICE).ok();
    bob.claim_planet_proceeds().ok();
    assert_vault(&world, 0, PRICE - FEE, 2 * FEE);
}

#[test]
fn neither_side_of_a_pending_attack_can_trade_but_both_can_withdraw_from_trading() {
    let (world, alice, bob) = duel(raiding(Randomness::Drand, 25));
    let carol = settler(&world, WATER, at(9, 9));
    open(&world, &[&bob, &carol]);
    bob.list_planet(at(1, 0), PRICE).ok();
    carol.list_planet(at(9, 9), PRICE).ok();
    alice.attack(&bob).ok();
    carol.buy_planet(at(1, 0), PRICE, 0).refused(Refusal::InCombat);
    bob.buy_planet(at(9, 9), PRICE, 0).refused(Refusal::InCombat);
    bob.delist_planet(at(1, 0)).ok();
    world.reveal_attack(alice.key()).ok();
    bob.buy_planet(at(9, 9), PRICE, 0).ok();
}
