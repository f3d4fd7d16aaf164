//! The runtimes that a chain can run on.

#[cfg(feature = "bank")]
mod bank;
mod lite;

use anchor_lang::prelude::{Clock, Pubkey};
use solana_account::Account;
use solana_transaction::{Hash, Transaction};
use solana_transaction_error::TransactionError;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Engine {
    /// A validator's bank, through solana-program-test.
    #[default]
    Bank,
    /// LiteSVM: the same VM with no bank around it, for runs of very many transactions. The
    /// right wallets must send, but no signature is computed.
    Lite,
}

pub(crate) struct Execution {
    pub result: Result<(), TransactionError>,
    pub logs: Vec<String>,
    pub compute_units: u64,
}

pub(crate) trait Runtime {
    fn account(&mut self, address: Pubkey) -> Option<Account>;
    fn set_account(&mut self, address: Pubkey, account: Account);
    fn set_clock(&mut self, clock: &Clock);
    fn rent(&mut self, space: usize) -> u64;
    fn set_rent(&mut self, lamports_per_byte: u64);
    fn blockhash(&mut self) -> Hash;
    fn execute(&mut self, transaction: Transaction) -> Execution;
}

impl Engine {
    /// In `accounts`, a program's data comes before the program.
    pub(crate) fn start(self, accounts: Vec<(Pubkey, Account)>) -> Box<dyn Runtime> {
        match self {
            #[cfg(feature = "bank")]
            Self::Bank => Box::new(bank::Bank::start(accounts)),
            #[cfg(not(feature = "bank"))]
            Self::Bank => panic!("this build of the harness lacks its `bank` feature"),
            Self::Lite => Box::new(lite::start(accounts)),
        }
    }
}
