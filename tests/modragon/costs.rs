//! Compute budgets. `--nocapture` prints the figures.

use modragon::BreedingBegun;
use trine_harness::Sent;

use crate::prelude::*;

fn median(name: &str, sends: &[Sent]) -> u64 {
    let mut units = Vec::from_iter(sends.iter().map(|sent| sent.ok().compute_units));
    units.sort_unstable();
    println!(
        "{name}: median {} CU, worst {} CU, {} bytes",
        units[units.len() / 2],
        units[units.len() - 1],
        sends[0].bytes
    );
    units[units.len() / 2]
}

/// The compute of the program's own code: the whole, less each call that it made.
fn own_units(sent: &Sent) -> u64 {
    let (mut depth, mut called) = (0, 0);
    for words in sent.logs.iter().map(|log| Vec::from_iter(log.split(' '))) {
        match words[..] {
            ["Program", _, "invoke", _] => depth += 1,
            ["Program", _, "success"] => depth -= 1,
            ["Program", _, "consumed", units, ..] if depth == 2 => {
                called += units.parse::<u64>().unwrap()
            }
            _ => {}
        }
    }
    sent.compute_units - called
}

#[test]
fn claiming_breeding_and_laying_stay_within_their_budgets() {
    let world = World::default();
    let (mut breeds, mut claims, mut lays) = (vec![], vec![], vec![]);
    for _ in 0..32 {
        let alice = world.breeder();
        let bred = alice.breed(alice.miner(&[Fire, Water]), alice.miner(&[Fire, Wood, Dark]));
        lays.push(world.lay_when_due(bred.event::<BreedingBegun>().breeding));
        breeds.push(bred);
        claims.push(alice.claim(Habitat::Fire));
    }
    median("lay", &lays);
    let own = Vec::from_iter(
        lays.iter().map(|sent| Sent { compute_units: own_units(sent), ..sent.clone() }),
    );
    let medians =
        [median("claim", &claims), median("breed", &breeds), median("lay, own code", &own)];
    assert!(medians[0] <= 20_000 && medians[1] <= 40_000 && medians[2] <= 45_000, "{medians:?}");
}
