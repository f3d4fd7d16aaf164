use std::collections::BTreeMap;

use anchor_lang::system_program;
use trine_harness::idl::Idl;
use trine_harness::{Account, Chain, Pubkey};

/// Amounts and results, by what they are.
pub type Outcomes = BTreeMap<String, u64>;

/// Every account of a world but its programs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Snapshot {
    pub program: Pubkey,
    pub time: i64,
    /// What the recording programs gave when they played on.
    pub outcomes: Outcomes,
    /// Each with the name of its type, which is for the reader.
    pub accounts: BTreeMap<Pubkey, (String, Account)>,
}

impl Snapshot {
    pub(crate) fn take(chain: &Chain, program: Pubkey, idl: &Idl) -> Self {
        let named = |address| {
            let account = chain.account(address)?;
            let kind = match account.owner {
                owner if owner == program => idl.accounts.name_of(&account.data).unwrap_or("?"),
                system_program::ID => "wallet",
                anchor_spl::token::ID | anchor_spl::token_2022::ID => "token",
                anchor_spl::metadata::ID => "metaplex",
                _ => "other",
            };
            Some((address, (kind.to_owned(), Account { rent_epoch: 0, ..account })))
        };
        let accounts = chain.take_touched().into_iter().filter_map(named).collect();
        Self { program, time: chain.now(), outcomes: Outcomes::new(), accounts }
    }

    /// Replaces all that a new world's set-up wrote, so that only its keys remain.
    pub(crate) fn load(&self, chain: &Chain, program: Pubkey) {
        assert!(
            self.program == program,
            "this snapshot is of the program at {}. After a change of address, delete it and run \
             `cargo xtask record-snapshot`",
            self.program
        );
        for address in chain.take_touched() {
            let is_wallet = chain.account(address).is_some_and(|it| it.owner == system_program::ID);
            assert!(
                !is_wallet || self.accounts.contains_key(&address),
                "the set-up no longer draws the recorded wallets from its seed: {address} is new"
            );
            chain.set_account(address, Account::default());
        }
        for (address, (_, account)) in &self.accounts {
            chain.set_account(*address, account.clone());
        }
        chain.advance_to(self.time);
    }
}
