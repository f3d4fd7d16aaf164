//! Signing and sending.

use std::rc::Rc;

use anchor_lang::prelude::Pubkey;
use solana_compute_budget_interface::ComputeBudgetInstruction as Budget;
use solana_keypair::Keypair;
use solana_signer::Signer;
use solana_transaction::Transaction;

use crate::{Chain, Engine, Instruction, Sent};

pub const SOL: u64 = 1_000_000_000;

pub const MAX_TRANSACTION_BYTES: usize = 1_232;
const MAX_ACCOUNTS: usize = 64;
const MAX_COMPUTE_UNITS: u64 = 1_400_000;
const LAMPORTS_PER_SIGNATURE: u64 = 5_000;
/// What the two compute budget instructions cost.
const BUDGET_COMPUTE_UNITS: u64 = 300;

#[derive(Clone)]
pub struct Wallet {
    pub chain: Chain,
    keypair: Rc<Keypair>,
    /// For an address that has no key, and what sends for it.
    relayed: Option<(Pubkey, Relay)>,
}

type Relay = Rc<dyn Fn(&[Instruction], &[&Wallet]) -> Sent>;

impl Wallet {
    pub(crate) fn new(chain: Chain, keypair: Rc<Keypair>) -> Self {
        Self { chain, keypair, relayed: None }
    }

    /// A wallet at `address`, whose instructions and cosigners go to `relay`.
    pub fn relayed(
        &self,
        address: Pubkey,
        relay: impl Fn(&[Instruction], &[&Wallet]) -> Sent + 'static,
    ) -> Self {
        Self { relayed: Some((address, Rc::new(relay))), ..self.clone() }
    }

    /// The wallet whose key stands behind a relayed one. Any other is its own.
    pub fn keyholder(&self) -> Self {
        Self { relayed: None, ..self.clone() }
    }

    /// The bytes of the transaction that its key would send.
    pub fn size_of(&self, instructions: &[Instruction]) -> usize {
        bincode::serialized_size(&self.keyholder().sign(instructions, &[])).unwrap() as usize
    }

    pub fn key(&self) -> Pubkey {
        self.relayed.as_ref().map_or_else(|| self.keypair.pubkey(), |(address, _)| *address)
    }

    pub fn lamports(&self) -> u64 {
        self.chain.lamports(self.key())
    }

    /// Signs, pays for and sends one transaction.
    #[track_caller]
    pub fn send(&self, instructions: &[Instruction]) -> Sent {
        self.send_with(instructions, &[])
    }

    /// As [`Self::send`], with more signers. Panics if a cluster would drop the transaction for
    /// its signatures or its size, which solana-program-test does not check.
    #[track_caller]
    pub fn send_with(&self, instructions: &[Instruction], cosigners: &[&Wallet]) -> Sent {
        if let Some((_, relay)) = &self.relayed {
            return relay(instructions, cosigners);
        }
        let transaction = self.sign(instructions, cosigners);
        let bytes = bincode::serialized_size(&transaction).unwrap() as usize;
        assert!(bytes <= MAX_TRANSACTION_BYTES, "the transaction takes {bytes} bytes");
        let accounts = transaction.message.account_keys.len();
        assert!(accounts <= MAX_ACCOUNTS, "the transaction has {accounts} accounts");

        let fee = LAMPORTS_PER_SIGNATURE * transaction.signatures.len() as u64;
        let written = writable_accounts(&transaction);
        self.chain.touch(&written);
        // The first is the fee payer.
        let read = || written[1..].iter().map(|&key| self.chain.account(key)).collect::<Vec<_>>();
        let before = read();
        let execution = self.chain.runtime().execute(transaction);
        if execution.result.is_err() {
            assert!(before == read(), "a refusal changed an account");
        }
        Sent {
            result: execution.result,
            logs: execution.logs,
            compute_units: execution.compute_units.saturating_sub(BUDGET_COMPUTE_UNITS),
            bytes,
            fee,
        }
    }

    /// Adds the compute budget instructions that a real client does, so that sizes are true.
    #[track_caller]
    fn sign(&self, instructions: &[Instruction], cosigners: &[&Wallet]) -> Transaction {
        // A different limit each time keeps a repeated action from being a duplicate transaction.
        let limit = MAX_COMPUTE_UNITS - self.chain.count_send() % 100_000;
        let budget =
            [Budget::set_compute_unit_limit(limit as u32), Budget::set_compute_unit_price(0)];
        let mut transaction =
            Transaction::new_with_payer(&[&budget, instructions].concat(), Some(&self.key()));
        let signers: Vec<&Keypair> =
            cosigners.iter().chain([&self]).map(|wallet| &*wallet.keypair).collect();
        let blockhash = self.chain.runtime().blockhash();
        if self.chain.engine() == Engine::Lite {
            let needed = &transaction.message.account_keys[..transaction.signatures.len()];
            let signs = |key: &Pubkey| signers.iter().any(|signer| signer.pubkey() == *key);
            assert!(needed.iter().all(signs), "a signer is missing");
            transaction.message.recent_blockhash = blockhash;
        } else {
            transaction.try_sign(&signers, blockhash).expect("exactly the signers that are needed");
            transaction.verify().expect("valid signatures");
        }
        transaction
    }
}

/// A message lists its signers and then the rest, each with the read-only ones last.
fn writable_accounts(transaction: &Transaction) -> Vec<Pubkey> {
    let header = transaction.message.header;
    let (signers, rest) = transaction.message.account_keys.split_at(transaction.signatures.len());
    [
        &signers[..signers.len() - usize::from(header.num_readonly_signed_accounts)],
        &rest[..rest.len() - usize::from(header.num_readonly_unsigned_accounts)],
    ]
    .concat()
}
