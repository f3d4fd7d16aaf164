//! Fields of 10,000 cards and more.

use trine_rules::zodiac::arena::MAX_SEATS;

use crate::prelude::*;

const CHALLENGERS: usize = 4;

/// Fills the Willful field to `size` cards. The last few, Alice's, join through the program.
fn fill(
    size: usize,
    shielded: impl Fn(usize) -> bool,
) -> (Actor, [Pubkey; CHALLENGERS], Vec<Pubkey>) {
    let world = World::default();
    let alice = world.actor();
    let crowd = world.crowd(Willful, size - CHALLENGERS, stats(12, Grade::Gold, 2_000), shielded);
    let own = seat(Willful, [(&alice, 2_000); CHALLENGERS]);
    assert_eq!(world.field(Willful).cards as usize, size);
    (alice, own, crowd)
}

/// Returns the index in the crowd of the card that was drawn, and the compute units of the fight.
fn fight(alice: &Actor, mint: Pubkey, crowd: &[Pubkey]) -> (usize, u64) {
    let challenge = alice.challenge(mint).ok().compute_units;
    assert!(challenge <= 20_000, "a challenge took {challenge} CU");
    println!("a challenge took {challenge} CU");
    alice.world.reveal(mint);
    let sent = alice.world.settle_fight(mint).ok();
    let fight = sent.event::<events::FightSettled>().fight.unwrap();
    assert_eq!(alice.world.card(fight.opponent_mint).stats, fight.duel.opponent_after);
    println!("a fight among {} cards took {} CU", crowd.len() + CHALLENGERS, sent.compute_units);
    (crowd.iter().position(|&card| card == fight.opponent_mint).unwrap(), sent.compute_units)
}

#[test]
fn a_fight_among_10_000_costs_what_a_fight_among_10_does() {
    let [small, large] = [10, 10_000].map(|size| {
        let (alice, own, crowd) = fill(size, |_| false);
        own.map(|mint| fight(&alice, mint, &crowd).1).into_iter().max().unwrap()
    });
    assert!(large <= 30_000 && large.abs_diff(small) <= small / 10, "{small} and {large} CU");
}

#[test]
fn with_90_percent_shielded_only_the_open_cards_are_drawn() {
    let (alice, own, crowd) = fill(10_000, |index| index % 10 != 3);
    let drawn = own.map(|mint| fight(&alice, mint, &crowd).0);
    assert!(drawn.iter().all(|index| index % 10 == 3) && drawn[0] != drawn[1], "{drawn:?}");
    alice.world.assert_solvent();
}

#[test]
fn the_only_open_card_among_10_000_is_always_found() {
    let (alice, own, crowd) = fill(10_000, |index| index != 9_876);
    assert_eq!(own.map(|mint| fight(&alice, mint, &crowd).0), [9_876; CHALLENGERS]);
}

#[test]
fn a_full_field_refuses_a_card_and_its_longest_scan_fits_in_a_transaction() {
    let last = MAX_SEATS as usize - CHALLENGERS - 1;
    let (alice, own, crowd) = fill(MAX_SEATS as usize, |index| index != last);
    let extra = alice.dragon(2_000);
    alice.join(extra, Willful).refused(Error::FieldFull);
    assert_eq!(fight(&alice, own[0], &crowd).0, last);

    alice.world.chain.advance(hours(6));
    alice.leave(own[1]).ok();
    alice.join(extra, Willful).ok();
}
