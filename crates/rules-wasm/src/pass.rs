//! The pass's rules.

use sha2::{Digest, Sha256};
use trine_rules::pass::approval::{self, Approval};
use trine_rules::pass::everyday::GameKind;
use trine_rules::pass::owners::{self, Identity, OwnerKind};
use trine_rules::pass::{session, webauthn};

use crate::Address;

rules! {
    enums: [GameKind, OwnerKind],

    max_owners() => owners::MAX_OWNERS as u32,
    /// What the address of a pass that this key founds derives from.
    fingerprint(identity: Identity) => identity.fingerprint(sha256),

    /// The names of the instructions that a session can be given, in the order of a grant's bits.
    everyday_instructions(game: GameKind) => {
        game.everyday().iter().map(|it| String::from(it.name)).collect::<Vec<_>>()
    },
    is_everyday(game: GameKind, data: Vec<u8>) => {
        game.everyday().iter().any(|it| data.starts_with(&it.discriminator))
    },
    check_session_length(expires_at: i64, now: i64) => session::check_length(expires_at, now)?,

    /// How many actions one passkey signature can approve.
    max_approved_actions() => approval::MAX_ACTIONS as u32,
    action_digest(calls: Vec<u8>, addresses: Vec<Address>) => {
        let addresses: Vec<_> = addresses.iter().map(|it| it.0).collect();
        approval::action_digest(&calls, &addresses, sha256)
    },
    approval_challenge(
        program: Address,
        pass: Address,
        counter: u64,
        expires_at: i64,
        actions: Vec<[u8; 32]>,
    ) => {
        let (program, pass, actions) = (&program.0, &pass.0, &actions);
        Approval { program, pass, counter, expires_at, actions }.challenge(sha256)
    },
    client_data_start() => String::from(webauthn::CLIENT_DATA_START),
    precompile_header(message_len: u16) => webauthn::precompile_header(message_len),
}

fn sha256(parts: &[&[u8]]) -> [u8; 32] {
    parts.iter().fold(Sha256::new(), Sha256::chain_update).finalize().into()
}
