//! Posting and closing rounds.

use anchor_lang::error::ErrorCode;
use anchor_lang::solana_program::system_instruction::transfer;
use trine_beacon::drand;
use trine_harness::{Game, Instruction, Oracle, Randomness, SOL, Wallet, swap_account};
use trine_rules::Refusal;
use zodiac::{Provider, Round, RoundClosed, RoundPosted};

use crate::games::{Deployed, pre_fund, unsigned};

pub fn signature(game: &Game, round: u64) -> [u8; 64] {
    let Oracle::Drand(beacon) = &game.oracle else { panic!("Switchboard has no rounds") };
    beacon.sign(round)
}

fn post_signed(game: &Game, payer: &Wallet, round: u64, signature: [u8; 64]) -> Instruction {
    game.post_round(payer.key(), game.provider, round, signature, drand::hints(round))
}

fn post(game: &Game, payer: &Wallet, round: u64) -> Instruction {
    post_signed(game, payer, round, signature(game, round))
}

fn newest_round(game: &Game) -> u64 {
    game.chain.get::<Provider>(game.provider).newest_round
}

#[test]
fn anyone_posts_a_round_and_gets_all_its_rent_back() {
    for Deployed { game, .. } in Deployed::each_blank() {
        let alice = game.chain.wallet();
        let before = alice.lamports();
        let posted = alice.send(&[post(&game, &alice, 7)]);
        let expected = (game.provider, 7, signature(&game, 7));
        let event = posted.event::<RoundPosted>();
        assert_eq!((event.provider, event.round, event.signature), expected);
        let stored: Round = game.chain.get(game.round(7));
        assert_eq!((stored.provider, stored.round, stored.signature), expected);
        assert_eq!((stored.version, stored.rent_payer), (1, alice.key()));

        let closed = alice.send(&[game.close_round(alice.key(), 7)]);
        assert_eq!(closed.event::<RoundClosed>().round, 7);
        assert!(!game.chain.exists(game.round(7)));
        assert_eq!(alice.lamports(), before - posted.fee - closed.fee);
    }
}

#[test]
fn posting_twice_succeeds_and_changes_nothing() {
    for Deployed { game, .. } in Deployed::each_blank() {
        let (first, bob) = (game.chain.account(game.post(7)), game.chain.wallet());
        let before = bob.lamports();
        let again = bob.send(&[post(&game, &bob, 7)]);
        assert!(again.events::<RoundPosted>().is_empty());
        assert_eq!(bob.lamports(), before - again.fee);
        assert_eq!(game.chain.account(game.round(7)), first);

        let wrong = post_signed(&game, &bob, 7, signature(&game, 8));
        bob.send(&[wrong]).refused(Refusal::WrongSignature);
    }
}

#[test]
fn only_its_poster_closes_a_round() {
    for Deployed { game, .. } in Deployed::each() {
        game.post(7);
        let studio = game.chain.studio();
        studio.send(&[game.close_round(studio.key(), 7)]).refused(Refusal::WrongRentPayer);
        let close = unsigned(game.close_round(game.keeper.key(), 7));
        studio.send(&[close]).refused(ErrorCode::AccountNotSigner);
    }
}

#[test]
fn a_closed_round_can_be_posted_again_even_if_it_is_refunded_in_the_same_transaction() {
    for Deployed { game, .. } in Deployed::each_blank() {
        let (keeper, bob, address) = (&game.keeper, game.chain.wallet(), game.post(7));
        let close = game.close_round(keeper.key(), 7);
        let revive = transfer(&keeper.key(), &address, SOL);
        keeper.send_with(&[close, revive, post(&game, &bob, 7)], &[&bob]).ok();
        let stored: Round = game.chain.get(address);
        assert_eq!((stored.rent_payer, stored.signature), (bob.key(), signature(&game, 7)));
    }
}

#[test]
fn the_newest_round_never_goes_back() {
    for Deployed { game, .. } in Deployed::each_blank() {
        game.post(9);
        game.post(5);
        game.keeper.send(&[game.close_round(game.keeper.key(), 9)]).ok();
        assert_eq!(newest_round(&game), 9);
        game.post(10);
        assert_eq!(newest_round(&game), 10);
    }
}

#[test]
fn a_round_is_posted_at_its_own_address_even_if_that_is_pre_funded() {
    for Deployed { game, .. } in Deployed::each_blank() {
        let call = post(&game, &game.keeper, 7);
        pre_fund(&game.chain, &call);
        let misplaced = swap_account(call.clone(), game.round(7), game.round(8));
        game.keeper.send(&[misplaced]).refused(ErrorCode::ConstraintSeeds);
        assert_eq!(game.keeper.send(&[call]).event::<RoundPosted>().round, 7);
    }
}

#[test]
fn rounds_are_keyed_by_beacon() {
    for Deployed { game, .. } in Deployed::each_blank() {
        let (keeper, other) = (&game.keeper, Game::new(&game.chain, game.id, Randomness::Drand));
        let foreign = post_signed(&game, keeper, 7, signature(&other, 7));
        keeper.send(&[foreign]).refused(Refusal::WrongSignature);

        other.post(7);
        other.post(1_000_000_000);
        assert_eq!(newest_round(&game), 0);
        assert!(!game.chain.exists(game.round(7)));
        assert_eq!(game.chain.get::<Round>(game.post(7)).signature, signature(&game, 7));
        assert_eq!(game.chain.get::<Round>(other.round(7)).signature, signature(&other, 7));
    }
}

#[test]
fn a_round_needs_a_real_drand_provider() {
    for Deployed { game, .. } in Deployed::each_blank() {
        let under = |provider| {
            let game = Game { provider, ..game.clone() };
            game.keeper.send(&[post(&game, &game.keeper, 7)])
        };
        let switchboard = Game::new(&game.chain, game.id, Randomness::Switchboard);
        under(switchboard.provider).refused(Refusal::WrongProviderKind);
        under(game.chain.lookalike(game.provider)).refused(ErrorCode::AccountOwnedByWrongProgram);
    }
}
