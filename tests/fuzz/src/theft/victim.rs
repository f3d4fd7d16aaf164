//! A pass's session, and what its owner has agreed that it may lose.

use std::sync::LazyLock;

use pass_tests::{
    GAMES, PROGRAM, Pass, ROGUE, SESSION_BUDGET, SessionKey, cap, gives_up, grant, overhead, terms,
    wallet_identity,
};
use trine_harness::idl::Idl;
use trine_harness::{Instruction, Pubkey, SOL, Sent, Wallet, days, hours};
use trine_rules::pass::everyday::GameKind;

use crate::dice::Dice;
use crate::mirror::Table;
use crate::stage::Stage;

/// The IDLs of this project's programs.
pub static IDLS: LazyLock<Table<Idl>> = LazyLock::new(|| {
    let games = GAMES.into_iter().map(|(name, program, _)| (name, program));
    let all = games.chain([("market", market::ID), ("pass", PROGRAM.id)]);
    all.map(|(name, program)| (program, Idl::of(name))).collect()
});

/// The fuzzer keeps its own count, and reads nothing from the session's account.
pub struct Victim {
    pub session: SessionKey,
    /// `None` once it is revoked.
    ends_at: Option<i64>,
    games: Vec<Pubkey>,
    pub lamports_left: u64,
    /// By mint.
    pub tokens_left: Table<u64>,
}

impl Victim {
    pub fn behind(wallet: &Wallet) -> Option<Self> {
        Some(Self {
            session: SessionKey::new(&Pass::behind(wallet)?),
            ends_at: None,
            games: Vec::new(),
            lamports_left: 0,
            tokens_left: Table::new(),
        })
    }

    /// Now and then the owner revokes the session, removes another owner, or opens a new session.
    pub fn tend(&mut self, stage: &Stage, dice: &mut Dice) {
        let (pass, key) = (&self.session.pass, self.session.key.key());
        let ending = match (self.is_open(stage), dice.between(0..=99)) {
            (true, 0) => vec![pass.close_session(key, pass.address)],
            (true, 1) => {
                let lost = Pubkey::from(dice.bytes());
                vec![pass.add_owner(wallet_identity(lost)), pass.remove_owner(lost)]
            }
            (true, 2..5) | (false, 0..70) => return self.reopen(stage, dice),
            _ => return,
        };
        pass.send(&ending).ok();
        self.ends_at = None;
    }

    /// Panics unless the session could send `calls`, which the pass has accepted.
    pub fn check_calls(&self, stage: &Stage, calls: &[Instruction], sent: &Sent) {
        assert!(!calls.is_empty(), "the thief acted with no session");
        assert!(self.is_open(stage), "a session that had ended was accepted");
        for Instruction { program_id, data, .. } in calls {
            if self.games.contains(program_id) {
                let name = IDLS[program_id].instructions.name_of(data).expect("an instruction");
                assert!(!gives_up(name), "a session sent {name}");
            } else {
                let allowed = [ROGUE.id, anchor_spl::associated_token::ID].contains(program_id);
                assert!(allowed, "a session called a program that is not on its list");
            }
        }
        if calls.len() == 1 {
            let units = overhead(sent);
            assert!(units <= SESSION_BUDGET, "a session added {units} CU to a call");
        }
    }

    fn is_open(&self, stage: &Stage) -> bool {
        self.ends_at.is_some_and(|end| stage.now() < end)
    }

    fn reopen(&mut self, stage: &Stage, dice: &mut Dice) {
        let (pass, key) = (&self.session.pass, self.session.key.key());
        // A session has room for three programs.
        let others = Vec::from_iter(GAMES.into_iter().filter(|it| it.1 != stage.game().id));
        let left_out = dice.among(&others).1;
        let games = GAMES.into_iter().filter(|it| it.1 != left_out);
        self.games = games.clone().map(|(_, program, _)| program).collect();
        let grants = games.map(|(_, program, game)| grant(program, game));
        let grants = Vec::from_iter(grants.chain([grant(ROGUE.id, GameKind::Modragon)]));

        self.tokens_left.clear();
        for mint in stage.currencies.iter().map(|it| it.address) {
            let part = stage.mirror.balance(mint, pass.address) / dice.among(&[10, 10, 200, 9_000]);
            self.tokens_left.extend((!dice.one_in(10)).then_some((mint, part)));
        }
        let caps = Vec::from_iter(self.tokens_left.iter().map(|(mint, most)| cap(*mint, *most)));
        self.lamports_left = dice.among(&[0, SOL / 200, SOL / 10, SOL, SOL]);

        let mut terms = terms(pass, &grants, &caps);
        terms.lamports = self.lamports_left;
        terms.expires_at = stage.now() + dice.among(&[hours(1), days(1), days(30), days(30)]);
        self.ends_at = Some(terms.expires_at);
        if stage.chain.account(self.session.account).is_some_and(|it| it.owner == PROGRAM.id) {
            pass.send(&[pass.close_session(key, pass.address)]).ok();
        }
        pass.send(&[pass.open_session(key, terms)]).ok();
    }
}
