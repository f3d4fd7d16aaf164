use anchor_lang::AccountSerialize;
use trine_harness::Sent;

use crate::scenes::*;

/// What the programs that StarGrid calls reported using.
fn units_in_calls(sent: &Sent) -> u64 {
    let (mut depth, mut units) = (0, 0);
    for log in &sent.logs {
        match log.split(' ').collect::<Vec<_>>()[..] {
            ["Program", _, "invoke", _] => depth += 1,
            ["Program", _, "success"] => depth -= 1,
            ["Program", _, "consumed", count, ..] if depth == 2 => {
                units += count.parse::<u64>().unwrap()
            }
            _ => {}
        }
    }
    units
}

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

#[test]
fn minting_a_counter_adds_little_to_the_token_and_metaplex_calls() {
    let world = World::default();
    let alice = world.pilot();
    let stake = alice.next_stake();
    alice.stake(WATER, 9, u64::MAX).ok();
    let own_units = |index| {
        let sent = world.mint_counter(stake, index).ok();
        sent.compute_units - units_in_calls(&sent)
    };
    let mut own: Vec<_> = (0..9).map(own_units).collect();
    own.sort_unstable();
    println!("a Counter, less its calls: {} CU", own[4]);
    assert!(own[4] <= 45_000);
}

#[test]
fn a_full_ledger_refuses_new_periods_and_still_pays_old_ones_cheaply() {
    const ROWS: u32 = 145_634;
    let world = World::default();
    let (early, late) = (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(1, 0)));
    let mut ledger: stargrid::PeriodLedger = world.chain.get(address::ledger());
    let blank = Period::open(0, &world.grid()).unwrap();
    ledger.rows.extend((8..ROWS).map(|number| Period { number, ..blank }));
    let mut data = Vec::new();
    ledger.try_serialize(&mut data).unwrap();
    world.chain.set_data(address::ledger(), stargrid::ID, data);

    world.begin(ROWS - 1);
    late.prepay_en(100, 2).refused(Refusal::LedgerFull);
    late.prepay_en(100, 1).ok();
    assert!(early.settle().ok().compute_units <= 70_000);
    early.withdraw(WATER).ok();
}
