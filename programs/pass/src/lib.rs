//! The pass: a player's in-game wallet, with passkeys and sessions.
//!
//! A pass is an address with no data, which signs other programs' instructions by CPI. Its own
//! settings change the same way: those instructions want the pass's signature, which only an
//! owner's call can give them.

mod calls;
mod events;
mod guard;
mod in_place;
mod instructions;
pub mod seeds;
mod state;

use anchor_lang::prelude::*;
use trine_rules::pass::owners::Identity;

pub use calls::Call;
pub use events::*;
pub use instructions::*;
pub use state::*;

declare_id!("Dw5Lo6cPSA2rZX6ER8As5FnjUXaFYwbaSrTE6wDhXYTH");

#[cfg(not(feature = "no-entrypoint"))]
trine_common::security_txt!("Trine pass");
#[cfg(not(feature = "no-entrypoint"))]
trine_common::use_heap!();

trine_rules::pass_refusals!(trine_common::error_enum { PassError });

#[program]
pub mod pass {
    use super::*;

    /// Lists `founder` as the owner of the pass that derives from it. Anyone can. The rent comes
    /// from the pass, so send it SOL first.
    pub fn create_pass(ctx: Context<CreatePass>, founder: Identity, serial: u16) -> Result<()> {
        ctx.accounts.run(founder, serial, ctx.bumps.keys)
    }

    // Acting as the pass. The calls' programs and accounts follow as remaining accounts.

    /// Makes any calls, for an owner that is a wallet or a recovery key.
    pub fn execute(ctx: Context<Execute>, calls: Vec<Call>) -> Result<()> {
        ctx.accounts.run(&calls, ctx.remaining_accounts)
    }

    /// Records the actions that an owner's passkey signed, in place of any earlier ones. The
    /// instruction before it must be the secp256r1 precompile's.
    pub fn approve(
        ctx: Context<Approve>,
        counter: u64,
        expires_at: i64,
        actions: Vec<[u8; 32]>,
        client_data_end: Vec<u8>,
    ) -> Result<()> {
        ctx.accounts.run(counter, expires_at, actions, &client_data_end)
    }

    /// Makes calls that a passkey has approved, once. Anyone can.
    pub fn execute_approved(ctx: Context<ExecuteApproved>, calls: Vec<Call>) -> Result<()> {
        ctx.accounts.run(&calls, ctx.remaining_accounts)
    }

    /// Makes calls that are on a session's list and within its caps.
    pub fn execute_in_session(ctx: Context<ExecuteInSession>, calls: Vec<Call>) -> Result<()> {
        ctx.accounts.run(&calls, ctx.remaining_accounts)
    }

    // Its keys.

    /// Adds an owner, as the pass.
    pub fn add_owner(ctx: Context<ChangeOwners>, owner: Identity) -> Result<()> {
        ctx.accounts.add(owner)
    }

    /// Removes an owner, as the pass. This ends every session and every waiting approval.
    pub fn remove_owner(ctx: Context<ChangeOwners>, id: Pubkey) -> Result<()> {
        ctx.accounts.remove(id)
    }

    /// Opens a session for `key`, as the pass.
    pub fn open_session(ctx: Context<OpenSession>, key: Pubkey, terms: Terms) -> Result<()> {
        ctx.accounts.run(key, terms)
    }

    /// Revokes a session, as the pass or as its key, and returns its rent to the pass. Once it has
    /// ended, anyone can.
    pub fn close_session(ctx: Context<CloseSession>) -> Result<()> {
        ctx.accounts.run()
    }
}

fn sha256(parts: &[&[u8]]) -> [u8; 32] {
    solana_sha256_hasher::hashv(parts).to_bytes()
}

/// Compares in line, whatever `memcmp` the toolchain has. A session's call compares dozens of keys.
#[inline(always)]
fn same(a: &[u8; 32], b: &[u8; 32]) -> bool {
    let word = |bytes: &[u8; 32], at: usize| u64::from_le_bytes(bytes.as_chunks().0[at]);
    (0..4).all(|at| word(a, at) == word(b, at))
}
