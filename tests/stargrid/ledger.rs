use anchor_lang::AccountSerialize;

use crate::scenes::*;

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
