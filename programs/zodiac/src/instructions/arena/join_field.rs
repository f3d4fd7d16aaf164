use anchor_lang::prelude::*;
use trine_common::nft::Escrowed;
use trine_common::{lamports, now};
use trine_rules::zodiac::Refusal;
use trine_rules::zodiac::arena::growth_charge;

use crate::assets::*;
use crate::events::FieldJoined;
use crate::state::{Card, Field, Player};
use crate::{Config, seeds};

#[derive(Accounts)]
pub struct JoinField<'info> {
    #[account(mut)]
    pub owner: Signer<'info>,
    #[cfg_attr(feature = "idl-build", account(seeds = [trine_common::seeds::CONFIG], bump))]
    pub config: Box<Account<'info, Config>>,
    /// It must exist, to take back the fee of a challenge that finds no opponent.
    #[account(has_one = owner @ Refusal::NotOwner)]
    #[cfg_attr(feature = "idl-build", account(seeds = [seeds::PLAYER, owner.key().as_ref()], bump))]
    pub player: Box<Account<'info, Player>>,
    #[account(mut)]
    pub card: Box<Account<'info, Card>>,
    #[account(mut)]
    pub field: Box<Account<'info, Field>>,
    pub custody: Custody<'info>,
    pub system_program: Program<'info, System>,
}

impl JoinField<'_> {
    pub fn run(&mut self) -> Result<()> {
        self.config.governance.check_running()?;
        self.card.admit(self.owner.key, Some(&self.custody.nft_token))?;
        self.make_room()?;
        let (card, terms, now) = (&mut **self.card, &self.config.setup.terms, now()?);
        let Card { owner, mint, .. } = *card;
        let seat = Field::with_arena(&mut self.field, |arena| {
            arena.join(&mut card.state, mint.to_bytes(), owner.to_bytes(), terms, now)
        })?;
        card.challenge_bump =
            Pubkey::find_program_address(&[seeds::CHALLENGE, mint.as_ref()], &crate::ID).1;
        card.deposit(self.custody.escrow(&self.config), &self.owner, &self.custody.nft_token)?;
        emit!(FieldJoined { owner, mint, field: self.field.state.kind, seat });
        Ok(())
    }

    /// The table grows by one seat when none is vacant, at the joiner's cost.
    fn make_room(&self) -> Result<()> {
        let (field, needed) =
            (self.field.to_account_info(), Field::space_for(self.field.state.seats_after_join()?));
        if needed > field.data_len() {
            let rent = Rent::get()?;
            let due = rent.minimum_balance(needed);
            let seat_rent = due - rent.minimum_balance(field.data_len());
            let charge = growth_charge(due.saturating_sub(field.lamports()), seat_rent)?;
            lamports::deposit(&self.owner, &field, charge)?;
            field.resize(needed)?;
        }
        Ok(())
    }
}
