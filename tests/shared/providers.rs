//! Registering a source of randomness.

use ark_bn254::{Fq2, G2Affine};
use ark_ec::AffineRepr;
use trine_beacon::Source;
use trine_common::seeds;
use trine_harness::oracle::{LocalBeacon, Switchboard};
use trine_harness::{Game, Oracle, Pubkey, START_TIME, Sent, days, swap_account};
use trine_rules::Refusal;
use trine_rules::draw::Schedule;
use zodiac::{Provider, ProviderRegistered};

use crate::games::{Deployed, pre_fund};
use crate::verifier::{encode_key, plus_p};

fn register(game: &Game, source: &Source) -> Sent {
    game.keeper.send(&[game.register_provider(game.keeper.key(), source)])
}

#[test]
fn anyone_registers_a_provider_once_at_the_address_of_its_contents() {
    for Deployed { game, .. } in Deployed::each_blank() {
        for source in
            [LocalBeacon::new(&game.chain).source(), Switchboard::new(&game.chain).source()]
        {
            let address = seeds::provider(&game.id, &source);
            let call = game.register_provider(game.keeper.key(), &source);
            pre_fund(&game.chain, &call);
            let elsewhere = swap_account(call, address, game.chain.random_bytes().into());
            game.keeper.send(&[elsewhere]).refused(anchor_lang::error::ErrorCode::ConstraintSeeds);

            let event = register(&game, &source).event::<ProviderRegistered>();
            assert_eq!((event.provider, &event.source), (address, &source));
            let stored: Provider = game.chain.get(address);
            assert_eq!((stored.version, stored.newest_round, &stored.source), (1, 0, &source));
            register(&game, &source).failed_with("already in use");
        }
    }
}

#[test]
fn a_beacon_needs_a_key_in_g2_and_a_sane_timetable() {
    let good = encode_key(G2Affine::generator());
    let (mut off_curve, mut respelled, mut flagged) = (good, good, good);
    off_curve[127] ^= 1;
    respelled[..32].copy_from_slice(&plus_p(&good[..32]));
    flagged[64] |= 0x80;
    // On the curve, nearly every point is outside the subgroup.
    let outside =
        (1..).find_map(|x| G2Affine::get_point_from_x_unchecked(Fq2::from(x), true)).unwrap();
    assert!(!outside.is_in_correct_subgroup_assuming_on_curve());

    for Deployed { game, .. } in Deployed::each_blank() {
        let beacon = |public_key, genesis_at, period_secs| {
            register(
                &game,
                &Source::Drand { public_key, schedule: Schedule { genesis_at, period_secs } },
            )
        };
        for key in [[0; 128], off_curve, respelled, flagged, encode_key(outside)] {
            beacon(key, 1, 3).refused(Refusal::BadProvider);
        }
        for (genesis_at, period_secs) in
            [(0, 3), (-1, 3), (1_727_521_075_000, 3), (1, 0), (1, 3_601)]
        {
            beacon(good, genesis_at, period_secs).refused(Refusal::BadProvider);
        }
        beacon(good, 1, 1).ok();
        beacon(good, 1, 3_600).ok();
    }
}

#[test]
fn a_beacon_that_has_not_begun_cannot_be_registered() {
    let public_key = encode_key(G2Affine::generator());
    for Deployed { game, .. } in Deployed::each_blank() {
        let from = |genesis_at| {
            let schedule = Schedule { genesis_at, period_secs: 3 };
            register(&game, &Source::Drand { public_key, schedule })
        };
        from(START_TIME + 1).refused(Refusal::ProviderInFuture);
        from(START_TIME).ok();
    }
}

#[test]
fn a_beacon_that_has_published_a_round_of_the_far_future_cannot_be_named() {
    for deployed in Deployed::each_blank() {
        let (game, founding) = (&deployed.game, deployed.founding());
        let Oracle::Drand(beacon) = &game.oracle else { unreachable!() };
        let post_from = |time| game.post(beacon.schedule.first_round_from(time));
        post_from(START_TIME + days(1) + 3);
        deployed.initialize(&founding).refused(Refusal::ProviderInFuture);
        game.chain.advance(3);
        deployed.initialize(&founding).ok();

        post_from(START_TIME + days(2));
        let (studio, settings) = (game.chain.studio(), deployed.state().settings);
        let announce = game.announce_settings(studio.key(), &settings, &founding.shared);
        studio.send(&[announce]).refused(Refusal::ProviderInFuture);
    }
}

#[test]
fn switchboard_must_be_its_mainnet_or_devnet_program() {
    for Deployed { game, .. } in Deployed::each_blank() {
        let under = |program| {
            register(&game, &Switchboard { program, ..Switchboard::new(&game.chain) }.source())
        };
        under(Pubkey::from_str_const("SBondMDrcV3K4kxZR1HNVT7osZxAHVHgYXL5Ze1oMUv")).ok();
        under(Pubkey::from_str_const("Aio4gaXjXzJNVLtzwtNVmSqGKpANtXhybbkhtAC94ji2")).ok();
        under(game.chain.random_bytes().into()).refused(Refusal::BadProvider);
    }
}
