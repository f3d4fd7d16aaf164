//! A constant-product pool of the real SPL Token Swap program.
//!
//! Its crate is built on an old Solana SDK, so its four instructions are encoded here.

use anchor_lang::solana_program::system_instruction::create_account;
use anchor_spl::token::spl_token::instruction::initialize_mint2;
use anchor_spl::token::{ID as TOKEN, Mint};
use trine_harness::{AccountMeta, Chain, Instruction, Program, Pubkey, TestMint, Wallet};

use crate::Call;

pub const TOKEN_SWAP: Program = Program {
    name: "outside/token_swap",
    id: Pubkey::from_str_const("SwapsVeCiPHMUAtzQWZw7RjsKjgCjhwU55QGu4U1Szw"),
};
const POOL_SPACE: usize = 324;

const INITIALIZE: u8 = 0;
const SWAP: u8 = 1;
const WITHDRAW_BOTH: u8 = 3;
const DEPOSIT_ONE: u8 = 4;

#[derive(Clone)]
pub struct Pool {
    pub address: Pubkey,
    /// Owns the reserves.
    pub authority: Pubkey,
    pub token: TestMint,
    pub stable: TestMint,
    pub lp: TestMint,
    fee_account: Pubkey,
}

impl Pool {
    /// Seeds a pool from the studio's tokens, and gives the studio its 10⁹ LP base units.
    pub(crate) fn create(chain: &Chain, token: (&TestMint, u64), stable: (&TestMint, u64)) -> Self {
        let (studio, pool, lp) = (chain.studio(), chain.empty_wallet(), chain.empty_wallet());
        let authority = Pubkey::find_program_address(&[pool.key().as_ref()], &TOKEN_SWAP.id).0;
        let create = |account: &Wallet, space, owner| {
            create_account(&studio.key(), &account.key(), chain.rent(space), space as u64, owner)
        };
        let lp_mint = initialize_mint2(&TOKEN, &lp.key(), &authority, None, 6).unwrap();
        studio.send_with(&[create(&lp, Mint::LEN, &TOKEN), lp_mint], &[&lp]).ok();
        token.0.transfer(&studio, authority, token.1).ok();
        stable.0.give(authority, stable.1);

        let lp = chain.mint(lp.key());
        let fee_account = lp.open(studio.key());
        let accounts = vec![
            AccountMeta::new(pool.key(), true),
            reads(authority),
            reads(token.0.account(authority)),
            reads(stable.0.account(authority)),
            writes(lp.address),
            reads(fee_account),
            writes(lp.account(studio.key())),
            reads(TOKEN),
        ];
        // A trade fee of 0.25% and no other, then the constant-product curve, which is all zeros.
        let mut initialize = call(INITIALIZE, &[25, 10_000, 0, 0, 0, 0, 0, 0], accounts);
        initialize.data.extend([0; 33]);
        studio.send_with(&[create(&pool, POOL_SPACE, &TOKEN_SWAP.id), initialize], &[&pool]).ok();
        let (token, stable) = (token.0.clone(), stable.0.clone());
        Self { address: pool.key(), authority, token, stable, lp, fee_account }
    }

    /// Buys the pool's token with `amount` of the stable coin.
    pub fn buy(&self, wallet: &Wallet, amount: u64) -> Call {
        let accounts = [
            self.stable.account(wallet.key()),
            self.stable.account(self.authority),
            self.token.account(self.authority),
            self.token.account(wallet.key()),
            self.lp.address,
            self.fee_account,
        ];
        self.call(wallet, SWAP, &[amount, 0], &accounts)
    }

    /// Adds liquidity in the stable coin alone.
    pub fn deposit_stable(&self, wallet: &Wallet, amount: u64, least_lp: u64) -> Call {
        let accounts = [
            self.stable.account(wallet.key()),
            self.token.account(self.authority),
            self.stable.account(self.authority),
            self.lp.address,
            self.lp.account(wallet.key()),
        ];
        self.call(wallet, DEPOSIT_ONE, &[amount, least_lp], &accounts)
    }

    /// Turns LP tokens back into both of the pool's tokens.
    pub fn remove_liquidity(&self, wallet: &Wallet, lp: u64) -> Call {
        let accounts = [
            self.lp.address,
            self.lp.account(wallet.key()),
            self.token.account(self.authority),
            self.stable.account(self.authority),
            self.token.account(wallet.key()),
            self.stable.account(wallet.key()),
            self.fee_account,
        ];
        self.call(wallet, WITHDRAW_BOTH, &[lp, 0, 0], &accounts)
    }

    fn call(&self, wallet: &Wallet, tag: u8, numbers: &[u64], written: &[Pubkey]) -> Call {
        let signer = AccountMeta::new_readonly(wallet.key(), true);
        let mut accounts = vec![reads(self.address), reads(self.authority), signer];
        accounts.extend(written.iter().copied().map(writes).chain([reads(TOKEN)]));
        Call { wallet: wallet.clone(), instructions: vec![call(tag, numbers, accounts)] }
    }
}

fn call(tag: u8, numbers: &[u64], accounts: Vec<AccountMeta>) -> Instruction {
    let data = [tag].into_iter().chain(numbers.iter().flat_map(|number| number.to_le_bytes()));
    Instruction { program_id: TOKEN_SWAP.id, accounts, data: data.collect() }
}

fn reads(address: Pubkey) -> AccountMeta {
    AccountMeta::new_readonly(address, false)
}

fn writes(address: Pubkey) -> AccountMeta {
    AccountMeta::new(address, false)
}
