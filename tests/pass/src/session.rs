//! A session's key, and its terms.

use pass::{Session, Terms, accounts, instruction, seeds};
use trine_harness::{Instruction, Pubkey, SOL, Sent, Wallet};
use trine_rules::pass::everyday::GameKind;
use trine_rules::pass::session::{Grant, MAX_CAPS, MAX_SECS, TokenCap};

use crate::{GAMES, Pass};

#[derive(Clone)]
pub struct SessionKey {
    pub pass: Pass,
    /// It pays its own fees.
    pub key: Wallet,
    pub account: Pubkey,
}

/// All of a game's everyday instructions.
pub fn grant(program: Pubkey, game: GameKind) -> Grant {
    Grant { program: program.to_bytes(), game, instructions: game.all_instructions() }
}

pub fn cap(mint: Pubkey, amount: u64) -> TokenCap {
    TokenCap { mint_prefix: *mint.as_array().first_chunk().expect("an address"), amount }
}

/// For as long as a session can last, with a cap of 1 SOL.
pub fn terms(pass: &Pass, grants: &[Grant], tokens: &[TokenCap]) -> Terms {
    let expires_at = pass.chain.now() + MAX_SECS;
    Terms { expires_at, lamports: SOL, grants: grants.into(), tokens: tokens.into() }
}

/// The terms that cost a call the most: every game and every cap, with those of `mints` last.
pub fn widest_terms(pass: &Pass, mints: &[Pubkey]) -> Terms {
    let fillers = (mints.len()..MAX_CAPS).map(|n| Pubkey::from([n as u8; 32]));
    let caps = Vec::from_iter(fillers.chain(mints.iter().copied()).map(|mint| cap(mint, u64::MAX)));
    terms(pass, &GAMES.map(|(_, program, game)| grant(program, game)), &caps)
}

impl SessionKey {
    /// A key that has no session yet.
    pub fn new(pass: &Pass) -> Self {
        let key = pass.chain.empty_wallet();
        pass.chain.airdrop(key.key(), SOL);
        Self { pass: pass.clone(), account: seeds::session(&pass.address, &key.key()), key }
    }

    #[track_caller]
    pub fn open(pass: &Pass, terms: Terms) -> Self {
        let session = Self::new(pass);
        pass.send(&[pass.open_session(session.key.key(), terms)]).ok();
        session
    }

    pub fn state(&self) -> Session {
        self.pass.chain.get(self.account)
    }

    pub fn execute(&self, instructions: &[Instruction]) -> Instruction {
        let Self { pass, key, account } = self;
        let accounts = accounts::ExecuteInSession {
            pass: pass.address,
            keys: pass.keys,
            session_key: key.key(),
            session: *account,
        };
        pass.wrap(accounts, instructions, |calls| instruction::ExecuteInSession { calls })
    }

    #[track_caller]
    pub fn send(&self, instructions: &[Instruction]) -> Sent {
        self.key.send(&[self.execute(instructions)])
    }
}

/// Whether the pass itself refused, and not a program that it called.
pub fn refused_by_pass(sent: &Sent) -> bool {
    let failed = |log: &&String| log.split(' ').nth(2) == Some("failed:");
    sent.logs.iter().find(failed).is_some_and(|log| log.contains(&pass::ID.to_string()))
}

/// The compute units of a transaction of one call through a pass, above those of the call.
pub fn overhead(sent: &Sent) -> u64 {
    let consumed = |log: &String| {
        let [_, _, "consumed", units, ..] = log.split(' ').collect::<Vec<_>>()[..] else {
            return None;
        };
        units.parse::<u64>().ok()
    };
    // A program reports when it returns, so the pass is the last and its call the one before.
    let mut reports = sent.ok().logs.iter().rev().filter_map(consumed);
    reports.next().zip(reports.next()).map(|(whole, call)| whole - call).expect("a program's call")
}
