//! Plays every tour again, with a pass in each wallet's place.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use anchor_spl::token_interface::TokenAccount;
use bench_tests::tours;
use pass_tests::{GAMES, PROGRAM, Pass, SESSION_BUDGET, SessionKey, overhead, widest_terms};
use trine_harness::{Chain, Engine, Guests, Instruction, MAX_TRANSACTION_BYTES};
use trine_harness::{Options, Pubkey, Sent, Wallet};

thread_local! {
    /// The most compute that a session added to each everyday instruction.
    static OVERHEADS: RefCell<BTreeMap<String, u64>> = RefCell::default();
    static TOO_LARGE_FOR_A_SESSION: RefCell<BTreeSet<String>> = RefCell::default();
}

fn pass_wallet(chain: &Chain) -> Wallet {
    let pass = Pass::create(chain);
    pass.owner.clone().relayed(pass.address, move |instructions, _| {
        in_session(&pass, instructions).unwrap_or_else(|| pass.send(instructions))
    })
}

/// `None` for what the owner must send.
fn in_session(pass: &Pass, instructions: &[Instruction]) -> Option<Sent> {
    let [call] = instructions else { return None };
    let (game, _, kind) = GAMES.into_iter().find(|(_, program, _)| *program == call.program_id)?;
    let everyday = kind.everyday().iter().find(|it| call.data.starts_with(&it.discriminator))?;
    let name = format!("{game}.{}", everyday.name);
    let session = SessionKey::open(pass, widest_terms(pass, &mints_of(pass, call)));
    if session.key.size_of(&[session.execute(instructions)]) > MAX_TRANSACTION_BYTES {
        TOO_LARGE_FOR_A_SESSION.with_borrow_mut(|names| names.insert(name));
        return None;
    }
    let sent = session.send(instructions);
    OVERHEADS.with_borrow_mut(|overheads| {
        let most = overheads.entry(name).or_default();
        *most = overhead(&sent).max(*most);
    });
    Some(sent)
}

/// Of the token accounts that `call` names and that hold more than an NFT could.
fn mints_of(pass: &Pass, call: &Instruction) -> Vec<Pubkey> {
    let is_token_account = |address: &Pubkey| {
        let programs = [anchor_spl::token::ID, anchor_spl::token_2022::ID];
        let account = pass.chain.account(*address).filter(|it| programs.contains(&it.owner));
        account.is_some_and(|it| it.data.len() >= anchor_spl::token::TokenAccount::LEN)
    };
    let addresses = call.accounts.iter().map(|meta| meta.pubkey).filter(is_token_account);
    let accounts = addresses.map(|address| pass.chain.get::<TokenAccount>(address));
    let mints = BTreeSet::from_iter(accounts.filter(|it| it.amount > 1).map(|it| it.mint));
    Vec::from_iter(mints)
}

/// A wallet panics on a transaction that is too large, and a tour on one that is refused.
#[test]
fn every_instruction_fits_through_a_pass_and_each_everyday_one_keeps_to_a_sessions_budget() {
    let guests = Guests { programs: &[PROGRAM], wallet: pass_wallet };
    for tour in tours::PLAYED {
        for seed in 0..2 {
            guests.join(|| tour(Options { engine: Engine::Lite, seed }));
        }
    }
    let (overheads, too_large) = (OVERHEADS.take(), TOO_LARGE_FOR_A_SESSION.take());
    println!("The most CU that a session added: {overheads:#?}");
    // With the longest proof, which is for a list of millions.
    assert!(too_large.iter().all(|name| name == "zodiac.claim_airdrop"), "{too_large:?}");
    for (game, _, kind) in GAMES {
        let names = kind.everyday().iter().map(|it| format!("{game}.{}", it.name));
        for name in names.filter(|name| !too_large.contains(name)) {
            let units = overheads.get(&name).unwrap_or_else(|| panic!("no session sent {name}"));
            assert!(*units <= SESSION_BUDGET, "a session adds {units} CU to {name}");
        }
    }
}
