//! A copy of the chain's accounts. Only what a step touched is read again, so checking the whole
//! world costs far less than a transaction.

use std::collections::BTreeMap;

use anchor_lang::{AccountDeserialize, AnchorDeserialize, Discriminator};
use anchor_spl::token_interface::{Mint, TokenAccount};
use trine_harness::{Account, Chain, Pubkey};

/// Accounts of one type, by address.
pub type Table<T> = BTreeMap<Pubkey, T>;

/// The account, if `data` is a `T`.
pub fn decode<T: Discriminator + AnchorDeserialize>(data: &[u8]) -> Option<T> {
    let mut fields = data.strip_prefix(T::DISCRIMINATOR)?;
    Some(T::deserialize(&mut fields).expect("an account that decodes"))
}

pub fn put<T>(table: &mut Table<T>, address: Pubkey, row: Option<T>) {
    match row {
        Some(row) => table.insert(address, row),
        None => table.remove(&address),
    };
}

/// Keeps the account in `table` for as long as it is a `T`.
pub fn track<T: Discriminator + AnchorDeserialize>(
    table: &mut Table<T>,
    address: Pubkey,
    data: &[u8],
) {
    put(table, address, decode(data));
}

/// Keeps an account of which a game has only one.
pub fn track_one<T: Discriminator + AnchorDeserialize>(slot: &mut T, data: &[u8]) {
    if let Some(account) = decode(data) {
        *slot = account;
    }
}

#[derive(Clone, Copy)]
pub struct Holding {
    pub mint: Pubkey,
    pub owner: Pubkey,
    pub amount: u64,
    pub frozen: bool,
    /// A delegate, and the most that it may move.
    pub delegation: Option<(Pubkey, u64)>,
}

impl Holding {
    pub fn is_lent_to(&self, delegate: Pubkey) -> bool {
        self.delegation.is_some_and(|(to, _)| to == delegate)
    }
}

#[derive(Default)]
pub struct Mirror {
    /// Every account but the programs.
    pub accounts: Table<Account>,
    pub holdings: Table<Holding>,
    pub supplies: Table<u64>,
}

/// An account that differs from its last copy.
pub struct Change {
    pub address: Pubkey,
    pub before: Option<Account>,
    /// Its new state, if it is a token account whose balance changed.
    pub paid: Option<Holding>,
    /// Its old state, if that balance fell.
    pub charged: Option<Holding>,
}

impl Mirror {
    pub fn refresh(&mut self, chain: &Chain) -> Vec<Change> {
        chain.take_touched().into_iter().filter_map(|address| self.read(chain, address)).collect()
    }

    pub fn tokens_in(&self, account: Pubkey) -> u64 {
        self.holdings.get(&account).map_or(0, |holding| holding.amount)
    }

    pub fn holding(&self, mint: Pubkey, owner: Pubkey) -> Option<&Holding> {
        self.holdings.values().find(|holding| holding.mint == mint && holding.owner == owner)
    }

    pub fn balance(&self, mint: Pubkey, owner: Pubkey) -> u64 {
        self.holding(mint, owner).map_or(0, |holding| holding.amount)
    }

    fn read(&mut self, chain: &Chain, address: Pubkey) -> Option<Change> {
        let account = chain.account(address).filter(|account| !account.executable);
        if account.as_ref() == self.accounts.get(&address) {
            return None;
        }
        let programs = [anchor_spl::token::ID, anchor_spl::token_2022::ID];
        let token = account.as_ref().filter(|account| programs.contains(&account.owner));
        let data = token.map_or(&[][..], |account| &account.data);
        // No mint here has an extension.
        let is_mint = data.len() == anchor_spl::token::Mint::LEN;
        let supply = is_mint.then(|| Mint::try_deserialize(&mut &data[..]).expect("a mint").supply);
        let holding = (!is_mint && !data.is_empty()).then(|| {
            let token = TokenAccount::try_deserialize(&mut &data[..]).expect("a token account");
            Holding {
                mint: token.mint,
                owner: token.owner,
                amount: token.amount,
                frozen: token.is_frozen(),
                delegation: token.delegate.map(|it| (it, token.delegated_amount)).into(),
            }
        });
        let paid = holding.filter(|holding| holding.amount != self.tokens_in(address));
        let earlier = self.holdings.get(&address).copied();
        let charged = earlier.filter(|it| paid.is_some_and(|now| now.amount < it.amount));
        put(&mut self.supplies, address, supply);
        put(&mut self.holdings, address, holding);
        let before = self.accounts.remove(&address);
        self.accounts.extend(account.map(|account| (address, account)));
        Some(Change { address, before, paid, charged })
    }
}
