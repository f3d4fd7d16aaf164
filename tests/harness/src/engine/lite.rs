use std::cell::RefCell;

use anchor_lang::prelude::{Clock, Pubkey, Rent};
use anchor_lang::solana_program::bpf_loader_upgradeable::UpgradeableLoaderState;
use anchor_lang::solana_program::sysvar::SysvarId;
use litesvm::LiteSVM;
use solana_account::Account;
use solana_transaction::{Hash, Transaction};

use super::{Execution, Runtime};

thread_local! {
    /// The last chain's programs, compiled. Compiling takes longer than a thousand transactions.
    static LOADED: RefCell<Option<(Code, LiteSVM)>> = const { RefCell::new(None) };
}

type Code = Vec<(Pubkey, Vec<u8>)>;

pub(super) fn start(accounts: Vec<(Pubkey, Account)>) -> LiteSVM {
    // The header names the upgrade authority, which differs from chain to chain.
    let header = UpgradeableLoaderState::size_of_programdata_metadata();
    let code = |(address, account): &(Pubkey, Account)| {
        (*address, account.data.get(header..).unwrap_or_default().to_vec())
    };
    let code: Code = accounts.iter().map(code).collect();
    LOADED.with_borrow_mut(|loaded| {
        let known = loaded.take().filter(|(known, _)| *known == code).map(|(_, svm)| svm);
        let compiled = known.is_some();
        let mut svm = known
            .unwrap_or_else(|| LiteSVM::new().with_sigverify(false).with_transaction_history(0));
        for (address, account) in accounts {
            if !(compiled && account.executable) {
                Runtime::set_account(&mut svm, address, account);
            }
        }
        *loaded = Some((code, svm.clone()));
        svm
    })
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

    /// LiteSVM's `Rent` is of another version than Anchor's, so this writes the sysvar's account.
    fn set_rent(&mut self, lamports_per_byte: u64) {
        let mut sysvar = self.get_account(&Rent::id()).expect("the rent sysvar");
        let (exemption_threshold, burn_percent) = (1f64, 50u8);
        sysvar.data =
            bincode::serialize(&(lamports_per_byte, exemption_threshold, burn_percent)).unwrap();
        Runtime::set_account(self, Rent::id(), sysvar);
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
