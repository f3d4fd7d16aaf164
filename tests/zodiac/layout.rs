//! The offsets that clients filter by, as the docs give them.

use crate::prelude::*;

#[track_caller]
fn assert_bytes(world: &World, address: Pubkey, fields: &[(usize, &[u8])]) {
    let data = world.chain.account(address).unwrap().data;
    assert_eq!(data[8], 1, "the version");
    for &(offset, bytes) in fields {
        assert_eq!(&data[offset..offset + bytes.len()], bytes, "at offset {offset}");
    }
}

#[test]
fn filtered_fields_are_at_fixed_offsets() {
    let world = World::default();
    let alice = world.actor();
    let owner = (9, &alice.key().to_bytes()[..]);
    assert_bytes(&world, seeds::player(&alice.key()), &[owner]);

    let egg = alice.win_egg();
    assert_bytes(&world, egg, &[owner, (41, &1u64.to_le_bytes()), (51, &[0])]);
    alice.start_hatch(egg, Incubator::General);
    assert_bytes(&world, egg, &[(51, &[1])]);
    world.open_lot(2).ok();
    alice.bid(2, 200 * MST).ok();
    assert_bytes(&world, seeds::lot(2), &[(9, &2u64.to_le_bytes()), (17, owner.1)]);

    let mint = alice.dragon(2_000);
    let card = seeds::card(&mint);
    assert_bytes(&world, card, &[owner, (41, mint.as_ref()), (73, &[12, 3, 1]), (148, &[0])]);
    alice.list(mint, priced(77)).ok();
    assert_bytes(&world, card, &[(148, &[2]), (149, &77u64.to_le_bytes())]);
    alice.delist(mint).ok();
    alice.join(mint, Willful).ok();
    alice.challenge(mint).ok();
    assert_bytes(&world, card, &[(148, &[1, 0, 4])]);
    alice.upgrade(mint, u64::MAX).ok();
    assert_bytes(&world, card, &[(148, &[1, 1, 4])]);
    assert_bytes(&world, seeds::challenge(&mint), &[owner, (41, mint.as_ref()), (73, &[4])]);
    assert_bytes(&world, seeds::field(Willful), &[(9, &[4]), (64, mint.as_ref()), (96, owner.1)]);
}
