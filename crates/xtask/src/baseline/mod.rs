//! The released IDLs, which a later one may add to but not change.

mod changes;
mod layout;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anchor_lang_idl::types::Idl;
use anyhow::{Context, Result, ensure};

use self::changes::breaking_changes;
use crate::game::Game;
use crate::process::status;
use crate::{files, places};

fn released_file(game: Game) -> PathBuf {
    places::root().join(format!("idl/released/{}.json", game.name()))
}

/// New instructions go last, since the TypeScript client numbers them in the recorded order.
pub fn record() -> Result<()> {
    Game::ALL.into_iter().try_for_each(|game| {
        let mut idl: Idl = serde_json::from_slice(&files::read(&game.idl_file())?)?;
        let released: Idl = serde_json::from_slice(&files::read(&released_file(game))?)?;
        idl.instructions.sort_by_key(|instruction| {
            let mut names = released.instructions.iter().map(|it| &it.name);
            names.position(|name| *name == instruction.name).unwrap_or(usize::MAX)
        });
        files::write(&released_file(game), serde_json::to_string_pretty(&idl)? + "\n")?;
        status("Recorded", places::shown(&released_file(game)));
        Ok(())
    })
}

pub fn check() -> Result<()> {
    let mut report = String::new();
    for game in Game::ALL {
        let released = files::read(&released_file(game)).context("run `cargo xtask record-idl`")?;
        let current = files::read(&game.idl_file())?;
        for change in
            breaking_changes(serde_json::from_slice(&released)?, serde_json::from_slice(&current)?)?
        {
            report += &format!("\n  {}: {change}", game.name());
        }
    }
    ensure!(
        report.is_empty(),
        "these changes break released clients; add new items instead:{report}"
    );
    status("Checked", "the IDLs keep everything in idl/released");
    Ok(())
}
