use agave_feature_set::raise_cpi_nesting_limit_to_8;
use anchor_lang::prelude::{Clock, Pubkey};
use solana_account::Account;
use solana_program_test::{ProgramTest, ProgramTestContext};
use solana_transaction::{Hash, Transaction};

use super::{Execution, Runtime};

pub(super) struct Bank {
    context: ProgramTestContext,
    tokio: tokio::runtime::Runtime,
}

/// Takes the place of the validator's logger, which writes every program log to the terminal. A
/// failed expectation prints its own transaction's logs.
struct Quiet;

impl log::Log for Quiet {
    fn enabled(&self, _: &log::Metadata) -> bool {
        false
    }
    fn log(&self, _: &log::Record) {}
    fn flush(&self) {}
}

impl Bank {
    pub fn start(accounts: Vec<(Pubkey, Account)>) -> Self {
        // Fails for every chain but the process's first, and then the logger is already in place.
        let _ = log::set_logger(&Quiet);
        let mut test = ProgramTest::default();
        // Mainnet allows a CPI depth of 4.
        test.deactivate_feature(raise_cpi_nesting_limit_to_8::id());
        for (address, account) in accounts {
            test.add_genesis_account(address, account);
        }
        let tokio = tokio::runtime::Builder::new_current_thread().enable_all().build().unwrap();
        Self { context: tokio.block_on(test.start_with_context()), tokio }
    }
}

impl Runtime for Bank {
    fn account(&mut self, address: Pubkey) -> Option<Account> {
        self.tokio.block_on(self.context.banks_client.get_account(address)).unwrap()
    }

    fn set_account(&mut self, address: Pubkey, account: Account) {
        self.context.set_account(&address, &account.into());
    }

    fn set_clock(&mut self, clock: &Clock) {
        self.context.set_sysvar(clock);
    }

    fn rent(&mut self, space: usize) -> u64 {
        self.tokio.block_on(self.context.banks_client.get_rent()).unwrap().minimum_balance(space)
    }

    fn set_rent(&mut self, _: u64) {
        panic!(
            "a bank enforces the rent of its genesis, whatever the sysvar says; use Engine::Lite"
        );
    }

    fn blockhash(&mut self) -> Hash {
        self.tokio.block_on(self.context.banks_client.get_latest_blockhash()).unwrap()
    }

    fn execute(&mut self, transaction: Transaction) -> Execution {
        let call = self.context.banks_client.process_transaction_with_metadata(transaction);
        let outcome = self.tokio.block_on(call).unwrap();
        let (logs, compute_units) = outcome
            .metadata
            .map(|metadata| (metadata.log_messages, metadata.compute_units_consumed))
            .unwrap_or_default();
        Execution { result: outcome.result, logs, compute_units }
    }
}
