use anchor_lang::prelude::*;
use trine_common::ACCOUNT_VERSION;
use trine_rules::zodiac::arena::{FieldKind, FieldState};

use crate::events::FieldCreated;
use crate::seeds;
use crate::state::Field;

#[derive(Accounts)]
#[instruction(kind: FieldKind)]
pub struct CreateField<'info> {
    #[account(mut)]
    pub payer: Signer<'info>,
    #[account(init, payer = payer, space = Field::SEATS_AT, seeds = [seeds::FIELD, &[kind as u8]], bump)]
    pub field: Box<Account<'info, Field>>,
    pub system_program: Program<'info, System>,
}

impl CreateField<'_> {
    pub fn run(&mut self, kind: FieldKind) -> Result<()> {
        self.field.version = ACCOUNT_VERSION;
        self.field.state = FieldState::new(kind);
        emit!(FieldCreated { field: kind });
        Ok(())
    }
}
