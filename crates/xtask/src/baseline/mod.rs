//! The released IDLs, which a later one may add to but not change.

mod changes;
mod layout;
#[cfg(test)]
mod tests;

use std::path::PathBuf;

use anchor_lang_idl::types::Idl;
use anyhow::{Result, ensure};
use serde_json::Value;

use self::changes::breaking_changes;
use crate::process::status;
use crate::program::Program;
use crate::{files, places};

fn released_file(program: Program) -> PathBuf {
    places::root().join(format!("idl/released/{}.json", program.name()))
}

/// Nothing, for a program that is in no release yet.
fn released(program: Program) -> Result<Option<Value>> {
    let file = released_file(program);
    file.exists().then(|| Ok(serde_json::from_slice(&files::read(&file)?)?)).transpose()
}

/// New instructions go last, since the TypeScript client numbers them in the recorded order.
pub fn record() -> Result<()> {
    Program::ALL.into_iter().try_for_each(|program| {
        let mut idl: Idl = serde_json::from_slice(&files::read(&program.idl_file())?)?;
        let released = released(program)?.map(serde_json::from_value::<Idl>).transpose()?;
        let released = released.map(|it| it.instructions).unwrap_or_default();
        idl.instructions.sort_by_key(|instruction| {
            let mut names = released.iter().map(|it| &it.name);
            names.position(|name| *name == instruction.name).unwrap_or(usize::MAX)
        });
        files::write(&released_file(program), serde_json::to_string_pretty(&idl)? + "\n")?;
        status("Recorded", places::shown(&released_file(program)));
        Ok(())
    })
}

pub fn check() -> Result<()> {
    let mut report = String::new();
    for program in Program::ALL {
        let Some(released) = released(program)? else { continue };
        let current = files::read(&program.idl_file())?;
        for change in breaking_changes(released, serde_json::from_slice(&current)?)? {
            report += &format!("\n  {}: {change}", program.name());
        }
    }
    ensure!(
        report.is_empty(),
        "these changes break released clients; add new items instead:{report}"
    );
    status("Checked", "the IDLs keep everything in idl/released");
    Ok(())
}
