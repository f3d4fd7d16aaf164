//! The harness drops what a cluster would drop, on both engines.

use anchor_lang::solana_program::system_instruction::transfer;
use trine_harness::{Chain, Engine, Options, SOL};

fn chain() -> Chain {
    Chain::start(&[], Options::default())
}

#[test]
fn a_repeated_transfer_is_paid_for_and_made_each_time() {
    for engine in [Engine::Bank, Engine::Lite] {
        let chain = Chain::start(&[], Options { engine, seed: 0 });
        let (alice, bob) = (chain.wallet(), chain.empty_wallet());
        let before = alice.lamports();
        let pay = || alice.send(&[transfer(&alice.key(), &bob.key(), SOL)]).ok().fee;
        let fees = pay() + pay();
        assert_eq!((bob.lamports(), alice.lamports()), (2 * SOL, before - 2 * SOL - fees));
    }
}

#[test]
#[should_panic(expected = "exactly the signers that are needed")]
fn a_missing_signature_is_caught() {
    let chain = chain();
    let (alice, bob) = (chain.wallet(), chain.wallet());
    alice.send(&[transfer(&bob.key(), &alice.key(), SOL)]).ok();
}

#[test]
#[should_panic(expected = "the transaction takes 1233 bytes")]
fn one_byte_too_many_is_caught() {
    let alice = chain().wallet();
    let padded = |len| {
        let mut instruction = transfer(&alice.key(), &alice.key(), 1);
        instruction.data.resize(len, 0);
        alice.send(&[instruction]).ok().bytes
    };
    let largest = 200 + 1_232 - padded(200);
    assert_eq!(padded(largest), 1_232);
    padded(largest + 1);
}
