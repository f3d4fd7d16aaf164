//! What the app promises of the next period, and says of the last, is what the program pays.

use stargrid::{PeriodsSettled, PlanetMarked};

use crate::scenes::*;

fn outlook(pilot: &Pilot, more: (u64, u32)) -> Outlook {
    let world = &pilot.world;
    pilot.state().outlook(&world.grid(), &world.ledger()[..], WATER, more).unwrap()
}

fn last_pay(pilot: &Pilot) -> Option<PeriodPay> {
    let (world, player) = (&pilot.world, pilot.world.player(pilot.key()));
    player.state.last_pay(&world.grid(), &world.ledger()[..], player.last_pay).unwrap()
}

#[test]
fn the_outlook_with_a_mark_and_a_partner_is_what_the_next_period_pays() {
    let world = World::default();
    let (host, guest, friend) = (settler(&world, WATER, at(0, 0)), world.pilot(), world.pilot());
    host.wait().walk(&[at(1, 0)]).ok();
    host.set_trust(guest.key(), true).ok();
    world.begin(1);
    let login = guest.login(guest.new_counter(WATER), at(0, 0));
    guest.log_in(Login { landing: Landing::Planet, ..login }).ok();

    let share = mark_share(FIRST_SIZE).unwrap();
    let (plain, promised) = (outlook(&guest, (0, 0)), outlook(&guest, (share, 1)));
    assert_eq!((plain.land, plain.output), (0, Some(0)));
    assert_eq!((plain.rate - plain.base_rate, promised.rate - plain.base_rate), (5_000, 10_000));

    assert_eq!(guest.wait().mark(at(0, 0)).ok().event::<PlanetMarked>().share, share);
    friend.set_trust(guest.key(), true).ok();
    world.begin(3);
    let paid = guest.settle().ok().event::<PeriodsSettled>().output;
    assert!(paid > 0);
    assert_eq!(promised.output, Some(paid));
}

#[test]
fn the_last_pay_is_the_newest_period_alone_before_and_after_settling() {
    let world = World::default();
    let (daily, late) = (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(5, 0)));
    assert_eq!(last_pay(&late), None);
    world.begin(3);
    daily.settle().ok();
    world.begin(4);
    let output = daily.settle().ok().event::<PeriodsSettled>().output;
    let expected = Some(PeriodPay { period: 3, element: WATER, output });
    assert_eq!(last_pay(&late), expected);
    late.settle().ok().event::<PeriodsSettled>();
    late.settle().ok();
    assert_eq!((last_pay(&late), last_pay(&daily)), (expected, expected));
}
