use stargrid::{AttackSettled, PeriodsSettled};
use stargrid_tests::{Bare, Blueprint, NO_LIMIT, Pilot, World, address};
use trine_common::Branding;
use trine_harness::{Options, days};
use trine_rules::stargrid::Element::Water;
use trine_rules::stargrid::{Attribute, Hex, PlanetTerms, Settings};

use super::shared;
use crate::{Meter, Sample};

pub fn tour(options: Options) -> Vec<Sample> {
    shared::with_and_without_branding("stargrid.counter", |branding| play(options, branding))
}

fn play(options: Options, branding: &Branding) -> Vec<Sample> {
    let mut meter = Meter::new("stargrid");
    // Every Counter becomes a raider, and its first blow is a defeat.
    let settings = Settings { raider_bps: 10_000, base_damage: 100, ..Settings::default() };
    let blueprint = Blueprint { options, settings, ..Blueprint::default() };
    set_up(&mut meter, &Bare::new(blueprint), branding);

    // Each seed plays on another part of the map, since a cell's cost depends on its address.
    let at = |q, s| Hex { q: q + 100 * options.seed as i32, s };
    let world = Bare::new(blueprint).open_with(branding);
    let (alice, bob, carol) = (&world.newcomer(), &world.pilot(), &world.pilot());
    meter.send(alice.create_driver());
    world.equip(alice);
    let stake = alice.next_stake();
    meter.send(alice.stake(Water, 1, u64::MAX));
    meter.send_as("stargrid.counter", world.mint_counter(stake, 0));
    let mint = address::counter_mint(stake, 0);
    meter.send(alice.log_in(alice.login(mint, at(0, 0))));
    let [(bobs_stake, bobs_mint), (carols_stake, carols_mint)] =
        [(bob, at(0, 1)), (carol, at(9, 9))].map(|(pilot, hex)| {
            let (stake, mints) = pilot.new_counters(Water, 1);
            pilot.log_in(pilot.login(mints[0], hex)).ok();
            (stake, mints[0])
        });

    explore(&mut meter, alice, bob, at);
    produce(&mut meter, alice, bob);
    raid(&mut meter, alice, bob);

    while world.counter(mint).state.level(&blueprint.pace) < 8 {
        alice.prepay_en(100, 7).ok();
        world.begin(world.period() + 7);
        alice.settle().ok();
    }
    meter.send(alice.unstake_by_level(stake, mint));
    meter.send(world.close_trust(alice.key(), bob.key()));
    alice.prepay_en(100, 7).ok();
    world.begin(world.period() + 3);
    meter.send(alice.log_out());
    meter.send(bob.unstake_by_burn(bobs_stake, bobs_mint));
    world.chain.advance(days(90));
    meter.send(carol.unstake_by_time(carols_stake));
    meter.send(world.evict(carol.key()));

    give_up(&mut meter, &World::new(blueprint), at);

    trade_planets(&mut meter, &World::new(blueprint), at);

    let pending = (address::counter(carols_mint), world.counter(carols_mint).draw.unwrap());
    shared::govern(&mut meter, &world.game, &settings, pending, mint);
    meter.samples
}

fn set_up(meter: &mut Meter, bare: &Bare, branding: &Branding) {
    let game = &bare.game;
    shared::post_real_round(meter, "stargrid.post_round", game, bare.blueprint.options.seed);
    meter.send(bare.initialize());
    shared::create_collection(meter, game, branding);
    meter.send(bare.issue_token(Water));
    meter.send(bare.label_token(Water));
    meter.send(bare.open_staking(Water, bare.chain.create_mint(6).address));
}

/// Alice founds a second planet and marks Bob's. They end side by side.
fn explore(meter: &mut Meter, alice: &Pilot, bob: &Pilot, at: impl Fn(i32, i32) -> Hex) {
    meter.send_as("stargrid.move", alice.wait().walk(&[at(1, 0)]));
    meter.send(alice.wait().found_planet(at(1, 0), NO_LIMIT));
    meter.send(alice.choose_planet(at(1, 0)));
    meter.send(alice.wait().jump(at(0, 0)));
    bob.walk(&[at(0, 2)]).ok();
    alice.wait().walk(&[at(0, 1)]).ok();
    meter.send(alice.mark(at(0, 1)));
    meter.send(alice.set_trust(bob.key(), true));
}

/// Both collect a week, and prepay the next.
fn produce(meter: &mut Meter, alice: &Pilot, bob: &Pilot) {
    let world = &alice.world;
    world.begin(8);
    let settled: PeriodsSettled =
        meter.send_as("stargrid.settle", world.settle(alice.key())).event();
    assert_eq!(settled.prepaid_periods, 7);
    meter.send(bob.withdraw(Water));
    meter.send(alice.prepay_en(100, 7));
    bob.prepay_en(100, 7).ok();
    alice.set_trust(bob.key(), false).ok();
}

/// In a world whose provider falls silent.
fn give_up(meter: &mut Meter, world: &World, at: impl Fn(i32, i32) -> Hex) {
    let [alice, bob] = &[0, 1].map(|q| {
        let pilot = world.pilot();
        pilot.log_in(pilot.login(pilot.new_counter(Water), at(q, 0))).ok();
        pilot
    });
    alice.set_trust(bob.key(), true).then(alice.set_trust(bob.key(), false)).ok();
    bob.set_trust(alice.key(), true).ok();
    world.begin(8);
    alice.settle().then(world.settle(bob.key())).ok();
    world.reveal_role(alice.counter_mint()).ok();
    alice.attack(bob).ok();
    world.chain.advance(days(30));
    meter.send(world.expire_attack(alice.key()));
    meter.send(bob.expire_role(bob.counter_mint()));
    meter.send(alice.decline_trust(bob.key()));
}

/// Each sale settles a week for both sides.
fn trade_planets(meter: &mut Meter, world: &World, at: impl Fn(i32, i32) -> Hex) {
    let [alice, bob] = &[0, 1].map(|q| {
        let pilot = world.pilot();
        pilot.log_in(pilot.login(pilot.new_counter(Water), at(q, 0))).ok();
        pilot
    });
    let (hex, price) = (at(0, 0), 1_000);
    let terms = PlanetTerms { price, expires_at: i64::MAX, min_land: 0, element: None, hex: None };
    meter.send(world.open_planet_market(world.token(Water)));
    meter.send(alice.list_planet(hex, price));
    meter.send(alice.delist_planet(hex));
    alice.list_planet(hex, price).ok();
    world.begin(8);
    meter.send(bob.buy_planet(hex, price, 0));
    meter.send(alice.offer_for_planet(0, terms));
    meter.send(alice.cancel_planet_offer(alice.planet_offer(0)));
    alice.offer_for_planet(0, terms).then(alice.prepay_en(100, 7)).ok();
    bob.prepay_en(100, 7).ok();
    world.begin(16);
    meter.send(bob.accept_planet_offer(alice.planet_offer(0), hex, price));
    meter.send(alice.claim_planet_proceeds());
    meter.send(world.withdraw_planet_fees(bob.key(), 1));
}

fn raid(meter: &mut Meter, alice: &Pilot, bob: &Pilot) {
    let (world, own, other) = (&alice.world, alice.counter_mint(), bob.counter_mint());
    meter.send(world.reveal_role(own));
    meter.send(alice.improve(own, Attribute::Luck));
    meter.send(alice.attack(bob));
    let settled: AttackSettled = meter.send(world.reveal_attack(alice.key())).event();
    assert!(settled.spoils.is_some());
    meter.send(bob.reclaim(other));
    world.reveal_role(other).ok();
}
