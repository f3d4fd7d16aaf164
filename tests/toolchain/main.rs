//! The same operations on the VM and on the host must agree.

use anchor_lang::prelude::Pubkey;
use anchor_lang::solana_program::instruction::Instruction;
use arithmetic_probe::{OPERATIONS, UNGUARDED, all, encode};
use litesvm::LiteSVM;
use litesvm::types::TransactionMetadata;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use solana_keypair::Keypair;
use solana_signer::Signer;
use solana_transaction::Transaction;

const PROBE: Pubkey = Pubkey::new_from_array([7; 32]);
const PROBE_FILE: &str =
    concat!(env!("CARGO_MANIFEST_DIR"), "/../../target/deploy/probes/arithmetic_probe.so");
/// As many results as return data can hold.
const BATCH: usize = 60;

type Pair = (u128, u128);

struct Vm {
    svm: LiteSVM,
    payer: Keypair,
}

impl Vm {
    fn new() -> Self {
        let mut svm = LiteSVM::new().with_sigverify(false).with_transaction_history(0);
        svm.add_program_from_file(PROBE, PROBE_FILE).expect("run `cargo xtask test toolchain`");
        let payer = Keypair::new();
        svm.airdrop(&payer.pubkey(), 1_000_000_000).unwrap();
        Self { svm, payer }
    }

    fn run(&mut self, name: &str, pairs: &[Pair]) -> TransactionMetadata {
        self.try_run(name, pairs).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    fn try_run(&mut self, name: &str, pairs: &[Pair]) -> Result<TransactionMetadata, String> {
        let index = all().position(|(known, _)| *known == name).unwrap();
        let operands = pairs.iter().flat_map(|(a, b)| [a.to_le_bytes(), b.to_le_bytes()]).flatten();
        let data = [index as u8].into_iter().chain(operands).collect();
        let transaction = Transaction::new_signed_with_payer(
            &[Instruction { program_id: PROBE, accounts: Vec::new(), data }],
            Some(&self.payer.pubkey()),
            &[&self.payer],
            self.svm.latest_blockhash(),
        );
        self.svm.send_transaction(transaction).map_err(|error| format!("{error:?}"))
    }

    /// What an operation costs beyond the cheapest one, which pays for the loop and the call.
    fn cost_cu(&mut self, name: &str, pair: Pair) -> u64 {
        let [cost, base] =
            [name, "u128 xor"].map(|name| self.run(name, &[pair]).compute_units_consumed);
        cost - base
    }
}

fn assert_agreement(wanted: impl Fn(&str) -> bool, pairs: &[Pair]) {
    let mut vm = Vm::new();
    let mut differences = Vec::new();
    for (name, operation) in OPERATIONS.iter().filter(|(name, _)| wanted(name)) {
        let difference = pairs.chunks(BATCH).find_map(|batch| {
            let results = vm.run(name, batch).return_data.data;
            let results = results.as_chunks().0;
            assert_eq!(results.len(), batch.len());
            let mut cases = batch.iter().zip(results);
            let ((a, b), found) =
                cases.find(|((a, b), found)| encode(operation(*a, *b)) != **found)?;
            Some(format!("{name} of {a:#x} and {b:#x} gave {found:x?}"))
        });
        differences.extend(difference);
    }
    assert!(differences.is_empty(), "{differences:#?}");
}

fn is_wide_division(name: &str) -> bool {
    ["u128 div", "u128 rem", "i128 div", "i128 rem"].contains(&name)
}

#[test]
fn every_pair_of_edge_values_agrees() {
    let powers = [0, 7, 15, 31, 32, 63, 64, 96, 127].map(|bit| 1u128 << bit);
    let near_powers = powers.into_iter().flat_map(|power| [power - 1, power, power + 1]);
    let edges: Vec<_> = near_powers.flat_map(|edge| [edge, edge.wrapping_neg()]).collect();
    let pairs: Vec<_> = edges.iter().flat_map(|&a| edges.iter().map(move |&b| (a, b))).collect();
    assert_agreement(|_| true, &pairs);
}

#[test]
fn random_values_of_every_length_and_sign_agree() {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let mut value = || {
        let magnitude = rng.random::<u128>() >> rng.random_range(0..128);
        if rng.random_ratio(1, 4) { magnitude.wrapping_neg() } else { magnitude }
    };
    let pairs: Vec<_> = (0..6_000).map(|_| (value(), value())).collect();
    assert_agreement(|_| true, &pairs);
}

/// Long division corrects its guess of a digit only for extreme digits and for near multiples,
/// which uniform values almost never give.
#[test]
fn division_agrees_where_a_guessed_digit_is_too_large() {
    const DIGITS: [u32; 7] = [0, 1, 0x7fff_ffff, 0x8000_0000, 0x8000_0001, u32::MAX - 1, u32::MAX];
    let mut rng = ChaCha8Rng::seed_from_u64(2);
    let mut value = || {
        let digits = (0..4).fold(0, |value, _| {
            let digit = DIGITS.get(rng.random_range(0..9)).copied().unwrap_or_else(|| rng.random());
            value << 32 | u128::from(digit)
        });
        digits >> [0, 32, 64, rng.random_range(0..128)][rng.random_range(0..4)]
    };
    let mut pairs = Vec::new();
    for _ in 0..10_000 {
        let (dividend, divisor) = (value(), value().max(1));
        let multiple = dividend - dividend % divisor;
        pairs.extend([dividend, multiple, multiple.wrapping_sub(1)].map(|near| (near, divisor)));
    }
    assert_agreement(is_wide_division, &pairs);
}

#[test]
fn an_overflow_aborts_even_inside_rusts_own_library() {
    let mut vm = Vm::new();
    for (name, operation) in UNGUARDED {
        assert_eq!(vm.run(name, &[(3, 2)]).return_data.data, encode(operation(3, 2)));
        let error = vm.try_run(name, &[(u64::MAX.into(), 2)]).expect_err(name);
        assert!(error.contains("ProgramFailedToComplete"), "{name}: {error}");
    }
}

#[test]
fn wide_arithmetic_is_cheap() {
    let mut vm = Vm::new();
    let dividend = u128::MAX / 3;
    let cases = [
        ("u128 wrapping_mul", u128::MAX / 7, 40),
        ("u128 div", 10_000, 45),
        ("u128 div", 1_000_000_000_000, 110),
        ("u128 div", 3 << 70, 190),
        ("i128 rem", (3u128 << 70).wrapping_neg(), 235),
    ];
    for (name, operand, budget_cu) in cases {
        let cost_cu = vm.cost_cu(name, (dividend, operand));
        println!("{name} by {operand:#x}: {cost_cu} CU");
        assert!(cost_cu <= budget_cu, "{name} by {operand:#x} costs {cost_cu} CU");
    }
}
