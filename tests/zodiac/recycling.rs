use crate::prelude::*;

#[test]
fn recycling_opens_with_the_200th_card_and_pays_by_attack_up_to_one_percent() {
    let world = World::default();
    let alice = world.actor();
    let [weak, strong] = [alice.dragon(100), alice.dragon(7_000)];
    world.crowd(Willful, 197, stats(12, Grade::Gold, 200), |_| false);
    alice.recycle(weak, Payout::default()).refused(Error::RecyclingNotOpen);
    alice.dragon(3_500);

    // Three cards at 400 MST and 3,800 in props make a fund of 1,000 MST; all attack is 50,000.
    alice.buy_props(Prop::Cradle, 38).ok();
    world.post_usdt_rate(QUARTER, RateLifetime::Standard).ok();
    alice
        .order_props(PropOrder {
            prop: Prop::SuperIncubator,
            count: 10,
            currency: Usdt,
            max_cost: u64::MAX,
        })
        .ok();
    let payout = Payout { mst: 2 * MST, usdt: USDT };
    alice.recycle(weak, Payout { mst: 2 * MST + 1, ..payout }).refused(Error::PayoutBelowLimit);
    alice.recycle(weak, Payout { usdt: USDT + 1, ..payout }).refused(Error::PayoutBelowLimit);
    assert_eq!(alice.recycle(weak, payout).ok().event::<events::CardRecycled>().payout, payout);
    assert!(world.chain.mint(weak).supply() == 0 && !world.chain.exists(seeds::card(&weak)));

    // It stays open with 199 cards.
    let capped: events::CardRecycled = alice.recycle(strong, Payout::default()).ok().event();
    assert_eq!(capped.payout, Payout { mst: 998 * MST / 100, usdt: 499 * USDT / 100 });
    let (mst, usdt) = (alice.mst(), alice.usdt());
    alice.claim_credit(Mst).ok();
    alice.claim_credit(Usdt).ok();
    assert_eq!((alice.mst() - mst, alice.usdt() - usdt), (11_980 * MST / 1_000, 5_990_000));
    world.assert_solvent();
}

#[test]
fn a_recycled_cards_rewards_stay_claimable_and_it_cannot_be_revived() {
    let world = World::new(Plan {
        tuning: Tuning { recycling_min_cards: 1, ..Tuning::default() },
        ..Plan::default()
    });
    let alice = world.actor();
    let mint = alice.dragon(2_048);
    world.chain.advance(30);
    let recycle = alice.recycle(mint, Payout::default());
    let refund = anchor_lang::solana_program::system_instruction::transfer(
        &alice.key(),
        &seeds::card(&mint),
        10_000_000,
    );
    let revival = [recycle.instruction.clone(), refund, world.retire_card(mint).instruction];
    alice.wallet.send(&revival).refused(ErrorCode::AccountOwnedByWrongProgram);
    recycle.ok();

    world.chain.advance(days(1));
    alice.claim_past_mining().refused(Error::MiningVaultEmpty);
    alice.fund_mining(5 * MST).ok();
    assert_eq!(alice.claim_past_mining().ok().event::<events::MiningClaimed>().amount, 5 * MST);
    assert!(alice.purse().mining_owed.abs_diff(15 * MST) <= 1);
    world.assert_solvent();
}
