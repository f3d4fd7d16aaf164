//! Sends transactions, and keeps what they cost.

use std::collections::BTreeSet;

use anchor_lang::system_program;
use trine_harness::idl::Idl;
use trine_harness::{Instruction, Sent, Wallet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    pub name: String,
    /// As the IDL names it, or `None` for a transaction that calls no game.
    pub instruction: Option<String>,
    pub compute_units: u64,
    pub bytes: usize,
    /// Lamports that left wallets for other accounts. Negative if they came back.
    pub locked: i64,
}

impl Sample {
    /// Sends a transaction that must succeed.
    #[track_caller]
    pub fn take(
        name: &str,
        payer: &Wallet,
        instructions: &[Instruction],
        cosigners: &[&Wallet],
    ) -> (Self, Sent) {
        let metas = instructions.iter().flat_map(|instruction| &instruction.accounts);
        let written: BTreeSet<_> =
            metas.filter(|meta| meta.is_writable).map(|meta| meta.pubkey).collect();
        let outside_wallets = || -> i64 {
            let accounts = written.iter().filter_map(|&address| payer.chain.account(address));
            let held = accounts.filter(|account| account.owner != system_program::ID);
            held.map(|account| account.lamports as i64).sum()
        };
        let before = outside_wallets();
        let sent = payer.send_with(instructions, cosigners);
        let &Sent { compute_units, bytes, .. } = sent.ok();
        let locked = outside_wallets() - before;
        (Self { name: name.into(), instruction: None, compute_units, bytes, locked }, sent)
    }
}

/// One instruction of a game, and the wallet that sends it.
pub struct Action(Wallet, Instruction);

impl From<(&Wallet, Instruction)> for Action {
    fn from((wallet, instruction): (&Wallet, Instruction)) -> Self {
        Self(wallet.clone(), instruction)
    }
}

impl From<zodiac_tests::Call> for Action {
    fn from(call: zodiac_tests::Call) -> Self {
        Self(call.wallet, call.instruction)
    }
}

impl From<stargrid_tests::Call> for Action {
    fn from(call: stargrid_tests::Call) -> Self {
        let [instruction] = call.instructions.try_into().expect("a single instruction");
        Self(call.wallet, instruction)
    }
}

/// Measures one game's instructions.
pub struct Meter {
    game: &'static str,
    idl: Idl,
    last: Option<Sent>,
    pub samples: Vec<Sample>,
}

impl Meter {
    pub fn new(game: &'static str) -> Self {
        Self { game, idl: Idl::of(game), last: None, samples: Vec::new() }
    }

    /// Measures an action as `GAME.INSTRUCTION`.
    #[track_caller]
    pub fn send(&mut self, action: impl Into<Action>) -> &Sent {
        let action = action.into();
        self.send_as(&self.name_of(&action.1), action)
    }

    /// Measures an action under a name of its own.
    #[track_caller]
    pub fn send_as(&mut self, name: &str, action: impl Into<Action>) -> &Sent {
        let Action(wallet, call) = action.into();
        let instruction = Some(self.name_of(&call));
        let (sample, sent) = Sample::take(name, &wallet, &[call], &[]);
        self.samples.push(Sample { instruction, ..sample });
        self.last.insert(sent)
    }

    #[track_caller]
    fn name_of(&self, call: &Instruction) -> String {
        let name = self.idl.instructions.name_of(&call.data);
        format!("{}.{}", self.game, name.expect("an instruction that the IDL lists"))
    }
}
