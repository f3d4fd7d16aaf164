//! Plays a season with every one of Zodiac's own instructions, and tries to misuse each first.

use std::cell::RefCell;
use std::collections::BTreeSet;

use crate::prelude::*;

#[derive(Clone, Copy)]
enum Pause {
    Stops,
    Allows,
}

/// What a stranger's signature gets, in place of the right one.
#[derive(Clone, Copy)]
enum Stranger {
    Refused(Error),
    /// The stranger's key derives another address than the one passed.
    WrongSeeds,
    /// The stranger sends the real call.
    Welcome,
}

struct Season {
    world: World,
    mallory: Actor,
    /// Another player's real accounts, by the account of the same type that they stand in for.
    others: RefCell<Vec<(Pubkey, Pubkey)>>,
    seen: RefCell<BTreeSet<Vec<u8>>>,
}

impl Season {
    #[track_caller]
    fn play(&self, call: Call, stranger: Stranger, pause: Pause) {
        let Self { world, mallory, .. } = self;
        self.seen.borrow_mut().insert(call.instruction.data[..8].to_vec());
        self.try_other_signers(&call, stranger);
        self.try_other_accounts(&call);
        // Somebody has sent lamports to every address that the call will create.
        for meta in call.instruction.accounts.iter().filter(|meta| meta.is_writable) {
            if !world.chain.exists(meta.pubkey) {
                world.chain.airdrop(meta.pubkey, world.chain.rent(0));
            }
        }
        let launched = world.chain.find::<zodiac::Config>(world.game.config).is_some();
        if launched {
            world.game.pause(true);
        }
        if let Pause::Stops = pause {
            call.refused(Error::Paused);
            world.game.pause(false);
        }
        if let Stranger::Welcome = stranger {
            call.signed_by(&mallory.wallet).ok();
        } else {
            call.ok();
        }
        world.assert_solvent();
    }

    #[track_caller]
    fn try_other_signers(&self, call: &Call, stranger: Stranger) {
        let forged = call.signed_by(&self.mallory.wallet);
        match stranger {
            Stranger::Refused(error) => forged.refused(error),
            Stranger::WrongSeeds => forged.refused(ErrorCode::ConstraintSeeds),
            Stranger::Welcome => {}
        }
        if call.instruction.accounts.iter().any(|meta| meta.is_signer) {
            let mut unsigned = Call { wallet: self.mallory.wallet.clone(), ..call.clone() };
            unsigned.instruction.accounts.iter_mut().for_each(|meta| meta.is_signer = false);
            unsigned.refused(ErrorCode::AccountNotSigner);
        }
    }

    #[track_caller]
    fn try_other_accounts(&self, call: &Call) {
        let chain = &self.world.chain;
        for address in call.instruction.accounts.iter().map(|meta| meta.pubkey) {
            if chain.account(address).is_some_and(|account| account.owner == zodiac::ID) {
                call.swap(address, chain.lookalike(address))
                    .refused(ErrorCode::AccountOwnedByWrongProgram);
            }
            for &(_, other) in self.others.borrow().iter().filter(|(own, _)| *own == address) {
                let sent = call.swap(address, other).send();
                // The Associated Token program refuses with no code.
                let refused = sent.code().is_some() || sent.to_string().contains("InvalidSeeds");
                assert!(refused, "{other} passed for {address}: {sent}");
            }
        }
    }

    fn stand_in(&self, own: Pubkey, other: Pubkey) {
        self.others.borrow_mut().push((own, other));
    }
}

#[test]
fn every_instruction_refuses_strangers_and_lookalikes_and_respects_a_pause() {
    use Pause::*;
    use Stranger::*;
    const OWNER: Stranger = Refused(Error::NotOwner);
    const HOLDER: Stranger = Refused(Error::NotNftHolder);
    const AUTHORITY: Stranger = Refused(Error::NotAuthority);

    let tuning = Tuning { recycling_min_cards: 1, extra_eggs: 5, ..Tuning::default() };
    let world = World::before_launch(Plan { tuning, ..Plan::default() });
    let ([bob, mallory], alice, keeper) = (world.actors(), world.newcomer(), &world.game.keeper);
    world.mst.give(alice.key(), 100_000 * MST);
    let season = Season {
        world: world.clone(),
        mallory: mallory.clone(),
        others: RefCell::default(),
        seen: RefCell::default(),
    };

    season.play(world.initialize(), Refused(Error::NotUpgradeAuthority), Allows);
    keeper.send(&[world.game.create_collection(keeper.key())]).ok();
    season.play(world.create_field(Willful), Welcome, Allows);
    season.play(world.commit_airdrop(Airdrop::new([alice.key()]).root()), AUTHORITY, Allows);
    season.play(
        world.post_usdt_rate(QUARTER, RateLifetime::Fixed),
        Refused(Error::NotPriceAuthority),
        Allows,
    );
    world.game.pause(false);
    let (theirs, their_egg, b) = (mallory.dragon(100), mallory.win_egg(), bob.dragon(100));
    mallory.buy_props(Prop::HappyWater, 1).ok();

    let (egg, lot) = (alice.egg(0), 4);
    let a = seeds::mint(&egg);
    season.stand_in(seeds::player(&alice.key()), seeds::player(&mallory.key()));
    season.stand_in(egg, their_egg);
    season.stand_in(seeds::card(&a), seeds::card(&theirs));
    season.stand_in(a, theirs);
    season.stand_in(nft::token_address(a, alice.key()), nft::token_address(theirs, mallory.key()));
    season.stand_in(
        trine_common::seeds::escrow(&zodiac::ID, &a),
        nft::token_address(theirs, mallory.key()),
    );
    season.stand_in(world.mst.account(alice.key()), world.mst.account(mallory.key()));
    season.stand_in(world.mst.address, world.usdt.address);
    season.stand_in(seeds::mst_vault(), seeds::mining_vault());
    season.stand_in(seeds::mst_vault(), world.mst.account(mallory.key()));
    season.stand_in(seeds::mining_vault(), seeds::mst_vault());

    season.play(alice.open_player(), WrongSeeds, Allows);
    season.play(alice.claim_airdrop(1, vec![]), OWNER, Allows);
    for prop in [Prop::GeneralIncubator, Prop::Cradle, Prop::HappyWater, Prop::WarFreeCard] {
        season.play(alice.buy_props(prop, 1), OWNER, Stops);
    }
    season.play(alice.incubate(egg, Incubator::General), OWNER, Stops);
    season.play(alice.use_cradle(egg), OWNER, Stops);
    world.ripen(egg);
    world.hatch_egg(egg).swap(alice.key(), mallory.key()).refused(Error::NotOwner);
    season.play(world.hatch_egg(egg), Welcome, Allows);

    season.play(world.release_eggs(), Welcome, Allows);
    season.play(world.open_lot(lot), Welcome, Allows);
    season.play(alice.bid(lot, 200 * MST), OWNER, Stops);
    season.play(bob.bid(lot, 210 * MST), OWNER, Allows);
    season.play(alice.claim_credit(Mst), OWNER, Allows);
    world.chain.advance(hours(1));
    world.close_lot(lot).swap(mallory.key(), alice.key()).refused(Error::WrongRentPayer);
    season.play(world.close_lot(lot), Welcome, Allows);

    season.play(alice.fund_mining(10_000 * MST), OWNER, Allows);
    season.play(alice.claim_mining(a), HOLDER, Allows);
    season.play(alice.drink(a), OWNER, Stops);
    season.play(alice.upgrade(a, u64::MAX), HOLDER, Stops);

    season.play(alice.join(a, Willful), OWNER, Stops);
    bob.join(b, Willful).ok();
    // An address that signs needs no seeds to be created.
    let (own, mut elsewhere) = (world.chain.empty_wallet(), alice.challenge(a).instruction);
    elsewhere.accounts[6] = trine_harness::AccountMeta::new(own.key(), true);
    world.game.pause(false);
    alice.wallet.send_with(&[elsewhere], &[&own]).refused(Error::WrongAddress);
    season.play(alice.challenge(a), OWNER, Stops);
    season.play(alice.shield(a), OWNER, Stops);
    season.play(bob.upgrade(b, u64::MAX), OWNER, Stops);
    world.reveal(a);
    season.play(world.find_opponent(a), Welcome, Allows);
    world.settle_fight(a).swap(alice.key(), mallory.key()).refused(Error::NotOwner);
    season.play(world.settle_fight(a), Welcome, Allows);
    world.game.pause(false);
    world.chain.advance(hours(6));
    bob.challenge(b).ok();
    alice.upgrade(a, u64::MAX).ok();
    season.play(alice.leave(a), OWNER, Allows);
    world.fight(b);
    season.play(world.apply_boosts(a), Welcome, Allows);
    season.play(world.finish_leaving(a), Welcome, Allows);

    season.play(alice.list(a, priced(MST)), OWNER, Stops);
    season.play(alice.reprice(a, priced(2 * MST)), OWNER, Stops);
    season.play(alice.delist(a), OWNER, Allows);
    world.game.pause(false);
    alice.list(a, priced(MST)).ok();
    season.play(purchase(&bob, a, up_to(MST, Mst)), OWNER, Stops);
    season.play(alice.claim_past_mining(), OWNER, Allows);
    season.play(bob.recycle(a, Payout::default()), OWNER, Stops);
    nft::burn(&mallory.wallet, theirs).ok();
    season.play(world.retire_card(theirs), Welcome, Allows);
    season.play(world.withdraw_treasury(Mst, MST, bob.key()), AUTHORITY, Allows);

    world.game.pause(false);
    let [unwanted, unanswered] = [alice.win_egg(), alice.win_egg()];
    alice.start_hatch(unanswered, Incubator::General);
    bob.challenge(b).ok();
    world.chain.advance(days(31));
    season.stand_in(unwanted, their_egg);
    season.stand_in(unanswered, their_egg);
    season.stand_in(seeds::player(&bob.key()), seeds::player(&mallory.key()));
    season.play(alice.discard_egg(unwanted), OWNER, Allows);
    season.play(alice.expire_egg(unanswered), Refused(Error::NotDrawOwner), Allows);
    world.expire_fight(b).swap(bob.key(), mallory.key()).refused(Error::NotOwner);
    season.play(world.expire_fight(b), Welcome, Allows);

    // All but the 18 instructions that the games share.
    let program = include_str!("../../programs/zodiac/src/lib.rs");
    assert_eq!(season.seen.borrow().len(), program.matches("    pub fn ").count() - 18);
}

#[test]
fn a_stranger_can_return_a_card_only_to_its_owners_usual_account() {
    let world = World::default();
    let [alice, bob] = world.actors();
    let [a, b] = seat(Willful, [(&alice, 100), (&bob, 100)]);
    world.chain.advance(hours(6));
    bob.challenge(b).ok();
    alice.leave(a).ok();
    world.fight(b);

    let (usual, hidden) =
        (nft::token_address(a, alice.key()), Pubkey::from(world.chain.random_bytes()));
    world.chain.set_account(hidden, world.chain.account(usual).unwrap());
    let finish = world.finish_leaving(a);
    finish.swap(usual, world.chain.mint(a).open(bob.key())).refused(Error::WrongAddress);
    finish.swap(usual, hidden).refused(Error::WrongAddress);
    finish.swap(usual, hidden).signed_by(&alice.wallet).ok();
    assert_eq!((world.chain.tokens_in(hidden), world.card(a).place), (1, Place::Wallet));
}
