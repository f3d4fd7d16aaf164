use anchor_lang::prelude::*;
use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use solana_instructions_sysvar::get_instruction_relative;
use trine_rules::pass::approval::Approval;
use trine_rules::pass::webauthn::Assertion;
use trine_rules::pass::{Refusal, owners};

use crate::{Keys, sha256};

pub const SECP256R1_PROGRAM: Pubkey = pubkey!("Secp256r1SigVerify1111111111111111111111111");

#[derive(Accounts)]
pub struct Approve<'info> {
    /// CHECK: Compared with the keys.
    pub pass: UncheckedAccount<'info>,
    #[account(mut, has_one = pass @ trine_rules::Refusal::WrongAddress)]
    #[cfg_attr(feature = "idl-build", account(seeds = [crate::seeds::KEYS, pass.key().as_ref()], bump))]
    pub keys: Box<Account<'info, Keys>>,
    /// CHECK: The Instructions sysvar.
    #[account(address = solana_instructions_sysvar::ID)]
    pub instructions: UncheckedAccount<'info>,
}

impl Approve<'_> {
    pub fn run(
        &mut self,
        counter: u64,
        expires_at: i64,
        actions: Vec<[u8; 32]>,
        client_data_end: &[u8],
    ) -> Result<()> {
        let (keys, program, pass) =
            (&mut **self.keys, crate::ID.to_bytes(), self.pass.key.as_array());
        let approval = Approval { program: &program, pass, counter, expires_at, actions: &actions };
        approval.check(keys.counter, trine_common::now()?)?;

        // A signature that the precompile refuses fails the whole transaction.
        let precompile = (get_instruction_relative(-1, &self.instructions).ok())
            .filter(|before| before.program_id == SECP256R1_PROGRAM)
            .ok_or(Refusal::NoPasskeySignature)?;
        let assertion = Assertion::from_precompile(&precompile.data)?;
        let owner = owners::passkey(&keys.owners, assertion.key)?;
        let mut challenge = [0; 43];
        (URL_SAFE_NO_PAD.encode_slice(approval.challenge(sha256), &mut challenge))
            .map_err(|_| Refusal::WrongChallenge)?;
        assertion.check(&owner.site, &challenge, client_data_end, sha256)?;

        keys.counter += 1;
        (keys.approved, keys.approved_until) = (actions, expires_at);
        Ok(())
    }
}
