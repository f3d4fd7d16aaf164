//! The ledger, the clock and the programs.

use std::cell::{Cell, RefCell, RefMut};
use std::path::PathBuf;
use std::rc::Rc;

use anchor_lang::prelude::{Clock, Pubkey, Rent};
use anchor_lang::solana_program::bpf_loader_upgradeable::{self as loader, UpgradeableLoaderState};
use anchor_lang::{AccountDeserialize, AccountSerialize, system_program};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use solana_account::Account;
use solana_keypair::Keypair;
use solana_signer::Signer;

use crate::engine::{Engine, Runtime};
use crate::{Guests, SOL, Wallet};

/// 2027-01-01 00:00:00 UTC.
pub const START_TIME: i64 = 1_798_761_600;

pub const fn minutes(count: i64) -> i64 {
    count * 60
}

pub const fn hours(count: i64) -> i64 {
    minutes(count * 60)
}

pub const fn days(count: i64) -> i64 {
    hours(count * 24)
}

/// A compiled program: `target/deploy/{name}.so`, or the same under `$SBF_OUT_DIR`.
#[derive(Clone, Copy, Debug)]
pub struct Program {
    pub name: &'static str,
    pub id: Pubkey,
}

impl Program {
    pub const METAPLEX: Self =
        Self { name: "outside/token_metadata", id: anchor_spl::metadata::ID };

    /// The accounts that the upgradeable loader would have made, with `authority` able to upgrade.
    fn accounts(self, authority: Pubkey) -> [(Pubkey, Account); 2] {
        let folder = std::env::var_os("SBF_OUT_DIR").map_or_else(
            || PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../../target/deploy"),
            PathBuf::from,
        );
        let path = folder.join(format!("{}.so", self.name));
        let code = std::fs::read(&path).unwrap_or_else(|error| {
            panic!("{}: {error}. Run `cargo xtask build`.", path.display())
        });
        let account = |state: UpgradeableLoaderState, tail: &[u8], executable| {
            let data = [&bincode::serialize(&state).unwrap(), tail].concat();
            let lamports = Rent::default().minimum_balance(data.len());
            Account { lamports, data, owner: loader::ID, executable, rent_epoch: 0 }
        };
        let programdata_address = loader::get_program_data_address(&self.id);
        let header = UpgradeableLoaderState::ProgramData {
            slot: 0,
            upgrade_authority_address: Some(authority),
        };
        [
            (programdata_address, account(header, &code, false)),
            (self.id, account(UpgradeableLoaderState::Program { programdata_address }, &[], true)),
        ]
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub engine: Engine,
    /// Decides every key, the beacon's among them.
    pub seed: u64,
}

/// A handle on one chain; clones share it.
#[derive(Clone)]
pub struct Chain(Rc<State>);

struct State {
    runtime: RefCell<Box<dyn Runtime>>,
    keys: RefCell<ChaCha8Rng>,
    studio: Rc<Keypair>,
    now: Cell<i64>,
    slot: Cell<u64>,
    sends: Cell<u64>,
    engine: Engine,
    guests: Option<Guests>,
    touched: RefCell<Vec<Pubkey>>,
}

impl Chain {
    /// A chain with `programs`, which the studio may upgrade, and the Token and Metaplex programs.
    pub fn start(programs: &[Program], options: Options) -> Self {
        let mut keys = ChaCha8Rng::seed_from_u64(options.seed);
        let studio = Keypair::new_from_array(keys.random());
        let guests = Guests::invited();
        let invited = guests.iter().flat_map(|guests| guests.programs);
        let all = programs.iter().chain(invited).chain([&Program::METAPLEX]);
        let accounts = all.flat_map(|program| program.accounts(studio.pubkey())).collect();
        let chain = Self(Rc::new(State {
            runtime: RefCell::new(options.engine.start(accounts)),
            keys: RefCell::new(keys),
            studio: Rc::new(studio),
            now: Cell::new(START_TIME),
            slot: Cell::new(1_000),
            sends: Cell::new(0),
            engine: options.engine,
            guests,
            touched: RefCell::default(),
        }));
        chain.write_clock();
        chain.airdrop(chain.studio().key(), 100_000 * SOL);
        chain
    }

    /// The programs' upgrade authority, and the authority of every test mint.
    pub fn studio(&self) -> Wallet {
        Wallet::new(self.clone(), self.0.studio.clone())
    }

    /// A new wallet with 1,000 SOL.
    pub fn wallet(&self) -> Wallet {
        let wallet = self.0.guests.map_or_else(|| self.empty_wallet(), |it| (it.wallet)(self));
        self.airdrop(wallet.key(), 1_000 * SOL);
        wallet
    }

    /// A new key with no account yet.
    pub fn empty_wallet(&self) -> Wallet {
        Wallet::new(self.clone(), Rc::new(Keypair::new_from_array(self.random_bytes())))
    }

    pub fn random_bytes(&self) -> [u8; 32] {
        self.0.keys.borrow_mut().random()
    }

    pub fn now(&self) -> i64 {
        self.0.now.get()
    }

    pub fn slot(&self) -> u64 {
        self.0.slot.get()
    }

    /// Moves to the next slot, `secs` later.
    pub fn advance(&self, secs: i64) {
        self.advance_to(self.now() + secs);
    }

    /// Moves to the next slot, at `time`.
    #[track_caller]
    pub fn advance_to(&self, time: i64) {
        assert!(time >= self.now(), "the clock cannot go back from {} to {time}", self.now());
        self.0.now.set(time);
        self.0.slot.set(self.slot() + 1);
        self.write_clock();
    }

    pub fn account(&self, address: Pubkey) -> Option<Account> {
        self.runtime().account(address)
    }

    pub fn exists(&self, address: Pubkey) -> bool {
        self.account(address).is_some()
    }

    pub fn lamports(&self, address: Pubkey) -> u64 {
        self.account(address).map_or(0, |account| account.lamports)
    }

    /// An Anchor, token or Metaplex account, which must exist.
    #[track_caller]
    pub fn get<T: AccountDeserialize>(&self, address: Pubkey) -> T {
        let Some(account) = self.find(address) else {
            panic!("no {} at {address}", std::any::type_name::<T>());
        };
        account
    }

    /// As [`Self::get`], or `None` if the address holds no data.
    #[track_caller]
    pub fn find<T: AccountDeserialize>(&self, address: Pubkey) -> Option<T> {
        let account = self.account(address).filter(|account| !account.data.is_empty())?;
        Some(T::try_deserialize(&mut account.data.as_slice()).expect("an account of that type"))
    }

    pub fn set_account(&self, address: Pubkey, account: Account) {
        self.touch(&[address]);
        self.runtime().set_account(address, account);
    }

    /// Rewrites a game's account in place, for a state that no instruction of today can reach.
    #[track_caller]
    pub fn edit<T: AccountDeserialize + AccountSerialize>(
        &self,
        address: Pubkey,
        change: impl FnOnce(&mut T),
    ) {
        let (mut account, mut contents) = (self.account(address).unwrap(), self.get(address));
        change(&mut contents);
        contents.try_serialize(&mut account.data.as_mut_slice()).unwrap();
        self.set_account(address, account);
    }

    /// Every address that could have been written since the last call, some more than once.
    pub fn take_touched(&self) -> Vec<Pubkey> {
        self.0.touched.take()
    }

    /// Writes a rent-exempt account.
    pub fn set_data(&self, address: Pubkey, owner: Pubkey, data: Vec<u8>) {
        let lamports = self.rent(data.len());
        self.set_account(address, Account { lamports, data, owner, ..Account::default() });
    }

    /// A copy of an account, byte for byte, that another program owns.
    pub fn lookalike(&self, address: Pubkey) -> Pubkey {
        let (copy, owner) = (self.random_bytes().into(), self.random_bytes().into());
        self.set_data(copy, owner, self.account(address).expect("an account to copy").data);
        copy
    }

    /// Adds lamports to any address, as a transfer from outside would.
    pub fn airdrop(&self, address: Pubkey, lamports: u64) {
        let mut account =
            self.account(address).unwrap_or_else(|| Account::new(0, 0, &system_program::ID));
        account.lamports += lamports;
        self.set_account(address, account);
    }

    pub fn rent(&self, space: usize) -> u64 {
        self.runtime().rent(space)
    }

    /// Changes the rate of rent, as a cluster can. Accounts keep the lamports that they have.
    pub fn set_rent(&self, lamports_per_byte: u64) {
        self.runtime().set_rent(lamports_per_byte);
    }

    pub(crate) fn runtime(&self) -> RefMut<'_, Box<dyn Runtime>> {
        self.0.runtime.borrow_mut()
    }

    pub(crate) fn engine(&self) -> Engine {
        self.0.engine
    }

    pub(crate) fn touch(&self, addresses: &[Pubkey]) {
        self.0.touched.borrow_mut().extend_from_slice(addresses);
    }

    /// Counts a transaction, and returns how many came before it.
    pub(crate) fn count_send(&self) -> u64 {
        self.0.sends.replace(self.0.sends.get() + 1)
    }

    fn write_clock(&self) {
        let clock = Clock { slot: self.slot(), unix_timestamp: self.now(), ..Clock::default() };
        self.runtime().set_clock(&clock);
    }
}
