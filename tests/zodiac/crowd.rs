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

/// Returns the index in the crowd of the card that was drawn.
fn fight(alice: &Actor, mint: Pubkey, crowd: &[Pubkey]) -> usize {
    alice.challenge(mint).ok();
    let fight = alice.world.fight(mint).fight.unwrap();
    assert_eq!(alice.world.card(fight.opponent_mint).stats, fight.duel.opponent_after);
    crowd.iter().position(|&card| card == fight.opponent_mint).unwrap()
}

#[test]
fn with_90_percent_shielded_only_the_open_cards_are_drawn() {
    let (alice, own, crowd) = fill(10_000, |index| index % 10 != 3);
    let drawn = own.map(|mint| fight(&alice, mint, &crowd));
    assert!(drawn.iter().all(|index| index % 10 == 3) && drawn[0] != drawn[1], "{drawn:?}");
    alice.world.assert_solvent();
}

#[test]
fn the_only_16_open_cards_among_10_000_are_always_found() {
    let open = 9_876..9_892;
    let (alice, own, crowd) = fill(10_000, |index| !open.contains(&index));
    let drawn = own.map(|mint| fight(&alice, mint, &crowd));
    assert!(drawn.iter().all(|index| open.contains(index)), "{drawn:?}");
}

#[test]
fn a_full_field_refuses_a_card_and_its_longest_scan_fits_in_a_transaction() {
    let first_open = MAX_SEATS as usize - CHALLENGERS - 16;
    let (alice, own, crowd) = fill(MAX_SEATS as usize, |index| index < first_open);
    let extra = alice.dragon(2_000);
    alice.join(extra, Willful).refused(Error::FieldFull);
    assert!(fight(&alice, own[0], &crowd) >= first_open);

    alice.world.chain.advance(hours(6));
    alice.leave(own[1]).ok();
    alice.join(extra, Willful).ok();
}
