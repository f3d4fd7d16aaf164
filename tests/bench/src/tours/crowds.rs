//! Fights in large fields. A field takes seconds to fill, so each gives all of a figure's samples.

use trine_harness::{Options, Pubkey};
use trine_rules::zodiac::arena::FieldKind::Willful;
use trine_rules::zodiac::arena::{MAX_SEATS, MOST_OPEN_NEEDED};
use trine_rules::zodiac::card::Grade;
use zodiac::events::FightSettled;
use zodiac::seeds;
use zodiac::state::Field;
use zodiac_tests::{Actor, Plan, World, stats};

use crate::{Meter, SEEDS, Sample};

const CHALLENGERS: usize = SEEDS as usize;

pub fn crowded_fights(options: Options) -> Vec<Sample> {
    let mut meter = Meter::new("zodiac");
    let world = || World::new(Plan { options, ..Plan::default() });
    among_10_000(&mut meter, &world());
    longest_scan(&mut meter, &world());
    meter.samples
}

fn among_10_000(meter: &mut Meter, world: &World) {
    let actors: [Actor; CHALLENGERS] = world.actors();
    let mints = actors.each_ref().map(seat_card);
    fill(world, 10_000);
    for (actor, mint) in actors.iter().zip(mints) {
        fight(meter, "zodiac.fight_10k", actor, mint);
    }
}

/// A full field in which the challenger owns all but the last seats that a fight needs. Its own
/// seat costs the most to pass over, since only the last of the checks rules it out.
fn longest_scan(meter: &mut Meter, world: &World) {
    let whale = world.actor();
    let mints = [&whale; CHALLENGERS].map(seat_card);
    fill(world, MAX_SEATS as usize);

    let mut seats = world.seats(Willful);
    let owned = MAX_SEATS - u32::from(MOST_OPEN_NEEDED);
    seats[..owned as usize].iter_mut().for_each(|seat| seat.owner = whale.key().to_bytes());
    let mut field = world.chain.account(seeds::field(Willful)).unwrap();
    field.data[Field::SEATS_AT..].copy_from_slice(bytemuck::cast_slice(&seats));
    world.chain.set_account(seeds::field(Willful), field);
    for mint in mints {
        let settled = fight(meter, "zodiac.fight_scan", &whale, mint);
        assert!(settled.search.seat >= Some(owned));
    }
}

fn seat_card(actor: &Actor) -> Pubkey {
    let mint = actor.hatch_card();
    actor.join(mint, Willful).ok();
    mint
}

fn fill(world: &World, size: usize) {
    world.crowd(Willful, size - CHALLENGERS, stats(12, Grade::Gold, 2_000), |_| false);
    assert_eq!(world.field(Willful).cards as usize, size);
}

fn fight(meter: &mut Meter, name: &str, actor: &Actor, mint: Pubkey) -> FightSettled {
    actor.challenge(mint).ok();
    actor.world.reveal(mint);
    let settled: FightSettled = meter.send_as(name, actor.world.settle_fight(mint)).event();
    assert!(settled.fight.is_some());
    settled
}
