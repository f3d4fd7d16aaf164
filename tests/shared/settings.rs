//! Settings change by announcement, after a delay, within bounds.

use anchor_lang::error::ErrorCode;
use anchor_lang::solana_program::system_instruction::transfer;
use trine_common::{SharedSettings, seeds};
use trine_harness::{Game, Randomness, SOL, Sent, days, hours, swap_account};
use trine_rules::Refusal;
use zodiac::SettingsCancelled;

use crate::games::{Deployed, State, pre_fund};

impl Deployed {
    /// Announces the game's tuned settings, with a change to the shared ones.
    fn announce(&self, change: impl FnOnce(&mut SharedSettings)) -> Sent {
        let (studio, mut shared) = (self.game.chain.studio(), self.game.shared_settings());
        change(&mut shared);
        studio.send(&[self.game.announce_settings(
            studio.key(),
            &(self.kind.settings)().tuned,
            &shared,
        )])
    }

    fn apply(&self) -> Sent {
        self.game.keeper.send(&[self.game.apply_settings(self.game.chain.studio().key())])
    }

    /// Checks that the announced settings apply at `time` and no sooner.
    #[track_caller]
    fn apply_at(&self, time: i64) {
        self.game.chain.advance_to(time - 1);
        self.apply().refused(Refusal::SettingsNotDue);
        self.game.chain.advance_to(time);
        self.apply().ok();
    }
}

#[test]
fn anyone_applies_settings_from_24_hours_after_their_announcement() {
    for deployed in Deployed::each() {
        let (chain, before) = (&deployed.game.chain, deployed.state());
        deployed.announce(|shared| shared.lead_secs = 45).ok();
        assert_eq!(deployed.state(), before);

        deployed.apply_at(chain.now() + hours(24));
        let shared = SharedSettings { lead_secs: 45, ..before.shared.clone() };
        let expected = State { settings: (deployed.kind.settings)().tuned, shared, ..before };
        assert_eq!(deployed.state(), expected);
        deployed.apply().refused(ErrorCode::AccountNotInitialized);

        deployed.announce(|shared| shared.lead_secs = 60).ok();
        chain.advance(hours(24) + 1);
        deployed.apply().ok();
        assert_eq!(deployed.state().shared.lead_secs, 60);
    }
}

#[test]
fn a_new_announcement_replaces_the_old_and_restarts_the_delay() {
    for deployed in Deployed::each() {
        let chain = &deployed.game.chain;
        deployed.announce(|shared| shared.base_uri = format!("https://{}/", "a".repeat(141))).ok();
        chain.advance(hours(23));
        deployed.announce(|shared| shared.base_uri = "https://b/".into()).ok();
        deployed.apply_at(chain.now() + hours(24));
        assert_eq!(deployed.state().shared.base_uri, "https://b/");
    }
}

#[test]
fn a_shorter_delay_must_itself_wait_out_the_longer_one() {
    for deployed in Deployed::each() {
        let chain = &deployed.game.chain;
        deployed.announce(|shared| shared.delay_secs = 60).ok();
        deployed.apply_at(chain.now() + hours(24));
        deployed.announce(|_| ()).ok();
        deployed.apply_at(chain.now() + 60);
    }
}

#[test]
fn cancelled_settings_never_apply_even_if_their_account_is_funded_again() {
    for deployed in Deployed::each() {
        let (game, before) = (&deployed.game, deployed.state());
        let (studio, applies_at) = (game.chain.studio(), game.chain.now() + hours(24));
        deployed.announce(|_| ()).ok();
        game.chain.advance(days(2));

        let cancel = game.cancel_settings(studio.key(), studio.key());
        let revive = transfer(&studio.key(), &seeds::proposal(&game.id), SOL);
        let calls = [cancel, revive, game.apply_settings(studio.key())];
        studio.send(&calls).refused(ErrorCode::AccountOwnedByWrongProgram);

        assert_eq!(studio.send(&calls[..1]).event::<SettingsCancelled>().applies_at, applies_at);
        deployed.apply().refused(ErrorCode::AccountNotInitialized);
        assert_eq!(deployed.state(), before);
    }
}

#[test]
fn a_proposals_rent_goes_back_to_whoever_paid_it() {
    for deployed in Deployed::each() {
        let game = &deployed.game;
        let (studio, heir) = (game.chain.studio(), game.chain.wallet());
        deployed.announce(|_| ()).ok();
        let handover =
            [game.nominate_authority(studio.key(), heir.key()), game.accept_authority(heir.key())];
        studio.send_with(&handover, &[&heir]).ok();
        let settings = (deployed.kind.settings)().default;
        heir.send(&[game.announce_settings(heir.key(), &settings, &game.shared_settings())]).ok();
        game.chain.advance(hours(24));

        heir.send(&[game.apply_settings(heir.key())]).refused(Refusal::WrongRentPayer);
        heir.send(&[game.cancel_settings(heir.key(), heir.key())]).refused(Refusal::WrongRentPayer);
        let owed = studio.lamports() + game.chain.lamports(seeds::proposal(&game.id));
        deployed.apply().ok();
        assert_eq!(studio.lamports(), owed);
    }
}

#[test]
fn each_bound_admits_its_end_and_refuses_the_next_value() {
    for deployed in Deployed::each() {
        let lead = |secs| deployed.announce(|shared| shared.lead_secs = secs);
        for (end, beyond) in [(10, 9), (600, 601)] {
            lead(end).ok();
            lead(beyond).refused(Refusal::LeadOutOfBounds);
        }
        let delay = |secs| deployed.announce(|shared| shared.delay_secs = secs);
        for (end, beyond) in [(60, 59), (2_592_000, 2_592_001)] {
            delay(end).ok();
            delay(beyond).refused(Refusal::DelayOutOfBounds);
        }
        let uri = |uri: &str| deployed.announce(|shared| shared.base_uri = uri.into());
        let too_long = format!("https://{}/", "a".repeat(142));
        uri(&too_long[1..]).ok();
        for bad in [&too_long, "", "https://a", "https://a b/", "https://é/", "https://a\0/"] {
            uri(bad).refused(Refusal::BadBaseUri);
        }

        let (game, studio) = (&deployed.game, deployed.game.chain.studio());
        let (settings, refusal) = (deployed.kind.settings)().out_of_bounds;
        let call = game.announce_settings(studio.key(), &settings, &game.shared_settings());
        studio.send(&[call]).refused(refusal);
    }
}

#[test]
fn settings_must_name_a_registered_provider() {
    for deployed in Deployed::each() {
        let (game, studio) = (&deployed.game, deployed.game.chain.studio());
        let naming = |provider| deployed.announce(|shared| shared.provider = provider);
        naming(game.chain.random_bytes().into()).refused(ErrorCode::AccountNotInitialized);
        naming(game.chain.lookalike(game.provider)).refused(ErrorCode::AccountOwnedByWrongProgram);

        let other = Game::new(&game.chain, game.id, Randomness::Switchboard).provider;
        let settings = (deployed.kind.settings)().default;
        let call = game.announce_settings(studio.key(), &settings, &game.shared_settings());
        pre_fund(&game.chain, &call);
        studio.send(&[swap_account(call, game.provider, other)]).refused(Refusal::WrongProvider);
        naming(other).ok();
    }
}
