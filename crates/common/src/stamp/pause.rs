//! A pause that says why.

use anchor_lang::prelude::*;
use trine_common::{ACCOUNT_VERSION, seeds};
use trine_rules::governance::{MAX_PAUSE_REASON_LEN, check_pause_reason};

use super::{Config, PauseSet};

/// The latest reason given for a pause. It is apart from `Config`, which every instruction decodes.
#[account]
#[derive(InitSpace, Debug)]
pub struct PauseNote {
    pub version: u8,
    /// The config's `resumed_at` when this was written. Once they differ, that pause is over.
    pub resumed_at: i64,
    pub reserved: [u8; 32],
    #[max_len(MAX_PAUSE_REASON_LEN)]
    pub reason: String,
}

#[event]
pub struct PauseExplained {
    pub reason: String,
}

#[derive(Accounts)]
pub struct PauseWithReason<'info> {
    #[account(mut)]
    pub authority: Signer<'info>,
    #[account(mut)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    #[account(
        init_if_needed,
        payer = authority,
        space = 8 + PauseNote::INIT_SPACE,
        seeds = [seeds::PAUSE_NOTE],
        bump,
    )]
    pub pause_note: Box<Account<'info, PauseNote>>,
    pub system_program: Program<'info, System>,
}

impl PauseWithReason<'_> {
    pub fn run(&mut self, reason: String) -> Result<()> {
        self.config.governance.check_authority(self.authority.key)?;
        check_pause_reason(&reason)?;
        self.config.governance.paused = true;
        self.pause_note.version = ACCOUNT_VERSION;
        self.pause_note.resumed_at = self.config.resumed_at;
        self.pause_note.reason.clone_from(&reason);
        emit!(PauseSet { paused: true });
        emit!(PauseExplained { reason });
        Ok(())
    }
}
