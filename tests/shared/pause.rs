//! A pause that says why.

use trine_common::seeds;
use trine_rules::Refusal;
use zodiac::{PauseExplained, PauseNote, PauseSet};

use crate::games::{Deployed, pre_fund};

#[test]
fn only_the_authority_pauses_with_a_reason_of_one_short_line() {
    for deployed in Deployed::each() {
        let (game, studio) = (&deployed.game, deployed.game.chain.studio());
        let pause = |reason: &str| studio.send(&[game.pause_with_reason(studio.key(), reason)]);
        let note = || game.chain.get::<PauseNote>(seeds::pause_note(&game.id));
        pre_fund(&game.chain, &game.pause_with_reason(studio.key(), "Upkeep"));
        let by_keeper = game.pause_with_reason(game.keeper.key(), "Upkeep");
        game.keeper.send(&[by_keeper]).refused(Refusal::NotAuthority);
        for reason in ["", "Two\nlines", "\u{1b}[2J", &"é".repeat(101)] {
            pause(reason).refused(Refusal::BadPauseReason);
        }
        assert!(!deployed.state().governance.paused);

        let longest = "é".repeat(100);
        let sent = pause(&longest);
        assert!(sent.event::<PauseSet>().paused && deployed.state().governance.paused);
        assert_eq!((&sent.event::<PauseExplained>().reason, &note().reason), (&longest, &longest));
        assert_eq!(note().resumed_at, 0);

        game.pause(false);
        assert!(!deployed.state().governance.paused);
        pause("Back at noon").ok();
        assert_eq!((&*note().reason, note().resumed_at), ("Back at noon", game.chain.now()));
    }
}
