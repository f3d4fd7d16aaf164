use crate::scenes::*;

#[test]
fn a_step_and_a_week_of_settling_keep_to_their_budgets() {
    let world = World::default();
    let alice = settler(&world, WATER, at(0, 0));
    let mut steps: Vec<_> =
        (1..=9).map(|q| alice.wait().walk(&[at(q, 0)]).ok().compute_units).collect();
    steps.sort_unstable();
    world.begin(8);
    let week = alice.settle().ok().compute_units;
    println!("one step: {} CU; seven periods: {week} CU", steps[4]);
    assert!(steps[4] <= 25_000 && week <= 70_000);
}
