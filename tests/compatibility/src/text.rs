//! A snapshot as text.
//!
//! ```text
//! program ADDRESS
//! time SECONDS
//! outcome NUMBER WHAT IT IS
//! account TYPE ADDRESS OWNER LAMPORTS
//!   its data in hex, where +N stands for N zero bytes
//! ```

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, bail};
use trine_harness::Account;

use crate::Snapshot;

const LINE_WIDTH: usize = 100;
const WORD_BYTES: usize = 16;
const SHORTEST_ZERO_RUN: usize = 4;

impl fmt::Display for Snapshot {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "program {}\ntime {}\n", self.program, self.time)?;
        for (what, number) in &self.outcomes {
            writeln!(f, "outcome {number} {what}")?;
        }
        writeln!(f)?;
        let mut accounts = Vec::from_iter(&self.accounts);
        accounts.sort_by_key(|(_, (kind, _))| kind);
        for (address, (kind, Account { owner, lamports, data, .. })) in accounts {
            writeln!(f, "account {kind} {address} {owner} {lamports}")?;
            for line in lines(words(data)) {
                writeln!(f, "  {line}")?;
            }
        }
        Ok(())
    }
}

fn words(mut data: &[u8]) -> Vec<String> {
    let mut words = Vec::new();
    while !data.is_empty() {
        let longest = data.len().min(WORD_BYTES);
        let run_at = (0..longest).find(|&at| data[at..].starts_with(&[0; SHORTEST_ZERO_RUN]));
        let (word, length) = match run_at.unwrap_or(longest) {
            0 => {
                let zeros = data.iter().take_while(|&&byte| byte == 0).count();
                (format!("+{zeros}"), zeros)
            }
            length => (hex::encode(&data[..length]), length),
        };
        words.push(word);
        data = &data[length..];
    }
    words
}

fn lines(words: Vec<String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut() {
            Some(line) if line.len() + word.len() < LINE_WIDTH => *line += &format!(" {word}"),
            _ => lines.push(word),
        }
    }
    lines
}

impl FromStr for Snapshot {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut snapshot = Self::default();
        for entry in text.replace("\n ", " ").lines() {
            let words = Vec::from_iter(entry.split_whitespace());
            snapshot.read(&words).with_context(|| format!("in `{entry:.80}`"))?;
        }
        Ok(snapshot)
    }
}

impl Snapshot {
    fn read(&mut self, words: &[&str]) -> Result<()> {
        match *words {
            [] => {}
            ["program", address] => self.program = address.parse()?,
            ["time", seconds] => self.time = seconds.parse()?,
            ["outcome", number, ref what @ ..] => {
                self.outcomes.insert(what.join(" "), number.parse()?);
            }
            ["account", kind, address, owner, lamports, ref data @ ..] => {
                let account = Account {
                    lamports: lamports.parse()?,
                    data: data.iter().copied().map(bytes).collect::<Result<Vec<_>>>()?.concat(),
                    owner: owner.parse()?,
                    ..Account::default()
                };
                self.accounts.insert(address.parse()?, (kind.into(), account));
            }
            _ => bail!("expected a program, a time, an outcome or an account"),
        }
        Ok(())
    }
}

fn bytes(word: &str) -> Result<Vec<u8>> {
    Ok(match word.strip_prefix('+') {
        Some(zeros) => vec![0; zeros.parse()?],
        None => hex::decode(word)?,
    })
}
