//! Fungible tokens, through the real token programs.

use anchor_lang::prelude::Pubkey;
use anchor_lang::solana_program::system_instruction;
use anchor_spl::associated_token::get_associated_token_address_with_program_id as associated;
use anchor_spl::associated_token::spl_associated_token_account::instruction::create_associated_token_account_idempotent as create_associated;
use anchor_spl::token_2022::spl_token_2022::instruction as token;
use anchor_spl::token_interface::{Mint, TokenAccount};

use crate::{Chain, Instruction, Sent, Wallet};

/// A mint. Every `owner` here stands for that wallet's associated token account.
#[derive(Clone)]
pub struct TestMint {
    chain: Chain,
    pub address: Pubkey,
    pub decimals: u8,
    pub program: Pubkey,
}

impl Chain {
    /// An SPL Token mint, with the studio as its mint and freeze authority.
    pub fn create_mint(&self, decimals: u8) -> TestMint {
        self.create_mint_under(anchor_spl::token::ID, decimals)
    }

    pub fn create_mint_under(&self, program: Pubkey, decimals: u8) -> TestMint {
        let (studio, mint, space) =
            (self.studio(), self.empty_wallet(), anchor_spl::token::Mint::LEN);
        let (authority, address) = (studio.key(), mint.key());
        let rent = self.rent(space);
        let instructions = [
            system_instruction::create_account(&authority, &address, rent, space as u64, &program),
            token::initialize_mint2(&program, &address, &authority, Some(&authority), decimals)
                .unwrap(),
        ];
        studio.send_with(&instructions, &[&mint]).ok();
        self.mint(address)
    }

    /// A mint that already exists.
    pub fn mint(&self, address: Pubkey) -> TestMint {
        let program = self.account(address).expect("a mint").owner;
        TestMint {
            chain: self.clone(),
            address,
            decimals: self.get::<Mint>(address).decimals,
            program,
        }
    }

    /// What a token account holds, or 0 if there is none.
    pub fn tokens_in(&self, account: Pubkey) -> u64 {
        self.find::<TokenAccount>(account).map_or(0, |account| account.amount)
    }
}

impl TestMint {
    /// Whole tokens in base units.
    pub fn units(&self, whole: u64) -> u64 {
        whole * 10u64.pow(self.decimals.into())
    }

    pub fn account(&self, owner: Pubkey) -> Pubkey {
        associated(&owner, &self.address, &self.program)
    }

    pub fn balance(&self, owner: Pubkey) -> u64 {
        self.chain.tokens_in(self.account(owner))
    }

    pub fn supply(&self) -> u64 {
        self.chain.get::<Mint>(self.address).supply
    }

    /// Creates `owner`'s account if it is missing.
    pub fn open_instruction(&self, payer: Pubkey, owner: Pubkey) -> Instruction {
        create_associated(&payer, &owner, &self.address, &self.program)
    }

    /// Creates `owner`'s account if it is missing, at the studio's cost.
    pub fn open(&self, owner: Pubkey) -> Pubkey {
        let studio = self.chain.studio();
        studio.send(&[self.open_instruction(studio.key(), owner)]).ok();
        self.account(owner)
    }

    /// Mints base units to `owner`.
    pub fn give(&self, owner: Pubkey, amount: u64) {
        let (studio, to) = (self.chain.studio(), self.account(owner));
        let mint = token::mint_to(&self.program, &self.address, &to, &studio.key(), &[], amount);
        studio.send(&[self.open_instruction(studio.key(), owner), mint.unwrap()]).ok();
    }

    /// Sends to `owner`, creating their account if need be.
    pub fn transfer(&self, from: &Wallet, owner: Pubkey, amount: u64) -> Sent {
        let transfer = self.transfer_instruction(from.key(), self.account(owner), amount);
        from.send(&[self.open_instruction(from.key(), owner), transfer])
    }

    /// Sends to any token account, such as a vault.
    pub fn transfer_instruction(&self, from: Pubkey, account: Pubkey, amount: u64) -> Instruction {
        let Self { program, address, decimals, .. } = self;
        let source = self.account(from);
        token::transfer_checked(program, &source, address, &account, &from, &[], amount, *decimals)
            .unwrap()
    }

    pub fn burn(&self, owner: &Wallet, amount: u64) -> Sent {
        let (key, account) = (owner.key(), self.account(owner.key()));
        owner.send(&[
            token::burn(&self.program, &account, &self.address, &key, &[], amount).unwrap()
        ])
    }

    /// Burns what `owner` has and closes the account.
    pub fn close(&self, owner: &Wallet) {
        let (key, account) = (owner.key(), self.account(owner.key()));
        self.burn(owner, self.balance(key)).ok();
        owner.send(&[token::close_account(&self.program, &account, &key, &key, &[]).unwrap()]).ok();
    }

    pub fn freeze(&self, owner: Pubkey) {
        let (studio, account) = (self.chain.studio(), self.account(owner));
        let freeze =
            token::freeze_account(&self.program, &account, &self.address, &studio.key(), &[]);
        studio.send(&[freeze.unwrap()]).ok();
    }
}
