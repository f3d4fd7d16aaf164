//! The buyer gets what they saw.

use trine_rules::modragon::{ElementSet, Habitat};
use trine_rules::stargrid::{Attribute, Hex, Role};
use trine_rules::zodiac::card::Grade;

use crate::prelude::*;

#[test]
fn a_dragon_that_has_bred_since_it_was_seen_is_refused_and_a_better_one_is_not() {
    let world = World::default();
    let [alice, bob] = world.players();
    let (mint, listing) = listed(&alice, Kind::Dragon);
    let (purchase, offer) = (bob.buy(listing), bob.offer_for(mint, PRICE));
    alice.delist(listing).ok();
    alice.breeder.station(mint).ok();
    let breeding = alice.breeder.pair(mint, alice.breeder.miner(&[Water, Dark]));
    world.modragon.lay_when_due(breeding).ok();
    alice.breeder.recall(mint).ok();
    alice.accept(offer, mint, 0).refused(Refusal::NotAsWanted);
    alice.list(mint, PRICE).ok();
    purchase.refused(Refusal::NotAsWanted);

    let purchase = bob.buy(listing);
    alice.delist(listing).ok();
    alice.breeder.collect(Habitat::Fire);
    alice.breeder.level_up(mint, 2).ok();
    alice.list(mint, PRICE).ok();
    let Traits::Dragon { dragon } = purchase.ok().event::<Sold>().traits else { panic!() };
    assert_eq!((dragon.level, dragon.breedings, dragon.main), (2, 1, Fire));
}

#[test]
fn a_counter_that_has_begun_a_rest_or_spent_a_point_since_it_was_seen_is_refused() {
    let world = World::default();
    let [alice, bob] = world.players();
    let (mint, listing) = listed(&alice, Kind::Counter);
    let (purchase, pilot) = (bob.buy(listing), &alice.pilot);
    alice.delist(listing).ok();
    pilot.log_in(pilot.login(mint, Hex::default())).ok();
    pilot.wait().log_out().ok();
    alice.list(mint, PRICE).ok();
    let rests_until = world.stargrid.counter(mint).state.rests_until;
    world.chain.advance_to(rests_until - 1);
    purchase.refused(Refusal::NotAsWanted);
    world.chain.advance(1);
    purchase.ok();

    let pilot = &bob.pilot;
    pilot.log_in(pilot.login(mint, Hex { q: 3, s: 0 })).ok();
    world.chain.advance(days(6));
    pilot.settle().ok();
    world.stargrid.reveal_role(mint).ok();
    pilot.log_out().ok();
    let offer = alice.offer_for(mint, PRICE);
    pilot.improve(mint, Attribute::Luck).ok();
    bob.accept(offer, mint, 0).refused(Refusal::NotAsWanted);
    let sold = bob.accept(alice.offer_for(mint, PRICE), mint, 0).ok().event::<Sold>();
    let Traits::Counter { counter } = sold.traits else { panic!() };
    assert_eq!((counter.level, counter.points, counter.luck), (1, 0, 2));
    assert!(counter.rests_until > world.chain.now(), "a rest that the buyer saw is no obstacle");
}

/// Each of `worse` must be refused by a buyer who saw `seen`.
fn refuses_each<T: Copy>(seen: T, wrap: fn(T) -> Traits, worse: &[fn(&mut T)]) {
    let wants = Wants::as_seen(&wrap(seen));
    assert_eq!(wants.check(&wrap(seen), 0), Ok(()));
    for (place, change) in worse.iter().enumerate() {
        let mut found = seen;
        change(&mut found);
        assert_eq!(wants.check(&wrap(found), 0), Err(Refusal::NotAsWanted), "change {place}");
        assert_eq!(any(wants.kind()).check(&wrap(found), 0), Ok(()));
    }
}

#[test]
fn every_trait_counts() {
    let (quality, elements) = (Quality::Uncommon, ElementSet::from_iter([Fire, Wood]));
    let dragon = DragonTraits {
        quality,
        main: Fire,
        elements,
        potential: 50,
        star: 2,
        level: 6,
        ability: 90,
        breedings: 1,
    };
    refuses_each(
        dragon,
        |dragon| Traits::Dragon { dragon },
        &[
            |it| it.quality = Quality::Rare,
            |it| it.main = Wood,
            |it| it.elements = ElementSet::from_iter([Fire, Dark]),
            |it| it.potential -= 1,
            |it| it.star -= 1,
            |it| it.level -= 1,
            |it| it.ability -= 1,
            |it| it.breedings += 1,
        ],
    );
    refuses_each(
        EggTraits { quality, elements },
        |egg| Traits::Egg { egg },
        &[|it| it.quality = Quality::Common, |it| it.elements = ElementSet::from_iter([Fire])],
    );
    let counter = CounterTraits {
        element: CounterElement::Water,
        role: Role::Raider,
        level: 5,
        points: 1,
        move_points: 2,
        defence: 2,
        luck: 2,
        attack: 2,
        rests_until: 100,
    };
    refuses_each(
        counter,
        |counter| Traits::Counter { counter },
        &[
            |it| it.element = CounterElement::Earth,
            |it| it.role = Role::Producer,
            |it| it.level -= 1,
            |it| it.points -= 1,
            |it| it.move_points -= 1,
            |it| it.defence -= 1,
            |it| it.luck -= 1,
            |it| it.attack -= 1,
            |it| it.rests_until += 1,
        ],
    );
    refuses_each(
        CardTraits { sign: 3, grade: Grade::Gold, level: 2, attack_milli: 9, rests_until: 100 },
        |card| Traits::Card { card },
        &[
            |it| it.sign += 1,
            |it| it.grade = Grade::Silver,
            |it| it.level -= 1,
            |it| it.attack_milli -= 1,
            |it| it.rests_until += 1,
        ],
    );
}
