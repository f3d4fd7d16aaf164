//! Handing over authority, and the pause.

use anchor_lang::error::ErrorCode;
use trine_common::Governance;
use trine_harness::{Instruction, Pubkey, days, swap_account};
use trine_rules::Refusal;
use zodiac::{AuthorityAccepted, AuthorityNominated, PauseSet};

use crate::games::{Deployed, unsigned};

/// Every shared instruction that needs the authority. The studio must have announced settings.
fn privileged(deployed: &Deployed, signer: Pubkey) -> [Instruction; 4] {
    let Deployed { game, kind } = deployed;
    [
        game.set_paused(signer, true),
        game.nominate_authority(signer, signer),
        game.announce_settings(signer, &(kind.settings)().tuned, &game.shared_settings()),
        game.cancel_settings(signer, game.chain.studio().key()),
    ]
}

fn announce(deployed: &Deployed) {
    let studio = deployed.game.chain.studio();
    studio.send(&privileged(deployed, studio.key())[2..3]).ok();
}

#[test]
fn authority_moves_only_when_its_nominee_accepts() {
    for deployed in Deployed::each() {
        let game = &deployed.game;
        let (studio, heir) = (game.chain.studio(), game.chain.wallet());
        announce(&deployed);
        heir.send(&[game.accept_authority(heir.key())]).refused(Refusal::NotNominated);

        let sent = studio.send(&[game.nominate_authority(studio.key(), heir.key())]);
        assert_eq!(sent.event::<AuthorityNominated>().nominee, heir.key());
        assert_eq!(deployed.state().governance.authority, studio.key());
        heir.send(&[game.set_paused(heir.key(), true)]).refused(Refusal::NotAuthority);
        studio.send(&[game.accept_authority(studio.key())]).refused(Refusal::NotNominated);

        let sent = heir.send(&[game.accept_authority(heir.key())]);
        assert_eq!(sent.event::<AuthorityAccepted>().authority, heir.key());
        assert_eq!(deployed.state().governance, Governance::new(heir.key()));
        heir.send(&[game.accept_authority(heir.key())]).refused(Refusal::NotNominated);
        for call in privileged(&deployed, studio.key()) {
            studio.send(&[call]).refused(Refusal::NotAuthority);
        }
        heir.send(&privileged(&deployed, heir.key())).ok();
    }
}

#[test]
fn a_nomination_can_be_replaced_or_withdrawn() {
    for Deployed { game, .. } in Deployed::each() {
        let (studio, first, second) =
            (game.chain.studio(), game.chain.wallet(), game.chain.wallet());
        let nominate = |nominee| studio.send(&[game.nominate_authority(studio.key(), nominee)]);
        nominate(first.key()).ok();
        nominate(second.key()).ok();
        first.send(&[game.accept_authority(first.key())]).refused(Refusal::NotNominated);
        nominate(Pubkey::default()).ok();
        second.send(&[game.accept_authority(second.key())]).refused(Refusal::NotNominated);
    }
}

#[test]
fn a_stranger_cannot_govern_by_signing_by_not_signing_or_with_a_lookalike() {
    for deployed in Deployed::each() {
        let game = &deployed.game;
        let (studio, mallory) = (game.chain.studio(), game.chain.wallet());
        announce(&deployed);
        let lookalike = game.chain.lookalike(game.config);
        for call in privileged(&deployed, mallory.key()) {
            mallory.send(std::slice::from_ref(&call)).refused(Refusal::NotAuthority);
            let forged = swap_account(call, game.config, lookalike);
            mallory.send(&[forged]).refused(ErrorCode::AccountOwnedByWrongProgram);
        }
        for call in privileged(&deployed, studio.key()) {
            mallory.send(&[unsigned(call)]).refused(ErrorCode::AccountNotSigner);
        }
        let accept = unsigned(game.accept_authority(Pubkey::default()));
        mallory.send(&[accept]).refused(ErrorCode::AccountNotSigner);
    }
}

#[test]
fn a_pause_stops_neither_rounds_nor_governance() {
    for deployed in Deployed::each() {
        let (game, studio) = (&deployed.game, deployed.game.chain.studio());
        assert!(studio.send(&[game.set_paused(studio.key(), true)]).event::<PauseSet>().paused);

        game.post(1);
        game.keeper.send(&[game.close_round(game.keeper.key(), 1)]).ok();
        announce(&deployed);
        game.chain.advance(days(1));
        game.keeper.send(&[game.apply_settings(studio.key())]).ok();
        assert!(deployed.state().governance.paused);

        assert!(!studio.send(&[game.set_paused(studio.key(), false)]).event::<PauseSet>().paused);
        assert!(!deployed.state().governance.paused);
    }
}
