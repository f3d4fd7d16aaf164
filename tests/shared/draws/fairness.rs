//! Nothing that happens after a commit changes its outcome.

use anchor_lang::error::ErrorCode;
use anchor_lang::solana_program::system_instruction::transfer;
use trine_beacon::{Evidence, Receipt};
use trine_common::SharedSettings;
use trine_harness::{Game, Randomness, SOL, days, hours, nft};
use trine_rules::Refusal;
use trine_rules::zodiac::hatch::hatch;
use zodiac::events::CardHatched;

use super::nursery::{Egg, Nursery};
use crate::rounds::signature;

fn outcome(event: &CardHatched) -> (Receipt, trine_rules::zodiac::card::Stats) {
    (event.receipt.clone(), event.stats)
}

#[test]
fn rolling_a_settle_back_gives_no_second_roll() {
    for randomness in Randomness::BOTH {
        let nursery = Nursery::start(randomness);
        let egg = nursery.incubate();
        let (round, owner) = (egg.fulfil(), &egg.owner);
        let overdraft = transfer(&owner.key(), &nursery.game.config, u64::MAX);
        let mut rolled_back = owner.send(&[egg.settle_instruction(owner, round), overdraft]);
        rolled_back.failed_with("insufficient lamports");
        // The owner reads the result from the logs of the failed transaction.
        rolled_back.result = Ok(());
        let seen = rolled_back.event::<CardHatched>();

        egg.cradle().refused(Refusal::DrawNotSooner);
        egg.incubate().refused(trine_rules::zodiac::Refusal::AlreadyIncubating);
        nursery.chain.advance(days(30));
        assert_eq!(outcome(&egg.settle(round).event()), outcome(&seen));
    }
}

#[test]
fn the_settler_the_order_the_time_and_later_settings_change_nothing() {
    for randomness in Randomness::BOTH {
        let [prompt, meddled] = [false, true].map(|meddles| {
            // The same seed makes the same wallets, eggs and randomness on both chains.
            let nursery = Nursery::start(randomness);
            let eggs = [(); 3].map(|()| nursery.incubate());
            let rounds = eggs.each_ref().map(Egg::fulfil);
            let mut order = [0, 1, 2];
            if meddles {
                order.reverse();
                meddle(&nursery);
            }
            let mut outcomes = [None, None, None];
            for i in order {
                let settler = if meddles { &eggs[i].owner } else { &nursery.game.keeper };
                let sent = settler.send(&[eggs[i].settle_instruction(settler, rounds[i])]);
                outcomes[i] = Some(outcome(&sent.event()));
            }
            outcomes
        });
        assert_eq!(prompt, meddled);
    }
}

fn meddle(nursery: &Nursery) {
    let game = &nursery.game;
    let mut settings = nursery.chain.get::<zodiac::Config>(game.config).settings;
    settings.tuning.odds.signs_bps.reverse();
    settings.tuning.odds.lower_grade_bps = 1;
    let other = Game::new(&nursery.chain, game.id, Randomness::Drand);
    game.change_settings(&settings, &other.shared_settings());
    game.pause(true);
    nursery.chain.advance(days(365));
}

#[test]
fn a_result_can_be_recomputed_from_its_event() {
    let nursery = Nursery::start(Randomness::Drand);
    let egg = nursery.incubate();
    let round = egg.round();
    let CardHatched { receipt, inputs, stats, .. } = egg.settle(egg.fulfil()).event();
    assert_eq!(
        receipt.evidence,
        Evidence::Drand { round, signature: signature(&nursery.game, round) }
    );
    assert_eq!((receipt.holder, receipt.provider), (egg.address, nursery.game.provider));
    assert_eq!(hatch(&inputs, &mut receipt.dice(&zodiac::ID, b"hatch")), stats);
}

#[test]
fn only_the_bound_round_of_the_bound_beacon_settles_a_draw() {
    let nursery = Nursery::start(Randomness::Drand);
    let (game, egg) = (&nursery.game, nursery.incubate());
    nursery.chain.advance(hours(49));
    egg.settle(None).refused(Refusal::DrawNotFulfilled);
    egg.settle(Some(game.round(egg.round()))).refused(ErrorCode::AccountNotInitialized);

    let own_beacon = Game::new(&nursery.chain, game.id, Randomness::Drand);
    for round in
        [game.post(egg.round() - 1), game.post(egg.round() + 1), own_beacon.post(egg.round())]
    {
        egg.settle(Some(round)).refused(Refusal::WrongRound);
    }
    let round = game.post(egg.round());
    egg.settle(Some(nursery.chain.lookalike(round))).refused(ErrorCode::AccountOwnedByWrongProgram);
    egg.settle(Some(round)).ok();
}

#[test]
fn a_draw_commits_to_the_games_provider_and_stays_with_it() {
    let nursery = Nursery::start(Randomness::Drand);
    let own_beacon = Game::new(&nursery.chain, nursery.game.id, Randomness::Drand).provider;
    let egg = nursery.lay();
    egg.incubate_under(own_beacon).refused(Refusal::WrongProvider);
    egg.incubate().ok();
    egg.cradle_under(own_beacon).refused(Refusal::WrongProvider);
}

#[test]
fn closing_a_round_strands_no_draw() {
    let nursery = Nursery::start(Randomness::Drand);
    let (game, egg) = (&nursery.game, nursery.incubate());
    let round = egg.fulfil();
    game.keeper.send(&[game.close_round(game.keeper.key(), egg.round())]).ok();
    egg.settle(round).refused(ErrorCode::AccountNotInitialized);
    egg.settle(egg.fulfil()).ok();
}

#[test]
fn a_draw_settles_once_even_if_its_account_is_funded_again() {
    for randomness in Randomness::BOTH {
        let nursery = Nursery::start(randomness);
        let (keeper, egg) = (&nursery.game.keeper, nursery.incubate());
        let settle = egg.settle_instruction(keeper, egg.fulfil());
        let calls = [settle.clone(), transfer(&keeper.key(), &egg.address, SOL), settle];
        keeper.send(&calls).refused(ErrorCode::AccountOwnedByWrongProgram);
        keeper.send(&calls[..1]).ok();
        keeper.send(&calls[..1]).refused(ErrorCode::AccountNotInitialized);
    }
}

#[test]
fn a_cards_uri_follows_the_base_and_its_copys_does_not() {
    let nursery = Nursery::start(Randomness::Drand);
    let (game, egg) = (&nursery.game, nursery.incubate());
    let mint = egg.settle(egg.fulfil()).event::<CardHatched>().mint;
    let copy = nft::copy(&nursery.chain, mint, egg.owner.key());
    let mut expected = nft::metadata(&nursery.chain, mint);
    expected.uri = format!("https://moved.example/{mint}.json");

    nursery.change_shared(SharedSettings {
        base_uri: "https://moved.example/".into(),
        ..game.shared_settings()
    });
    game.keeper.send(&[game.refresh_uri(mint)]).ok();
    assert_eq!(nft::metadata(&nursery.chain, mint), expected);
    game.keeper.send(&[game.refresh_uri(copy)]).refused(Refusal::NotInCollection);
}
