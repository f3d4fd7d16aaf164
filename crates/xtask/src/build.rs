//! `cargo xtask build`, and what the other commands need built.

use std::path::{Path, PathBuf};

use anyhow::Result;

use crate::game::Game;
use crate::host::{Host, Profile};
use crate::members::Members;
use crate::process::Steps;
use crate::{client, idl, node, outside, places, sbpf};

/// How far to go: each stage is made from the one before.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Upto {
    Program,
    Idl,
    Client,
}

/// Builds games and the outside programs that they call. One game's failure does not stop another.
pub fn games(games: &[Game], upto: Upto) -> Result<()> {
    let mut steps = Steps::default();
    steps.record("Token Metadata", outside::token_metadata());
    for &game in games {
        steps.record(game.name(), game_files(game, upto));
    }
    if games.contains(&Game::Stargrid) {
        steps.record("Token Swap", outside::token_swap());
    }
    steps.finish()?;
    if upto == Upto::Client { client::build() } else { Ok(()) }
}

fn game_files(game: Game, upto: Upto) -> Result<()> {
    sbpf::build(&game.crate_dir(), &game.program_file())?;
    if upto >= Upto::Idl { idl::build(game) } else { Ok(()) }
}

/// Builds a program that is not a game, such as one that a test runs on the VM.
pub fn probe(dir: &Path) -> Result<()> {
    sbpf::build(dir, &places::deploy().join(format!("probes/{}.so", sbpf::library_name(dir)?)))
}

pub fn probes() -> Result<()> {
    Members::read()?.probes.iter().try_for_each(|dir| probe(dir))
}

pub fn chain() -> Result<PathBuf> {
    Host::heavy()?.binary("trine-chain", "trine-chain", Profile::Debug)
}

/// Everything that the TypeScript code needs to run a chain and play on it.
pub fn local_stack() -> Result<()> {
    // Checked first, so that nobody waits for the programs only to be told to install it.
    node::check_version()?;
    games(&Game::ALL, Upto::Client)?;
    chain().map(drop)
}
