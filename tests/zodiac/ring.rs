//! A challenge needs enough open cards that nobody can have chosen its opponent.

use crate::prelude::*;

/// Alice's card challenges among `others`, of which the first `open` have no shield.
fn challenge_among(others: usize, open: usize) -> (World, Actor, Pubkey) {
    let world = World::default();
    let alice = world.actor();
    world.crowd(Willful, others, stats(12, Grade::Gold, 100), |index| index >= open);
    let [mint] = seat(Willful, [(&alice, 100)]);
    alice.challenge(mint).ok();
    (world, alice, mint)
}

#[test]
fn a_fight_needs_half_of_the_cards_past_the_third_open_and_at_most_16() {
    for (others, needed) in [(5, 1), (6, 2), (33, 15), (34, 16), (500, 16)] {
        let (world, _, mint) = challenge_among(others, needed);
        assert!(world.fight(mint).fight.is_some(), "{needed} of {others}");

        let (world, alice, mint) = challenge_among(others, needed - 1);
        let settled = world.fight(mint);
        assert_eq!((settled.fight, alice.purse().credit_mst), (None, 10 * MST), "of {others}");
        let mut dice = settled.receipt.dice(&zodiac::ID, b"fight");
        assert!(settled.search.replay(&settled.bout, &mut dice));
    }
}

#[test]
fn cards_that_join_after_a_challenge_neither_call_it_off_nor_make_it_a_fight() {
    for (others, shielded, is_fought) in [(5, true, true), (6, false, false)] {
        let (world, _, mint) = challenge_among(others, 1);
        world.reveal(mint);
        world.crowd(Willful, 20, stats(12, Grade::Gold, 100), |_| shielded);
        assert_eq!(world.fight(mint).fight.is_some(), is_fought);
    }
}

#[test]
fn a_ring_whose_cooldowns_leave_one_partner_open_gets_no_fight() {
    let world = World::default();
    let ring: [Actor; 7] = world.actors();
    let cards = seat(Willful, ring.each_ref().map(|actor| (actor, 1_000)));
    for (partner, mint) in ring.iter().zip(cards).skip(2) {
        partner.challenge(mint).ok();
        assert!(world.fight(mint).fight.is_some());
    }
    ring[0].challenge(cards[0]).ok();
    world.reveal(cards[0]);
    world.settle_against(cards[0], Some(cards[1])).refused(Error::WrongOpponent);
    assert_eq!(world.fight(cards[0]).fight, None);
    world.assert_solvent();
}
