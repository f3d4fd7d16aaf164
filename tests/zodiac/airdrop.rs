use zodiac::state::Egg;

use crate::prelude::*;

#[test]
fn rank_decides_the_band_of_signs() {
    let world = World::default();
    let actors: [Actor; 13] = world.actors();
    let list = Airdrop::new(actors.iter().map(Actor::key));
    world.commit_airdrop(list.root()).ok();

    for (rank, min, max) in [(1, 12, 12), (2, 7, 11), (10, 7, 11), (11, 1, 6), (13, 1, 6)] {
        let actor = &actors[rank as usize - 1];
        let claimed: events::AirdropClaimed =
            actor.claim_airdrop(rank, list.proof(rank)).ok().event();
        let egg: Egg = world.chain.get(claimed.egg);
        assert_eq!((egg.owner, egg.signs.min, egg.signs.max), (actor.key(), min, max));
        actor.start_hatch(claimed.egg, Incubator::General);
        assert!((min..=max).contains(&world.hatch(claimed.egg).stats.sign));
    }
}

#[test]
fn only_the_listed_wallet_at_its_own_rank_can_claim() {
    let world = World::default();
    let [alice, bob, mallory] = world.actors();
    let list = Airdrop::new([alice.key(), bob.key()]);
    alice.claim_airdrop(1, list.proof(1)).refused(Error::NoAirdrop);
    world.commit_airdrop(list.root()).ok();
    world.commit_airdrop([7; 32]).refused(Error::AirdropAlreadyCommitted);

    mallory.claim_airdrop(1, list.proof(1)).refused(Error::BadProof);
    bob.claim_airdrop(1, list.proof(2)).refused(Error::BadProof);
    bob.claim_airdrop(1, list.proof(1)).refused(Error::BadProof);
    bob.claim_airdrop(2, vec![]).refused(Error::BadProof);
    bob.claim_airdrop(2, list.proof(2)).ok();
}

#[test]
fn a_wallet_claims_once_even_in_the_transaction_that_closes_its_egg() {
    let world = World::default();
    let alice = world.actor();
    world.commit_airdrop(Airdrop::new([alice.key()]).root()).ok();
    let (claim, egg) = (alice.claim_airdrop(1, vec![]), alice.egg(0));
    claim.ok();
    claim.refused(Error::AirdropAlreadyClaimed);

    alice.start_hatch(egg, Incubator::General);
    world.ripen(egg);
    let calls = [world.hatch_egg(egg).signed_by(&alice.wallet), alice.open_player(), claim.clone()];
    alice.wallet.send(&calls.map(|call| call.instruction)).refused(Error::AirdropAlreadyClaimed);
    world.hatch_egg(egg).ok();
    claim.refused(Error::AirdropAlreadyClaimed);
}

#[test]
fn the_longest_proof_fits_in_a_newcomers_first_transaction() {
    use trine_rules::zodiac::airdrop::{leaf, node};

    let world = World::default();
    let alice = world.newcomer();
    let sha256 = |parts: &[&[u8]]| solana_sha256_hasher::hashv(parts).to_bytes();
    let proof: Vec<_> = (0..22).map(|_| world.chain.random_bytes()).collect();
    let start = leaf(alice.key().as_array(), 4_000_000, sha256);
    world
        .commit_airdrop(proof.iter().fold(start, |hash, sibling| node(&hash, sibling, sha256)))
        .ok();
    let calls = [alice.open_player(), alice.claim_airdrop(4_000_000, proof)];
    alice.wallet.send(&calls.map(|call| call.instruction)).ok();
    assert!(alice.purse().airdrop_claimed);
}
