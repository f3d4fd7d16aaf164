use anchor_lang::prelude::{Clock, Pubkey};
use litesvm::LiteSVM;
use solana_account::Account;
use solana_transaction::{Hash, Transaction};

use super::{Execution, Runtime};

pub(super) fn start(accounts: Vec<(Pubkey, Account)>) -> LiteSVM {
    // The chain has already checked each signature.
    let mut svm = LiteSVM::new().with_sigverify(false).with_transaction_history(0);
    for (address, account) in accounts {
        Runtime::set_account(&mut svm, address, account);
    }
    svm
}

impl Runtime for LiteSVM {
    fn account(&mut self, address: Pubkey) -> Option<Account> {
        self.get_account(&address).filter(|account| account.lamports > 0)
    }

    fn set_account(&mut self, address: Pubkey, account: Account) {
        LiteSVM::set_account(self, address, account).unwrap();
    }

    fn set_clock(&mut self, clock: &Clock) {
        self.set_sysvar(clock);
    }

    fn rent(&mut self, space: usize) -> u64 {
        self.minimum_balance_for_rent_exemption(space)
    }

    fn blockhash(&mut self) -> Hash {
        self.latest_blockhash()
    }

    fn execute(&mut self, transaction: Transaction) -> Execution {
        let (result, metadata) = match self.send_transaction(transaction) {
            Ok(metadata) => (Ok(()), metadata),
            Err(failure) => (Err(failure.err), failure.meta),
        };
        Execution { result, logs: metadata.logs, compute_units: metadata.compute_units_consumed }
    }
}
