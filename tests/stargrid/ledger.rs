use anchor_lang::AccountSerialize;
use trine_harness::{Engine, Options, SOL};

use crate::scenes::*;

/// Gives the ledger, which ends with period 7, empty rows up to `end`.
fn lengthen(world: &World, end: u32) {
    let mut ledger: stargrid::PeriodLedger = world.chain.get(address::ledger());
    let blank = Period::open(0, &world.grid()).unwrap();
    ledger.rows.extend((8..end).map(|number| Period { number, ..blank }));
    let mut data = Vec::new();
    ledger.try_serialize(&mut data).unwrap();
    world.chain.set_data(address::ledger(), stargrid::ID, data);
}

#[test]
fn a_full_ledger_refuses_new_periods_and_still_pays_old_ones_cheaply() {
    const ROWS: u32 = 145_634;
    let world = World::default();
    let (early, late) = (settler(&world, WATER, at(0, 0)), settler(&world, WATER, at(1, 0)));
    lengthen(&world, ROWS);

    world.begin(ROWS - 1);
    late.prepay_en(100, 2).refused(Refusal::LedgerFull);
    late.prepay_en(100, 1).ok();
    assert!(early.settle().ok().compute_units <= 70_000);
    early.withdraw(WATER).ok();
}

#[test]
fn after_a_rise_in_rent_no_player_pays_the_whole_ledgers_shortfall() {
    let options = Options { engine: Engine::Lite, ..Options::default() };
    let world = World::new(Blueprint { options, ..Blueprint::default() });
    let alice = settler(&world, WATER, at(0, 0));
    lengthen(&world, 1_000);
    world.begin(998);
    world.chain.set_rent(2 * 6_960);
    alice.prepay_en(100, 2).refused(Refusal::LedgerRentShort);
    alice.prepay_en(100, 1).ok();

    world.chain.airdrop(address::ledger(), SOL / 2);
    let before = alice.wallet.lamports();
    alice.prepay_en(100, 7).ok();
    assert!(before - alice.wallet.lamports() < SOL / 100);
}
