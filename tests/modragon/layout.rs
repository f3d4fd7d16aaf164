//! The sizes of accounts, and the offsets by which clients filter them.

use crate::prelude::*;

#[test]
fn accounts_keep_their_sizes_versions_and_offsets() {
    let world = World::default();
    let alice = world.breeder();
    let (me, a, b) = (alice.key(), alice.miner(&[Fire]), alice.miner(&[Fire]));
    let child = alice.raise(a, b);
    let data = |address| world.chain.account(address).unwrap().data;
    let key_at = |data: &[u8], offset: usize| Pubkey::try_from(&data[offset..offset + 32]).unwrap();

    let (dragon, egg) = (data(seeds::creature(&child)), data(seeds::creature(&alice.egg(Epic))));
    assert_eq!([9, 41, 73, 105].map(|offset| key_at(&dragon, offset)), [child, me, a, b]);
    assert_eq!([dragon[137], dragon[139], dragon[149]], [1, 0, 1], "generation, quality, hatched");
    assert_eq!([egg[137], egg[139], egg[149]], [0, 3, 0]);

    let breeding = data(alice.pair(a, b));
    assert_eq!([9, 41, 73].map(|offset| key_at(&breeding, offset)), [me, a, b]);
    let (player, handbook, sale) =
        (data(seeds::player(&me)), data(seeds::handbook(&me)), data(seeds::sale(2)));
    assert_eq!([key_at(&player, 9), key_at(&handbook, 9)], [me, me]);
    assert_eq!(sale[9..15], [2, 0, 0, 0, 1, 2], "number, open, quality");

    let accounts =
        [dragon, breeding, player, handbook, sale, data(seeds::genesis()), data(seeds::habitats())];
    assert_eq!(accounts.each_ref().map(|data| data[8]), [1; 7]);
    assert_eq!(accounts.map(|data| data.len()), [324, 269, 403, 2_628, 63, 97, 457]);
}
