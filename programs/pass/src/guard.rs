//! Holds one call to a session's list and caps.
//!
//! A call can change only the accounts that it lists as writable, so those are compared before and
//! after it. Nothing is read from its arguments.

use anchor_lang::prelude::*;
use anchor_lang::solana_program::instruction::Instruction;
use anchor_spl::{associated_token, token, token_2022};
use trine_rules::ensure;
use trine_rules::pass::Refusal;
use trine_rules::pass::holding::{Holding, Movement, movement};

use crate::in_place::Allowance;
use crate::{Call, PassSeeds, calls, same};

/// One of the pass's token accounts, as it was before the call.
struct Before {
    lamports: u64,
    data: Vec<u8>,
}

impl Before {
    fn of(account: &AccountInfo, pass: &Pubkey) -> Result<Option<Self>> {
        let data = account.try_borrow_data()?;
        let own = own_holding(account, &data, pass)?;
        Ok(own.map(|_| Self { lamports: account.lamports(), data: data.to_vec() }))
    }
}

pub fn invoke(
    session: &mut Allowance,
    seeds: &PassSeeds,
    pass: &AccountInfo,
    call: &Call,
    table: &[AccountInfo],
) -> Result<()> {
    let instruction = call.resolve(table)?;
    let may_escrow = check_listed(session, pass.key, &instruction)?;
    let written = written_accounts(call, table);
    let lamports = pass.lamports();
    let mut held = Vec::with_capacity(written.len());
    for account in &written {
        let of_tokens = is_token_program(account.owner);
        held.push(if of_tokens { Before::of(account, pass.key)? } else { None });
    }

    calls::invoke(seeds, pass, &instruction, table)?;

    session.charge_lamports(lamports, pass.lamports())?;
    for (account, before) in written.iter().zip(&held) {
        if before.is_none() && !is_token_program(account.owner) {
            continue;
        }
        let data = account.try_borrow_data()?;
        let before = before.as_ref().and_then(|it| Holding::read(it.lamports, &it.data));
        match movement(before, own_holding(account, &data, pass.key)?)? {
            Movement::None => {}
            // A token with a cap is no NFT, and the search for its escrow would try every bump.
            Movement::Spent { mint, amount: 1 }
                if may_escrow
                    && !session.caps(&mint)
                    && is_escrowed(&mint, &instruction.program_id, &written) => {}
            Movement::Spent { mint, amount } => session.charge_tokens(&mint, amount)?,
            // A thief could otherwise put winnings and NFTs where the player would not look.
            Movement::Received { mint } => {
                let seeds = [pass.key.as_ref(), account.owner.as_ref(), &mint];
                let associated = derives(account.key, seeds, &associated_token::ID);
                ensure(associated, Refusal::NotAssociatedAccount)?;
            }
        }
    }
    Ok(())
}

/// Refuses a call that is off the list. Gives whether it may put an NFT in escrow.
fn check_listed(session: &Allowance, pass: &Pubkey, instruction: &Instruction) -> Result<bool> {
    let Instruction { program_id, accounts, data } = instruction;
    // Whoever pays the fee signs too, and that signature is not the session's to use.
    let alone =
        accounts.iter().all(|it| !it.is_signer || same(it.pubkey.as_array(), pass.as_array()));
    ensure(alone, Refusal::NeedsOwner)?;
    if opens_own_token_account(instruction, pass) {
        return Ok(false);
    }
    Ok(session.granted(program_id.as_array(), data)?.escrows)
}

/// Every session may send the Associated Token program's `CreateIdempotent`, for the pass.
fn opens_own_token_account(instruction: &Instruction, pass: &Pubkey) -> bool {
    const CREATE_IDEMPOTENT: u8 = 1;
    let [_payer, _account, wallet, _mint, _system, token_program] = &instruction.accounts[..]
    else {
        return false;
    };
    instruction.program_id == associated_token::ID
        && instruction.data == [CREATE_IDEMPOTENT]
        && wallet.pubkey == *pass
        && is_token_program(&token_program.pubkey)
}

/// Each once. `call` must have resolved.
fn written_accounts<'a, 'info>(
    call: &Call,
    table: &'a [AccountInfo<'info>],
) -> Vec<&'a AccountInfo<'info>> {
    let (mut written, mut seen) = (Vec::with_capacity(call.accounts.len()), 0u64);
    for &account in &call.accounts {
        let place = Call::place(account);
        if account & Call::WRITABLE != 0 && seen >> place & 1 == 0 {
            seen |= 1 << place;
            written.push(&table[place]);
        }
    }
    written
}

#[inline(always)]
fn is_token_program(program: &Pubkey) -> bool {
    let program = program.as_array();
    same(program, token::ID.as_array()) || same(program, token_2022::ID.as_array())
}

fn holding<'a>(account: &AccountInfo, data: &'a [u8]) -> Option<Holding<'a>> {
    Holding::read(account.lamports(), data).filter(|_| is_token_program(account.owner))
}

fn own_holding<'a>(
    account: &AccountInfo,
    data: &'a [u8],
    pass: &Pubkey,
) -> trine_rules::pass::Result<Option<Holding<'a>>> {
    let Some(holding) = holding(account, data) else { return Ok(None) };
    Ok(holding.belongs_to(pass.as_array())?.then_some(holding))
}

/// Whether `game`'s escrow for `mint` is among `accounts`, and holds the NFT.
fn is_escrowed(mint: &[u8; 32], game: &Pubkey, accounts: &[&AccountInfo]) -> bool {
    accounts.iter().filter(|account| is_token_program(account.owner)).any(|account| {
        let holds = account.try_borrow_data().is_ok_and(|data| {
            holding(account, &data).is_some_and(|it| it.amount() == 1 && same(&it.mint(), mint))
        });
        holds && derives(account.key, [trine_common::seeds::ESCROW, mint, &[]], game)
    })
}

/// Whether `address` comes from `seeds` under `program`, with any bump. An account there can only
/// be the program's own work, and a hash costs a tenth of a derivation, which also tests the curve.
fn derives(address: &Pubkey, seeds: [&[u8]; 3], program: &Pubkey) -> bool {
    let [first, second, third] = seeds;
    (0..=u8::MAX).rev().any(|bump| {
        let parts = [first, second, third, &[bump], program.as_ref(), b"ProgramDerivedAddress"];
        same(&crate::sha256(&parts), address.as_array())
    })
}
