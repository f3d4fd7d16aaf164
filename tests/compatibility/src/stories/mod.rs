//! A story for each program, in two halves.
//!
//! The second half runs on the snapshots of every release, so it may rely only on what all of their
//! first halves did. What came with a later release, it plays on with only if it finds it.

mod market;
mod modragon;
mod pass;
mod shared;
mod stargrid;
mod zodiac;

use std::path::{Path, PathBuf};

use trine_harness::idl::Idl;
use trine_harness::{Chain, Pubkey};

use crate::{Outcomes, Snapshot};

/// A world and its players.
trait Cast {
    /// Draws every key that either half needs, from the harness's default seed.
    fn gather() -> Box<dyn Cast>
    where
        Self: Sized;
    fn chain(&self) -> &Chain;
    /// Leaves an account of every type, with draws pending and money owed.
    fn play(&self);
    /// Settles the draws and takes everything out. It finds addresses as a client would.
    fn play_on(&self, note: &mut dyn FnMut(&str, u64));
}

#[derive(Clone, Copy)]
pub struct Story {
    pub game: &'static str,
    program: Pubkey,
    gather: fn() -> Box<dyn Cast>,
}

pub const STORIES: [Story; 5] = [
    Story { game: "zodiac", program: ::zodiac::ID, gather: zodiac::Players::gather },
    Story { game: "stargrid", program: ::stargrid::ID, gather: stargrid::Players::gather },
    Story { game: "modragon", program: ::modragon::ID, gather: modragon::Players::gather },
    Story { game: "market", program: ::market::ID, gather: market::Players::gather },
    Story { game: "pass", program: ::pass::ID, gather: pass::Players::gather },
];

impl Story {
    pub fn file_in(&self, release: &Path) -> PathBuf {
        release.join(format!("{}.txt", self.game))
    }

    pub fn record(&self) -> Snapshot {
        let cast = (self.gather)();
        cast.play();
        let snapshot = Snapshot::take(cast.chain(), self.program, &Idl::of(self.game));
        Snapshot { outcomes: outcomes(&*cast), ..snapshot }
    }

    /// Plays the second half on a new chain, from a snapshot's accounts.
    pub fn resume(&self, snapshot: &Snapshot) -> Outcomes {
        let cast = (self.gather)();
        snapshot.load(cast.chain(), self.program);
        outcomes(&*cast)
    }
}

fn outcomes(cast: &dyn Cast) -> Outcomes {
    let mut outcomes = Outcomes::new();
    cast.play_on(&mut |what, number| {
        assert!(outcomes.insert(what.into(), number).is_none(), "{what} is noted twice");
    });
    outcomes
}
