use trine_rules::stargrid::*;

use crate::{OPENED_AT, grid_in};

const WATER: Element = Element::Water;

/// Rows for periods 1 to 9, in each of which other players burn `others`.
fn ledger(others: Fuel) -> Vec<Period> {
    let mut rows: Vec<_> =
        (1..10).map(|number| Period::open(number, &grid_in(0)).unwrap()).collect();
    rows.iter_mut().for_each(|row| row.burned.credit(WATER, others).unwrap());
    rows
}

/// A player who founds a planet in `period` and prepays the suggested burn.
fn follow_suggestion(rows: &mut [Period], period: u32, periods: u8) -> (PlayerState, Fuel) {
    let (grid, site) = (grid_in(period), LandingSite::empty_space(Hex::default()));
    let mut player = PlayerState::new(&grid);
    let suggestion = player.suggest_burn(&grid, rows, WATER, periods).unwrap();
    let Arrival { rebooking, .. } =
        player.log_in(&grid, rows, &CounterState::new(WATER), &site, suggestion).unwrap();
    for period in rebooking.periods() {
        rebooking.apply(&mut rows[period as usize - 1]).unwrap();
    }
    (player, suggestion.fuel)
}

#[test]
fn the_suggested_burn_just_fills_the_driver_to_the_last_period() {
    for others in [Fuel::NONE, Fuel { bridged: 7_000_000_000_000, native: 900_000_000_000 }] {
        let mut rows = ledger(others);
        let (player, fuel) = follow_suggestion(&mut rows, 1, 7);
        let energy = rows[7].energy(WATER, fuel).unwrap();
        assert!((13 * ONE..13 * ONE + 10).contains(&energy), "{energy}");
        let later = player.projected(&grid_in(1), &rows[..], 9).unwrap();
        assert_eq!(later.driver_size, 13_500_000);
    }
}

#[test]
fn a_players_own_burn_does_not_raise_the_suggestion() {
    let mut rows = ledger(Fuel { bridged: 7_000_000_000_000, native: 900_000_000_000 });
    let (player, fuel) = follow_suggestion(&mut rows, 1, 3);
    assert_eq!(player.suggest_burn(&grid_in(2), &rows[..], WATER, 2).unwrap().fuel, fuel);
}

#[test]
fn a_booking_raises_the_suggestion_only_once_it_cannot_be_taken_back() {
    let (calm, mut inflated) = (ledger(Fuel::NONE), ledger(Fuel::NONE));
    let row = &mut inflated[3];
    row.burned.credit(WATER, row.floors.fuel(WATER).times(100).unwrap()).unwrap();
    let suggest = |rows: &[Period], period| {
        let grid = grid_in(period);
        PlayerState::new(&grid).suggest_burn(&grid, rows, WATER, 7).unwrap().fuel.native
    };
    let rises = [0, 3, 4, 5, 6].map(|period| suggest(&inflated, period) / suggest(&calm, period));
    assert_eq!(rises, [1, 1, 100, 100, 1]);
}

#[test]
fn the_economic_information_needs_no_settling_first() {
    let mut rows = ledger(Fuel::NONE);
    let (player, fuel) = follow_suggestion(&mut rows, 0, 3);
    let land = player.projected(&grid_in(0), &rows[..], 2).unwrap().holdings.land.water;
    let info = player.economic_information(&grid_in(2), &rows[..], WATER, 4 * land).unwrap();

    assert_eq!((info.driver.capacity, info.counter.unwrap().capacity), (10_500_000, 10_500_000));
    assert_eq!((info.planets.mine, info.planets.share), (land, 250_000));
    assert_eq!(
        (info.user.settled_to_period, info.user.current_period, info.user.end_period),
        (0, 2, 3)
    );
    assert_eq!(info.user.withdrawable.water / 1_000, 883);
    assert_eq!(info.user.pending.water, info.current.production.unwrap().output);

    let last = info.last.unwrap();
    assert_eq!((last.epd, last.epe, last.starts_at), (100_000, 987_170, OPENED_AT + 86_400));
    assert_eq!((last.burned_total, last.burned_mine, last.share.native), (fuel, fuel, ONE));
    assert_eq!(last.thousand_en, Fuel { bridged: 1_200_000_000, native: 2_083_000_000 });
    assert_eq!((info.future[0].burned_mine, info.future[1].burned_mine), (fuel, Fuel::NONE));
    assert!(info.future[0].production.unwrap().output > info.user.pending.water);
    assert_eq!(info.future[1].production, None);
}

#[test]
fn a_change_before_catching_up_is_refused() {
    let (mut player, fuel) = follow_suggestion(&mut ledger(Fuel::NONE), 0, 3);
    let late = player.prepay(&grid_in(2), Prepayment { fuel, periods: 1 });
    assert_eq!(late.err(), Some(Refusal::NotSettled));
}

#[test]
fn settling_is_due_from_the_end_of_a_prepaid_period_until_its_growth_is_recorded() {
    let mut rows = ledger(Fuel::NONE);
    let (mut player, _) = follow_suggestion(&mut rows, 0, 1);
    assert_eq!([0, 1, 2].map(|period| player.settle_due(&grid_in(period))), [false, false, true]);
    player.catch_up(&grid_in(2), &rows[..]).unwrap();
    assert!(player.settle_due(&grid_in(2)));
    player.record_growth(&mut CounterState::new(WATER)).unwrap();
    assert!(!player.settle_due(&grid_in(9)));
}
