use market_tests::{Player, World};
use trine_harness::{Options, Randomness, branding, days};
use trine_rules::market::{CardWants, Game, Wants};
use trine_rules::modragon::{Element, Quality};

use crate::{Meter, Sample};

const PRICE: u64 = 1_000_000;
const GAME: Game = Game::Modragon;

pub fn tour(options: Options) -> Vec<Sample> {
    let mut meter = Meter::new("market");
    let world = World::with_mst_under(anchor_spl::token::ID, options, Randomness::Drand);
    meter.send(world.initialize());
    meter.send(world.open_stall(GAME, &world.currency_of(GAME)));
    for game in [Game::Zodiac, Game::Stargrid] {
        world.open_stall(game, &world.currency_of(game)).ok();
    }
    let [alice, bob] = &world.players();
    let royalty = branding("", "", 250, bob.key());
    world.modragon.game.change_branding(&world.modragon.config().settings, &royalty);

    trade_by_listing(&mut meter, alice, bob);
    trade_by_offer(&mut meter, &world, alice, bob);
    meter.send(world.withdraw_fees(GAME, alice.key(), 1));
    meter.send(bob.claim_royalties(GAME));
    meter.send(world.set_paused(true));
    meter.send(world.nominate(bob.key()));
    meter.send(world.accept_authority(&bob.wallet));
    meter.samples
}

fn trade_by_listing(meter: &mut Meter, alice: &Player, bob: &Player) {
    let dragon = alice.breeder.dragon(&[Element::Fire, Element::Wood, Element::Dark]);
    let listing = alice.listing(dragon);
    meter.send(alice.list(dragon, 1));
    meter.send(alice.reprice(listing, PRICE));
    meter.send(bob.buy(listing));
    meter.send(alice.claim_proceeds(listing));
    bob.list(dragon, PRICE).ok();
    meter.send(bob.delist(bob.listing(dragon)));

    let egg = alice.breeder.egg(Quality::Rare);
    meter.send_as("market.list_egg", alice.list(egg, PRICE));
    meter.send_as("market.buy_egg", bob.buy(alice.listing(egg)));
    let counter = alice.pilot.new_counter(trine_rules::stargrid::Element::Water);
    meter.send_as("market.list_counter", alice.list(counter, PRICE));
    meter.send_as("market.buy_counter", bob.buy(alice.listing(counter)));
}

fn trade_by_offer(meter: &mut Meter, world: &World, alice: &Player, bob: &Player) {
    let dragon = alice.breeder.dragon(&[Element::Water]);
    let offer = bob.offer_for(dragon, PRICE);
    meter.send(alice.accept(offer, dragon, 0));
    meter.send(bob.claim_nft(offer, dragon));

    let card = alice.actor.hatch_card();
    let (wants, expiry) = (Wants::Card { card: CardWants::default() }, world.chain.now() + days(1));
    let made = meter.send(bob.make_offer(u64::MAX, None, PRICE, expiry, wants));
    let offer = made.event::<market::OfferMade>().offer;
    alice.list_card(card, PRICE).ok();
    meter.send(alice.accept_for_card(offer, card));
    meter.send(bob.cancel(bob.offer(wants, PRICE)));
}
