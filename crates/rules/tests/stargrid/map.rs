use trine_rules::stargrid::*;

#[test]
fn a_hex_has_six_neighbours_except_at_the_edge() {
    let around: Vec<_> = Hex::default().neighbours().map(|hex| (hex.q, hex.s)).collect();
    assert_eq!(around, [(1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1)]);
    assert_eq!(Hex { q: 65_535, s: 65_535 }.neighbours().count(), 2);
    assert_eq!(Hex { q: i32::MIN, s: 0 }.check(), Err(Refusal::OffTheMap));
}

#[test]
fn only_neighbours_are_one_step_away() {
    let centre = Hex { q: 7, s: -3 };
    for (q, s) in (4..=10).flat_map(|q| (-6..=0).map(move |s| (q, s))) {
        let hex = Hex { q, s };
        assert_eq!(centre.distance(hex) == 1, centre.neighbours().any(|near| near == hex));
    }
}

#[test]
fn regions_are_32_hexes_wide_on_both_sides_of_zero() {
    let regions = [-65_535, -33, -32, -1, 0, 31, 32, 65_535].map(|q| Hex { q, s: 0 }.region().q);
    assert_eq!(regions, [-2_048, -2, -1, -1, 0, 0, 1, 2_047]);
}

#[test]
fn only_an_unmarked_planet_of_the_other_element_hinders() {
    let cost = |element, marked| {
        let state = PlanetState { element, size: 17_500_000, marker_share: 0 };
        let planet = Some(PlanetView { state, owned: false, marked });
        Terrain { occupied: false, planet }.step_cost(Element::Water, &Pace::default())
    };
    assert_eq!(Terrain::default().step_cost(Element::Water, &Pace::default()), 1);
    assert_eq!([cost(Element::Water, false), cost(Element::Earth, true)], [1, 1]);
    assert_eq!(cost(Element::Earth, false), 2 + 3);
}

#[test]
fn planets_cost_120_en_more_each_up_to_1200() {
    let fees = [0, 1, 2, 8, 9, 10, u32::MAX].map(planet_fee_en);
    assert_eq!(fees, [120, 240, 360, 1_080, 1_200, 1_200, 1_200]);
}

fn planet(element: Element, owned: bool, marked: bool) -> Terrain {
    let view = PlanetView { state: PlanetState::new(element), owned, marked };
    Terrain { occupied: false, planet: Some(view) }
}

#[test]
fn a_player_may_grow_another_own_planet_of_the_counters_element() {
    let (grid, home, other) = (crate::grid_in(0), Hex { q: 0, s: 0 }, Hex { q: 1, s: 0 });
    let (mut player, own) = (PlayerState::new(&grid), planet(Element::Water, true, false));
    assert!(!player.may_grow(other, &own));

    let fuel = least_prepayment(&grid, Element::Water).unwrap();
    let (counter, site) = (CounterState::new(Element::Water), LandingSite::empty_space(home));
    let arrival = player.log_in(&grid, &[][..], &counter, &site, Prepayment { fuel, periods: 1 });
    assert_eq!(arrival.unwrap().cost, fuel.times(1 + 12).unwrap());
    assert!(player.may_grow(other, &own) && !player.may_grow(home, &own));
    let unfit = [
        Terrain::default(),
        planet(Element::Earth, true, true),
        planet(Element::Water, false, true),
    ];
    assert!(!unfit.iter().any(|terrain| player.may_grow(other, terrain)));
}

#[test]
fn any_planet_may_be_marked_but_an_allys_and_an_own_one_that_is_marked_already() {
    let check =
        |owned, marked, allied| planet(Element::Earth, owned, marked).ensure_markable(allied);
    assert_eq!(
        [check(false, false, false), check(false, true, false), check(true, false, false)],
        [Ok(()); 3]
    );
    assert_eq!(check(true, true, false), Err(Refusal::AlreadyMarked));
    assert_eq!(check(true, false, true), Err(Refusal::Allied));
    assert_eq!(Terrain::default().ensure_markable(false), Err(Refusal::NoPlanet));
}
