//! The pass, on the compiled program.

mod games;
mod guard;
mod list;
mod owners;
mod passkeys;
mod sessions;

use anchor_lang::solana_program::system_instruction;
use pass_tests::{PROGRAM, Pass, ROGUE};
use trine_harness::{Chain, Engine, Instruction, Options, Pubkey};

fn chain() -> Chain {
    chain_on(Engine::Lite)
}

fn chain_on(engine: Engine) -> Chain {
    Chain::start(&[PROGRAM, ROGUE], Options { engine, seed: 0 })
}

fn pay(pass: &Pass, to: Pubkey, lamports: u64) -> Instruction {
    system_instruction::transfer(&pass.address, &to, lamports)
}
